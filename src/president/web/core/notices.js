// Passing words: toasts for the eye, announcements for a screen reader.

import { Refusal } from "./api.js";
import { h } from "./dom.js";
import { foreground } from "./screen.js";

const TOAST_MS = 4000;
const speech = h("div.unseen.speech", { "aria-live": "polite", role: "log" });
const toasts = h("div.toasts", { "aria-hidden": true });

/** @param {HTMLElement} element @returns {boolean} whether it had to move */
function bringForward(element) {
  const front = foreground();
  const parent = front instanceof HTMLDialogElement ? front : document.body;
  const hasMoved = element.parentElement !== parent;
  if (hasMoved) parent.append(element);
  return hasMoved;
}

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
  const element = h("p.toast", null, text);
  bringForward(toasts);
  toasts.replaceChildren(element);
  setTimeout(() => element.remove(), TOAST_MS + text.length * 20);
  announce(text);
}

/** Tells the player of a refusal. @param {unknown} error @returns {boolean} whether it was one */
export function complain(error) {
  if (error instanceof Refusal) toast(error.message);
  return error instanceof Refusal;
}
