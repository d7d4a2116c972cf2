// What has just happened, in words. It has a place of its own, so that it never covers a card.

import { h } from "../core/dom.js";

/** `plain` is what the cards and the seats show anyway. @typedef {"plain" | "notable" | "grand" | "said"} Weight */

/** A line is sure of its place for so long, if there is room. It then stays until the next comes. */
const FRESH_MS = 4500;
const TALK_MS = 7000;

export class News {
  // Each line is announced separately, as the words come.
  element = h("div.news", { "aria-hidden": true });
  /** @type {{element: HTMLElement, weight: Weight, since: number}[]} */
  #lines = [];

  /** @param {Child} words @param {Weight} weight */
  add(words, weight) {
    const since = performance.now();
    const isOld = (/** @type {{weight: Weight, since: number}} */ line) =>
      line.weight === "plain" ? weight === "plain" : since - line.since > FRESH_MS;
    for (const { element } of this.#lines.filter(isOld)) this.#drop(element);
    const element = h("p.news-line", { class: weight }, words);
    this.#lines.push({ element, weight, since });
    this.element.append(element);
    if (weight === "said") setTimeout(() => this.#drop(element), TALK_MS);
  }

  /** Drops lines, the plain and the old first, but never the last one that matters. @param {() => boolean} isCrowded */
  fit(isCrowded) {
    while (this.#lines.length && isCrowded()) {
      const plain = this.#lines.find(({ weight }) => weight === "plain");
      if (!plain && this.#lines.length === 1) return;
      this.#drop((plain ?? this.#lines[0]).element);
    }
  }

  clear() {
    this.#lines = [];
    this.element.replaceChildren();
  }

  /** @param {HTMLElement} element */
  #drop(element) {
    element.remove();
    this.#lines = this.#lines.filter((line) => line.element !== element);
  }
}
