// Controls for a table's own titles and notes.

import { rowButton } from "../core/controls.js";
import { fieldOf, h, range } from "../core/dom.js";
import { placeName, t, usualTitle } from "../core/words.js";

/** @typedef {import("./fields.js").Field} Field */

const ROLES = { top: ["first", "second"], bottom: ["last", "second-to-last"] };
const MOST_AN_END = 6;

/** @param {string} value @param {(text: string) => void} change @param {Record<string, unknown>} props */
export function textField(value, change, props) {
  const onchange = (/** @type {Event} */ event) => change(fieldOf(event).value.trim());
  return h("input", { type: "text", autocomplete: "off", value, onchange, ...props });
}

/** @param {Field} field */
export function titlesField({ option, value, change, draft }) {
  const { top = [], bottom = [], middle = "" } = /** @type {TitleNames} */ (value);
  /** @param {TitleNames} changes */
  const set = (changes) => {
    const parts = Object.entries({ top, bottom, middle, ...changes });
    change(Object.fromEntries(parts.filter(([, part]) => part.length)));
  };
  /** @param {string} label @param {string} role @param {string} name @param {(text: string) => void} rename */
  const row = (label, role, name, rename) =>
    h(
      "label.title-row",
      { "data-key": label },
      h("small", null, label),
      textField(name, rename, {
        maxlength: option.high,
        placeholder: (role === "middle" && middle) || usualTitle(draft.rules, role),
      }),
    );
  /** @param {"top" | "bottom"} end @param {string[]} names @param {(index: number) => string} label */
  const rows = (end, names, label) =>
    range(Math.max(2, names.length + Number(names.length < MOST_AN_END))).map((index) =>
      row(label(index), ROLES[end][index] ?? "middle", names[index] ?? "", (text) => {
        const all = range(Math.max(names.length, index + 1)).map((each) =>
          each === index ? text : (names[each] ?? ""),
        );
        while (all.at(-1) === "") all.pop();
        set({ [end]: all });
      }),
    );
  const fromLast = (/** @type {number} */ index) =>
    index ? t("form.from-last", { count: index }) : t("form.last");
  return [
    rows("top", top, (index) => placeName(index + 1)),
    row(t("form.between"), "middle", middle, (text) => set({ middle: text })),
    rows("bottom", bottom, fromLast).reverse(),
  ].flat();
}

/** @param {Field} field */
export function linesField({ option, value, change, label }) {
  const lines = /** @type {string[]} */ (value);
  /** @param {number} index @param {string} text */
  const write = (index, text) =>
    change([...lines.slice(0, index), text, ...lines.slice(index + 1)].filter(Boolean));
  return range(Math.min(lines.length + 1, option.most)).map((index) =>
    h(
      "div.line-row",
      { "data-key": `line ${index}` },
      textField(lines[index] ?? "", (text) => write(index, text), {
        maxlength: option.high,
        "aria-label": `${label} ${index + 1}`,
        placeholder: t("note.add"),
      }),
      index < lines.length &&
        rowButton("erase", t("note.erase", { number: index + 1 }), () => write(index, "")),
    ),
  );
}
