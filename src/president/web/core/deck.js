// The deck of the match on show, as the server describes it: how its cards sort, look and are named.

/** @type {Deck} */
export let deck = {
  ranks: "3456789TJQKA2X",
  suits: "DCHS",
  points: {},
  has_big_joker: false,
  has_combinations: false,
};

/** @param {Deck} described */
export function useDeck(described) {
  deck = described;
}

/** Whether a card is one of the 64 in colours, and not of the usual pack. @param {string} card */
export const isColoured = (card) => /^.[GYRM]$/.test(card);

/** A joker's suit is its number, and comes after every other. @param {string} card */
const suitOf = ([rank, suit]) => (rank === "X" ? 4 + Number(suit) : deck.suits.indexOf(suit));

/** @param {string} card */
const rankOf = ([rank]) => deck.ranks.indexOf(rank);

/** @param {string} one @param {string} other */
export const byRank = (one, other) => rankOf(one) - rankOf(other) || suitOf(one) - suitOf(other);

/** @param {string} one @param {string} other */
export const bySuit = (one, other) => suitOf(one) - suitOf(other) || rankOf(one) - rankOf(other);
