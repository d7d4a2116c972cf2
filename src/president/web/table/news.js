// What has just happened, in words. It has a place of its own, so that it never covers a card.

import { h } from "../core/dom.js";

/** `plain` is what the cards and the seats show anyway. @typedef {"plain" | "notable" | "grand" | "said"} Weight */

/** A line is sure of its place for so long, if there is room. It then stays until the next comes. */
const FRESH_MS = 4500;
const TALK_MS = 7000;

export class News {
  // Each line is announced separately, as the words come.
  element = h("div.news", { "aria-hidden": true });
  /** @type {{element: HTMLElement, weight: Weight, since: number, topic: string}[]} */
  #lines = [];

  /** @param {Child} words @param {Weight} weight */
  add(words, weight, topic = "") {
    const since = performance.now();
    const isOld = (/** @type {{weight: Weight, since: number}} */ line) =>
      line.weight === "plain" ? weight === "plain" : since - line.since > FRESH_MS;
    for (const { element } of this.#lines.filter(isOld)) this.#drop(element);
    const element = h("p.news-line", { class: weight }, words);
    this.#lines.push({ element, weight, since, topic });
    this.element.append(element);
    if (weight === "said") setTimeout(() => this.#drop(element), TALK_MS);
  }

  /** Drops the oldest lines, but a plain one before the last that matters, and never that one. @param {() => boolean} isCrowded */
  fit(isCrowded) {
    while (this.#lines.length && isCrowded()) {
      const kept = this.#lines.filter(({ weight }) => weight !== "plain").pop();
      const oldest = this.#lines.find((line) => line !== kept);
      if (!oldest) return;
      this.#drop(oldest.element);
    }
  }

  /** @param {string} topic */
  forget(topic) {
    for (const line of this.#lines) if (line.topic === topic) this.#drop(line.element);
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
