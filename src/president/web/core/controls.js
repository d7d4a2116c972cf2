// The buttons and fields that every screen uses.

import { icon } from "../art/icons.js";
import { fieldOf, h } from "./dom.js";
import { t } from "./words.js";

/** @typedef {import("../art/icons.js").IconName} IconName */

const DOUBLE_TAP = { ms: 500, pixels: 24 };

/** @type {Set<string>} */
const running = new Set();

/** Runs `action` unless it is running already: a double tap counts once. @param {string} name @param {() => unknown} action */
export async function once(name, action) {
  if (running.has(name)) return;
  running.add(name);
  try {
    await action();
  } finally {
    running.delete(name);
  }
}

/**
 * Unless it `repeats`, it ignores a second tap, which may have been meant for the button that was there before.
 * @param {string} label @param {() => unknown} action
 * @param {{look?: string, picture?: IconName, disabled?: boolean, repeats?: boolean}} [style]
 */
export function button(label, action, { look, picture, disabled, repeats } = {}) {
  const onclick = (/** @type {MouseEvent} */ event) =>
    void (repeats ? action() : event.detail < 2 && once(label, action));
  return h(
    "button.button",
    { class: look, disabled, onclick },
    picture && icon(picture),
    h("span", null, label),
  );
}

/** @param {IconName} picture @param {string} label @param {() => unknown} action @param {Record<string, unknown>} [props] */
export function iconButton(picture, label, action, props) {
  return h(
    "button.icon-button",
    { "aria-label": label, title: label, onclick: () => void action(), ...props },
    icon(picture),
  );
}

/** @param {MouseEvent} first */
function ignoreSecondTap(first) {
  const ignore = (/** @type {MouseEvent} */ second) => {
    const apart = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
    if (!second.detail || apart > DOUBLE_TAP.pixels) return;
    second.preventDefault();
    second.stopPropagation();
  };
  addEventListener("click", ignore, { capture: true, signal: AbortSignal.timeout(DOUBLE_TAP.ms) });
}

/** A click handler for a button whose place another may take at once. @param {() => unknown} action */
export const singleTap = (action) => (/** @type {MouseEvent} */ event) => {
  if (event.detail) ignoreSecondTap(event);
  void action();
};

/**
 * A button in a row of a list. Its row may go, and a double tap must not hit what takes its place.
 * @param {IconName} picture @param {string} label @param {() => unknown} action @param {Record<string, unknown>} [props]
 */
export function rowButton(picture, label, action, props) {
  const onclick = singleTap(() => once(label, action));
  return iconButton(picture, label, action, { "data-key": picture, onclick, ...props });
}

/** @param {string} label @param {string} address */
export const downloadLink = (label, address) =>
  h("a.button", { href: address, download: true }, icon("download"), label);

/** @param {string} label @param {string} [help] */
const caption = (label, help) =>
  h("span.caption", null, h("span", null, label), help && h("small", null, help));

/** @param {boolean} isOn @param {(isOn: boolean) => unknown} change @param {Record<string, unknown>} [props] */
export function switchInput(isOn, change, props) {
  const onchange = (/** @type {Event} */ event) => void change(fieldOf(event).checked);
  return h("input.switch", { type: "checkbox", role: "switch", checked: isOn, onchange, ...props });
}

/** @param {string} label @param {boolean} isOn @param {(isOn: boolean) => unknown} change @param {string} [help] */
export const toggle = (label, isOn, change, help) =>
  h("label.setting", null, caption(label, help), switchInput(isOn, change));

/** @param {string[][]} choices each a value and its words @param {string} chosen @param {(value: string) => unknown} change @param {Record<string, unknown>} [props] */
export function select(choices, chosen, change, props) {
  const options = choices.map(([value, words]) =>
    h("option", { value, selected: value === chosen }, words),
  );
  return h(
    "select",
    { onchange: (/** @type {Event} */ event) => void change(fieldOf(event).value), ...props },
    options,
  );
}

/** @param {string} label @param {string[][]} choices @param {string} chosen @param {(value: string) => unknown} change @param {string} [help] */
export const choose = (label, choices, chosen, change, help) =>
  h("label.setting", null, caption(label, help), select(choices, chosen, change));

/** A line of text and the button that sends it. @param {Record<string, unknown>} field @param {Child} submit @param {(text: string, field: HTMLInputElement) => unknown} send */
export function textForm(field, submit, send) {
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const input = /** @type {HTMLInputElement} */ (fieldOf(event).querySelector("input"));
    if (input.value.trim()) void once("form", () => send(input.value.trim(), input));
  };
  return h(
    "form.text-form",
    { onsubmit },
    h("input", { type: "text", required: true, autocomplete: "off", ...field }),
    submit,
  );
}

/** @param {string} label @param {number} progress from 0 to 1 */
export const working = (label, progress) =>
  h("label.working", null, label, h("progress", { value: progress }));

/** @param {string} title @param {...Child} tools */
export function pageHead(title, ...tools) {
  return h(
    "header.page-head",
    null,
    h("a.icon-button", { href: "#/", "aria-label": t("home") }, icon("back")),
    h("h1", null, title),
    tools,
  );
}
