// Whose results they are. A hand may pass from one holder to the next; each keeps their own score.

/** Those who have a place, best first. @param {Score[]} scores */
export const ranked = (scores) => scores.filter(({ rounds }) => rounds > 0);

/** A place in the match, from 1. Equal totals share it unless a tie-break parts them. @param {Score[]} placed @param {number} index @returns {number} */
export function placeAt(placed, index) {
  const ahead = placed[index - 1];
  const isShared = ahead && ahead.points === placed[index].points && !ahead.tie;
  return isShared ? placeAt(placed, index - 1) : index + 1;
}

/**
 * Someone's place in a round, from 1, and the hand that they earned it with.
 * @param {{order: number[], by: number[]}} result @param {number | null} score
 * @returns {{place: number, player: number} | null} null if they did not play it
 */
export function partIn({ order, by }, score) {
  const index = score === null ? -1 : by.indexOf(score);
  return index < 0 ? null : { place: index + 1, player: order[index] };
}

/** @param {Score[]} scores @param {number} id */
export const scoreOf = (scores, id) =>
  /** @type {Score} */ (scores.find((score) => score.id === id));

/**
 * Each event of a round, with who held the hands when it happened.
 * @param {GameEvent[]} events @param {string[]} names @param {number | null} me both as they are now
 */
export function withHolders(events, names, me) {
  const told = [];
  for (const event of [...events].reverse()) {
    told.push({ event, names, me });
    if (event.type !== "replace" || event.is_rename) continue;
    names = names.map((name, player) => (player === event.player ? event.was : name));
    if (event.player === me) me = null;
  }
  return told.reverse();
}
