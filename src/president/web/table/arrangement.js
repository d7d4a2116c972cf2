// The order of the player's hand: sorted as they like, with their own groups at its left.

import { byRank, bySuit, deck } from "../core/deck.js";
import { prefs } from "../core/prefs.js";

/** @typedef {import("./hand.js").Slot} Slot */

export const isBySuit = () => prefs.isBySuit && deck.has_combinations;

export class Arrangement {
  /** @type {Slot[][]} */
  groups = [];
  /** Once a card has been moved by hand, the others stay where they are. */
  isByHand = false;
  #sorting = "";

  /** @param {Slot[]} kept as they lie @param {Slot[]} added @returns {Slot[]} from left to right */
  order(kept, added) {
    const sorting = `${prefs.isHighFirst} ${isBySuit()}`;
    if (sorting !== this.#sorting || !kept.length) this.isByHand = false;
    this.#sorting = sorting;
    this.#keep((slot) => kept.includes(slot));
    if (this.isByHand) return [...kept, ...added];
    const [compare, way] = [isBySuit() ? bySuit : byRank, prefs.isHighFirst ? -1 : 1];
    const loose = [...kept, ...added].filter((slot) => !this.groupOf(slot));
    return [
      ...this.groups.flat(),
      ...loose.sort((one, other) => way * compare(one.card, other.card)),
    ];
  }

  /** @param {Slot} slot */
  groupOf(slot) {
    return this.groups.find((group) => group.includes(slot));
  }

  /** Whether these cards are a group, and the whole of it. @param {Slot[]} slots */
  isGroup(slots) {
    const group = this.groupOf(slots[0]);
    return group?.length === slots.length && slots.every((slot) => group.includes(slot));
  }

  /** Makes these cards a group, or frees them if they are one. @param {Slot[]} slots */
  toggle(slots) {
    const wasGroup = this.isGroup(slots);
    this.#keep((slot) => !slots.includes(slot));
    if (!wasGroup) this.groups.push([...slots].sort((one, other) => byRank(one.card, other.card)));
    this.isByHand = false;
  }

  /** A card that is moved by hand leaves its group. @param {Slot} slot */
  free(slot) {
    this.#keep((each) => each !== slot);
    this.isByHand = true;
  }

  /** @param {(slot: Slot) => boolean} stays */
  #keep(stays) {
    this.groups = this.groups
      .map((group) => group.filter(stays))
      .filter(({ length }) => length > 1);
  }
}
