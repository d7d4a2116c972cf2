// The control for options that change with the size of the table.

import { rowButton, select } from "../core/controls.js";
import { h, range } from "../core/dom.js";
import { t } from "../core/words.js";
import { CONTROLS, fieldFor } from "./fields.js";
import { optionLabel } from "./wording.js";

/** @param {import("./fields.js").Field} field */
export function sizesField({ option, value, change, draft }) {
  const sizes = /** @type {Record<string, Options>} */ (value);
  const varying = draft.book.options.filter((each) => each.may_vary);

  /** @param {string} size @param {Options} options */
  function set(size, options) {
    const all = Object.entries({ ...sizes, [size]: options });
    change(Object.fromEntries(all.filter(([, each]) => Object.keys(each).length)));
  }

  /** A new size starts with what it needs, or else with what most tables change. @param {string} size */
  function add(size) {
    const needs = (draft.verdict?.ok && draft.verdict.seatings[Number(size)]) || {};
    set(size, Object.keys(needs).length ? needs : { exchange: draft.rules.exchange });
  }

  /** @param {[string, Options]} entry */
  function box([size, options]) {
    const put = (/** @type {string} */ key, /** @type {OptionValue} */ to) =>
      set(size, { ...options, [key]: to });
    const row = (/** @type {RuleOption} */ each) => {
      const { [each.key]: own, ...others } = options;
      const label = optionLabel(each.key);
      return h(
        "div.size-option",
        { "data-key": each.key, class: `${each.kind}-option` },
        h("span", null, label),
        rowButton("close", t("form.reset", { label }), () => set(size, others)),
        h(
          "div.control",
          null,
          CONTROLS[each.kind](fieldFor(draft, each, own, (to) => put(each.key, to))),
        ),
      );
    };
    const unused = varying.filter(({ key }) => !(key in options));
    return h(
      "fieldset.size",
      { "data-key": size },
      h("legend", null, t("form.with-players", { count: size })),
      varying.filter(({ key }) => key in options).map(row),
      adder(
        t("form.add-option"),
        unused.map(({ key }) => [key, optionLabel(key)]),
        (key) => put(key, draft.rules[key]),
      ),
    );
  }

  const free = range(option.high + 1).filter((size) => size >= option.low && !(size in sizes));
  return [
    Object.entries(sizes).map(box),
    adder(
      t("form.add-size"),
      free.map((count) => [`${count}`, t("form.with-players", { count })]),
      add,
    ),
  ];
}

/** @param {string} label @param {string[][]} choices @param {(value: string) => void} add */
const adder = (label, choices, add) =>
  select([["", label], ...choices], "", (chosen) => chosen && add(chosen), { "aria-label": label });
