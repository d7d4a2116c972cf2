// How cards travel. Each card is one element, put where it belongs and then animated from where it was.

import { cardElement } from "../art/cards.js";
import { h } from "../core/dom.js";

const reduced = matchMedia("(prefers-reduced-motion: reduce)");
const EASING = "cubic-bezier(.2, .8, .25, 1)";
const TRAVEL_MS = 380;

export const isStill = () => reduced.matches || document.hidden;

/** @typedef {{x: number, y: number, width: number}} Spot the centre and width of a card */

/** @param {Element} element @param {number} [width] @returns {Spot} */
export function spotOf(element, width) {
  const box = element.getBoundingClientRect();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2, width: width ?? box.width };
}

/** @param {Spot} here @param {Spot} there */
function offset(here, there) {
  return {
    translate: `${there.x - here.x}px ${there.y - here.y}px`,
    scale: `${there.width / (here.width || 1)}`,
  };
}

/** Animates an element that is already in place. @param {HTMLElement} element @param {Spot} from */
export function arrive(element, from, delay = 0) {
  if (isStill()) return;
  const start = { ...offset(spotOf(element), from), opacity: delay ? 0 : 1 };
  element.animate([start, { opacity: 1, offset: 0.1 }, { translate: "0 0", scale: "1" }], {
    duration: TRAVEL_MS,
    delay,
    easing: EASING,
    fill: "backwards",
  });
}

/**
 * Sends a card that has no place of its own across the table, and lets it go.
 * @param {HTMLElement | string | null} card an element, a card's name, or `null` for a back
 * @param {Spot} from @param {Spot} to
 * @param {{delay?: number, hold?: number}} [timing] `hold` keeps it in view on arrival
 */
export function fly(card, from, to, { delay = 0, hold = 0 } = {}) {
  const element = card instanceof HTMLElement ? card : cardElement(card);
  if (document.hidden || (isStill() && !hold)) return element.remove();
  element.className = "card flying";
  element.style.cssText = `left: ${to.x}px; top: ${to.y}px; --card: ${to.width}px`;
  document.querySelector(".play .board")?.append(element);
  const duration = TRAVEL_MS * 1.4 + hold;
  const landed = { translate: "0 0", scale: "1", opacity: 1 };
  const start = isStill() ? landed : { ...offset(to, from), opacity: 1, easing: EASING };
  const frames = [
    start,
    { ...landed, offset: (TRAVEL_MS + (hold ? 0 : 60)) / duration },
    { ...landed, offset: 1 - 90 / duration },
    { ...landed, opacity: 0 },
  ];
  const animation = element.animate(frames, { duration, delay });
  animation.onfinish = animation.oncancel = () => element.remove();
}

/** Spins the cards on the table, for a revolution. @param {HTMLElement} pile */
export function overturn(pile) {
  if (isStill()) return;
  pile.animate(
    { rotate: ["0deg", "-20deg", "360deg"], scale: [1, 1.15, 1], offset: [0, 0.3, 1] },
    { duration: 900, delay: 250, easing: "ease-in-out" },
  );
}

/** A flash behind the pile, and a jolt of the table. @param {HTMLElement} board @param {HTMLElement} pile */
export function explode(board, pile) {
  if (isStill()) return;
  const [{ x, y }, blast] = [spotOf(pile), h("span.blast")];
  blast.style.cssText = `left: ${x}px; top: ${y}px`;
  board.append(blast);
  const flash = blast.animate(
    { scale: [0.3, 2.4, 4], opacity: [1, 0.9, 0] },
    { duration: 750, easing: "ease-out" },
  );
  flash.onfinish = flash.oncancel = () => blast.remove();
  pile.animate({ scale: [1.5, 0.94, 1] }, { duration: 350, easing: "ease-in" });
  const jolts = ["0 0", "-7px 5px", "6px -5px", "-5px -3px", "4px 3px", "-2px 1px", "0 0"];
  for (const part of board.querySelectorAll(".felt, .seat > *"))
    part.animate({ translate: jolts }, { duration: 500 });
}

/** A bar that empties as time runs out. @param {HTMLElement} bar @param {number | null} deadline @param {number} seconds its full length */
export function countDown(bar, deadline, seconds) {
  if (bar.dataset.deadline === String(deadline)) return;
  bar.dataset.deadline = String(deadline);
  bar.hidden = deadline === null;
  for (const animation of bar.getAnimations()) animation.cancel();
  if (deadline === null) return;
  const left = Math.max(0, deadline - performance.now());
  bar.animate([{ scale: `${Math.min(1, left / (seconds * 1000 || 1))} 1` }, { scale: "0 1" }], {
    duration: left,
    fill: "forwards",
  });
}
