// Passing words: toasts for the eye, announcements for a screen reader.

import { Refusal } from "./api.js";
import { h } from "./dom.js";
import { bringForward, noticeBoard, screenSignal } from "./screen.js";
import { t } from "./words.js";

const TOAST_MS = 4000;
const UNDO_MS = 10_000;
const UNDOS_SHOWN = 2;
const speech = h("div.unseen.speech", { "aria-live": "polite", role: "log" });

/** @param {string} text */
export function announce(text) {
  const speak = () => {
    speech.append(h("p", null, text));
    while (speech.children.length > 12) speech.firstChild?.remove();
  };
  // A live region is heard only once it has been in the page for a moment.
  bringForward(speech);
  setTimeout(speak, 60);
}

/** @param {string} text */
export function toast(text) {
  const element = h("p.toast", { "aria-hidden": true }, text);
  bringForward(noticeBoard);
  noticeBoard.querySelector(".toast")?.remove();
  noticeBoard.append(element);
  setTimeout(() => element.remove(), TOAST_MS + text.length * 20);
  announce(text);
}

/**
 * Says what was just done, beside a button that takes it back. The offer outlives sheets and other
 * notices, but not the screen.
 * @param {string} text @param {() => unknown} undo @param {string} [label]
 * @returns {() => void} withdraws the offer
 */
export function offerUndo(text, undo, label = t("take-back")) {
  const onclick = (/** @type {MouseEvent} */ event) => {
    if (event.detail > 1) return;
    withdraw();
    void undo();
  };
  const offer = h("div.undo-offer", null, h("p", null, text), h("button", { onclick }, label));
  const withdraw = () => offer.remove();
  const expire = () => (offer.matches(":focus-within") ? setTimeout(expire, TOAST_MS) : withdraw());
  bringForward(noticeBoard);
  noticeBoard.prepend(offer);
  noticeBoard.querySelectorAll(".undo-offer")[UNDOS_SHOWN]?.remove();
  setTimeout(expire, UNDO_MS);
  screenSignal().addEventListener("abort", withdraw);
  announce(text);
  return withdraw;
}

/** Tells the player of a refusal. @param {unknown} error @returns {boolean} whether it was one */
export function complain(error) {
  if (error instanceof Refusal && error.message) toast(error.message);
  return error instanceof Refusal;
}
