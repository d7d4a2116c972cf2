// The screen on show and the sheets over it. Each draws itself from its state when asked.

import { icon } from "../art/icons.js";
import { makeRoomInHistory, onBack } from "./back.js";
import { h, patch } from "./dom.js";
import { setFormal, t } from "./words.js";

/**
 * @typedef {object} Screen
 * @property {(root: HTMLElement) => void} draw
 * @property {() => void} [enter]
 * @property {() => void} [leave]
 * @property {() => void} [translate] called when the language or the polite titles change
 */

const root = /** @type {HTMLElement} */ (document.getElementById("screen"));
/** @type {Screen | null} */
let current = null;
/** @type {Map<HTMLDialogElement, () => void>} */
const sheets = new Map();
/** Where notices show. It follows the foreground, so that they outlive a sheet and can be tapped. */
export const noticeBoard = h("div.toasts");
let lifetime = new AbortController();

/** Aborted when the screen on show is left. */
export const screenSignal = () => lifetime.signal;

/** @param {Screen} screen */
export function showScreen(screen) {
  current?.leave?.();
  lifetime.abort();
  lifetime = new AbortController();
  closeSheets();
  setFormal(false);
  document.title = t("name");
  root.replaceChildren();
  scrollTo(0, 0);
  current = screen;
  screen.enter?.();
  redraw();
}

export function redraw() {
  current?.draw(root);
  for (const draw of sheets.values()) draw();
}

export function retranslate() {
  document.title = t("name");
  current?.translate?.();
  redraw();
}

export function closeSheets() {
  for (const dialog of [...sheets.keys()].reverse()) dialog.close();
}

const openSheets = () => [...sheets.keys()].filter((dialog) => dialog.open);

/** Where something must be put to be seen and heard: a modal sheet silences all beneath it. */
export const foreground = () => openSheets().pop() ?? root;

/** @param {HTMLElement} element */
export function bringForward(element) {
  const parent = openSheets().pop() ?? document.body;
  if (element.parentElement !== parent) parent.append(element);
}

onBack(() => {
  const sheet = openSheets().pop();
  sheet?.close();
  return Boolean(sheet);
});

/**
 * A modal panel: a sheet from the bottom on a phone, a dialog on a wide screen.
 * @param {{name: string, title: () => string, body: () => Child, footer?: () => Child, onclose?: () => void}} sheet
 * @returns {() => void} closes it
 */
export function openSheet({ name, title, body, footer, onclose }) {
  const dialog = /** @type {HTMLDialogElement} */ (h("dialog.sheet", { class: `${name}-sheet` }));
  const frame = h("div.sheet-frame");
  const close = () => dialog.close();
  const draw = () => {
    const foot = footer?.();
    dialog.setAttribute("aria-label", title());
    patch(
      frame,
      h(
        "div.sheet-head",
        null,
        h("h2", null, title()),
        h("button.icon-button", { "aria-label": t("close"), onclick: close }, icon("close")),
      ),
      h(
        "div.sheet-body",
        { tabindex: 0, autofocus: true, role: "group", "aria-label": title() },
        body(),
      ),
      foot && h("div.sheet-foot", null, foot),
    );
  };
  let isPressedOutside = false;
  dialog.onpointerdown = (event) => void (isPressedOutside = event.target === dialog);
  dialog.onclick = (event) =>
    void (isPressedOutside && event.target === dialog && event.detail < 2 && close());
  dialog.onclose = () => {
    sheets.delete(dialog);
    dialog.remove();
    bringForward(noticeBoard);
    onclose?.();
  };
  sheets.set(dialog, draw);
  draw();
  dialog.append(frame);
  document.body.append(dialog);
  dialog.showModal();
  bringForward(noticeBoard);
  makeRoomInHistory(openSheets().length);
  return close;
}

/** @param {string} question @param {string} detail @param {string} yes @returns {Promise<boolean>} */
export function confirmFirst(question, detail, yes) {
  return new Promise((resolve) => {
    const answer = (/** @type {boolean} */ isYes) => () => {
      resolve(isYes);
      close();
    };
    const close = openSheet({
      name: "confirm",
      title: () => question,
      body: () => h("p", null, detail),
      footer: () => [
        h("button.button", { onclick: answer(false) }, t("cancel")),
        h("button.button.danger", { onclick: answer(true) }, yes),
      ],
      onclose: () => resolve(false),
    });
  });
}
