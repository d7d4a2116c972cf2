// The middle of the table: the set to beat, over the rest of the trick.

import { cardElement } from "../art/cards.js";
import { h } from "../core/dom.js";
import { arrive, fly, spotOf } from "./motion.js";
import { lying } from "./plays.js";

const EARLIER_SIZE = 0.72;

export class Pile {
  element = h("div.pile");
  /** @type {{play: Played, cards: HTMLElement[]}[]} */
  #layers = [];
  /** The room that there is, in cards. */
  #room = 4;
  /** A finished trick stays in view for a while. */
  isFinished = false;

  get top() {
    return this.#layers.at(-1)?.play;
  }

  /** @param {number} room */
  fit(room) {
    if (room === this.#room) return;
    this.#room = room;
    this.#arrange();
  }

  /** Shows a trick at once. @param {Played[]} trick */
  show(trick) {
    const summary = (/** @type {Played[]} */ plays) => plays.map(({ cards }) => cards).join("/");
    if (summary(trick) === summary(this.#layers.map(({ play }) => play))) return;
    this.isFinished = false;
    this.#layers = trick.map((play) => ({ play, cards: play.cards.map(cardElement) }));
    this.element.replaceChildren(...this.#layers.flatMap(({ cards }) => cards));
    this.#arrange();
  }

  /** @param {Played} play @param {{card: HTMLElement, from: import("./motion.js").Spot}[]} arrivals */
  lay(play, arrivals) {
    this.#layers.push({ play, cards: arrivals.map(({ card }) => card) });
    this.element.append(...arrivals.map(({ card }) => card));
    this.#arrange();
    for (const { card, from } of arrivals) arrive(card, from);
  }

  /** @param {import("./motion.js").Spot} to */
  sweep(to) {
    const cards = this.#layers.flatMap((layer) => layer.cards).slice(-10);
    const spots = cards.map((card) => spotOf(card));
    this.show([]);
    cards.forEach((card, index) => fly(card, spots[index], to));
  }

  #arrange() {
    const layers = this.#layers.map(({ play, cards }) => lying(play).map((index) => cards[index]));
    const earlier = layers.slice(0, -1).flat();
    const fitting = Math.floor((this.#room - EARLIER_SIZE) / 0.22) + 1;
    earlier.forEach((card, index) => (card.hidden = index < earlier.length - fitting));
    this.#row(earlier.slice(-fitting), EARLIER_SIZE, 0.3, "earlier");
    this.#row(layers.at(-1) ?? [], 1, 0.56, this.top?.transparent ? "transparent" : "");
  }

  /** @param {HTMLElement[]} cards @param {number} size @param {number} widestStep @param {string} look */
  #row(cards, size, widestStep, look) {
    const step = Math.min(widestStep, (this.#room - size) / Math.max(1, cards.length - 1));
    cards.forEach((card, index) => {
      const fromCentre = index - (cards.length - 1) / 2;
      card.className = `card ${look}`;
      card.style.cssText = `--index: ${index}; --x: ${fromCentre * step}; --size: ${size}; --turn: ${fromCentre * Math.min(4, 14 / cards.length)}deg`;
    });
  }
}
