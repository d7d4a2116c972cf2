// A play as players see it: what it is called, and how its cards lie.

import { deck, isColoured } from "../core/deck.js";
import { range } from "../core/dom.js";
import { hasWords, say } from "../core/words.js";

/** @typedef {{cards?: string[], shape?: Shape | null}} Play */

/** The cards to a rank, in each kind of play whose ranks are in a row. @type {Record<string, number>} */
const WIDTHS = {
  sequence: 1,
  "suited-sequence": 1,
  straight: 1,
  "straight-flush": 1,
  "pair-run": 2,
  "triple-run": 3,
  "four-run": 4,
  "five-run": 5,
  "six-run": 6,
};

/** The size of the set, in each kind that carries other cards. @type {Record<string, number>} */
const CARRIERS = {
  "triple-one": 3,
  "triple-pair": 3,
  "triple-two": 3,
  "full-house": 3,
  "four-and-one": 4,
};

/** @param {Play} play */
export const isRun = ({ shape }) => Boolean(shape && shape.kind in WIDTHS);

/** "Full house, 9s". A single card needs no name. @param {Play} play */
export function playName({ cards = [], shape }) {
  if (!shape || shape.size < 2) return "";
  const { kind, rank, size } = shape;
  const key = kind === "bomb" && isColoured(cards[0]) ? "play.bomb.gang" : `play.${kind}`;
  return say(hasWords(`${key}.${size}`) ? `${key}.${size}` : key, {
    count: size,
    rank: say(`rank-name.${rank}`, { count: 1 }),
    ranks: say(`rank-name.${rank}`, { count: 2 }),
  });
}

/** The rank of each place in a play, as far as its shape tells. @param {Shape} shape */
function places({ kind, rank, size }) {
  const order = deck.ranks.replace("X", "");
  const width = WIDTHS[kind];
  if (!width) return range(CARRIERS[kind] ?? 0).map(() => rank);
  // A run may reach one step past the highest rank, or begin with the ace and the 2.
  const top = order.includes(rank) ? order.indexOf(rank) : order.length;
  return range(size).map((place) => {
    const step = top - size / width + 1 + Math.floor(place / width);
    return order[step < 0 ? step + order.length : step];
  });
}

/** A play's cards as they should lie: a run in its order, a triple before what it carries, and
 * each wild in the place of the card that it stands for. @param {Play} play @returns {number[]} their indices */
export function lying({ cards = [], shape }) {
  const rest = cards.map((_, index) => index);
  const naturals = (shape ? places(shape) : []).map((rank) => {
    const at = rest.findIndex((index) => cards[index][0] === rank);
    return at < 0 ? undefined : rest.splice(at, 1)[0];
  });
  // Jokers come last among a play's cards, and so do wild 2s.
  const wilds = rest.splice(rest.length - naturals.filter((index) => index === undefined).length);
  return [...naturals.map((index) => index ?? wilds.shift() ?? 0), ...rest];
}

/** @param {Play} play */
export const laidOut = (play) => lying(play).map((index) => play.cards?.[index] ?? "");
