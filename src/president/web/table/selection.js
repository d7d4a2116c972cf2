// What a tap on a card selects. It goes by the moves that the server lists, and judges nothing.

/** @typedef {import("./hand.js").Slot} Slot */

/** Whether some listed play holds cards of these ranks, so that more may be added to them. @param {Slot[]} slots @param {Move[]} moves */
function leadsSomewhere(slots, moves) {
  return moves.some((move) => {
    const ranks = (move.cards ?? []).map((card) => card[0]);
    return slots.every(
      ({ card }) => ranks.includes(card[0]) && ranks.splice(ranks.indexOf(card[0]), 1),
    );
  });
}

/**
 * @param {Slot} slot the card tapped @param {import("./hand.js").Hand} hand @param {Mine} mine
 * @param {number} owed @returns {Slot[]} the new selection
 */
export function afterTap(slot, hand, mine, owed) {
  const { selected } = hand;
  if (selected.includes(slot)) return selected.filter((each) => each !== slot);
  const more = [...selected, slot];
  if (!mine.decision) return more;
  if (mine.decision === "give" || mine.decision === "discard") return more.slice(-owed);
  const group = mine.playable[slot.card];
  const isSameRank = selected.length > 0 && selected.every(({ card }) => card[0] === slot.card[0]);
  if (!group) return isSameRank ? more : [slot];
  if (selected.length && leadsSomewhere(more, mine.moves)) return more;
  // Another suit for a full selection: it takes the place of the card of its rank chosen first.
  const replaced = selected.find(({ card }) => card[0] === slot.card[0]);
  const swapped = more.filter((each) => each !== replaced);
  return replaced && leadsSomewhere(swapped, mine.moves) ? swapped : hand.find(group, [slot]);
}
