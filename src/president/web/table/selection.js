// What a tap on a card selects. It goes by the moves that the server lists, and judges nothing.

import { deck } from "../core/deck.js";

/** @typedef {import("./hand.js").Slot} Slot */

/** The decisions that take some of the hand, whatever they would make as a play. */
export const PARTINGS = ["give", "discard", "lay"];

/** Whether some listed play holds cards of these ranks, so that more may be added to them. @param {Slot[]} slots @param {Move[]} moves */
function leadsSomewhere(slots, moves) {
  return moves.some((move) => {
    const ranks = (move.cards ?? []).map((card) => card[0]);
    return slots.every(
      ({ card }) => ranks.includes(card[0]) && ranks.splice(ranks.indexOf(card[0]), 1),
    );
  });
}

/** Where almost any cards may belong together, a tap only adds one, or changes a suit in a full selection.
 * @param {Slot} slot @param {Slot[]} selected @param {number | null | undefined} needed the size of the play on the table */
function building(slot, selected, needed) {
  const replaced =
    selected.length === needed && selected.find(({ card }) => card[0] === slot.card[0]);
  return [...selected.filter((each) => each !== replaced), slot];
}

/**
 * @param {Slot} slot the card tapped @param {import("./hand.js").Hand} hand @param {Mine} mine
 * @param {Game} game @returns {Slot[]} the new selection
 */
export function afterTap(slot, hand, mine, { owed, table }) {
  const { selected } = hand;
  if (selected.includes(slot)) return selected.filter((each) => each !== slot);
  const more = [...selected, slot];
  if (mine.decision && PARTINGS.includes(mine.decision)) return more.slice(-owed);
  const tied = selected.length ? undefined : hand.arrangement.groupOf(slot);
  const needed = mine.decision && table?.cards.length;
  if (tied && (!needed || needed === tied.length)) return tied;
  if (!mine.decision) return more;
  if (deck.has_combinations && table?.shape?.kind !== "set")
    return building(slot, selected, needed);
  const group = mine.playable[slot.card];
  const isSameRank = selected.length > 0 && selected.every(({ card }) => card[0] === slot.card[0]);
  if (!group) return isSameRank ? more : [slot];
  if (selected.length && leadsSomewhere(more, mine.moves)) return more;
  // Another suit for a full selection: it takes the place of the card of its rank chosen first.
  const replaced = selected.find(({ card }) => card[0] === slot.card[0]);
  const swapped = more.filter((each) => each !== replaced);
  return replaced && leadsSomewhere(swapped, mine.moves) ? swapped : hand.find(group, [slot]);
}
