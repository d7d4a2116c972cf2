// A control for each kind of option.

import { suitSign } from "../art/marks.js";
import { iconButton, select, switchInput } from "../core/controls.js";
import { fieldOf, h } from "../core/dom.js";
import { cardName, hasWords, rankLetter, say, t } from "../core/words.js";
import { optionLabel, valueInWords } from "./wording.js";

/** @typedef {(value: OptionValue) => void} Change */
/** @typedef {{option: RuleOption, value: OptionValue, change: Change, label: string, ranks: string[], cards: string[], draft: Draft}} Field */
/** @typedef {import("./draft.js").Draft} Draft */

/** @param {Draft} draft @param {RuleOption} option @param {OptionValue} value @param {Change} change @returns {Field} */
export function fieldFor(draft, option, value, change) {
  const cards = draft.pack;
  const ranks = [...new Set(cards.map((card) => card[0]))];
  return { option, value, change, label: optionLabel(option.key), ranks, cards, draft };
}

/** @param {Field} field @param {string[]} values */
const menu = ({ option, value, change, label }, values) =>
  select(
    values.map((each) => [each, valueInWords(option, each)]),
    String(value),
    change,
    { "aria-label": label },
  );

/** @param {Field} field */
function numberField({ option, value, change, label }) {
  const onchange = (/** @type {Event} */ event) =>
    change(fieldOf(event).value === "" ? option.low : Number(fieldOf(event).value));
  const step = (/** @type {number} */ by) => () =>
    change(Math.max(option.low, Math.min(Number(value) + by, option.high)));
  return h(
    "span.stepper",
    null,
    iconButton("minus", t("form.less", { label }), step(-1), { "data-key": "less" }),
    h("input", {
      type: "number",
      inputmode: "numeric",
      min: option.low,
      max: option.high,
      value,
      "aria-label": label,
      onchange,
    }),
    iconButton("plus", t("form.more", { label }), step(1), { "data-key": "more" }),
  );
}

/** @param {Field} field */
function numbersField({ option, value, change, label }) {
  const onchange = (/** @type {Event} */ event) =>
    // In 3-2-1 the dashes only part the numbers.
    change((fieldOf(event).value.replace(/(\d)-/g, "$1 ").match(/-?\d+/g) ?? []).map(Number));
  const kinds = [
    ...option.words.map((word) => [word, valueInWords(option, word)]),
    ["", t("form.list")],
  ];
  return [
    option.words.length > 0 &&
      select(kinds, Array.isArray(value) ? "" : String(value), (word) => change(word || []), {
        "aria-label": label,
      }),
    Array.isArray(value) &&
      h("input", {
        type: "text",
        value: value.join(", "),
        placeholder: say("value.empty"),
        "aria-label": label,
        onchange,
      }),
  ];
}

/** @param {Field} field */
function ranksField(field) {
  const { option, change, label, ranks } = field;
  const chosen = /** @type {string[]} */ (field.value);
  const flip = (/** @type {string} */ entry) =>
    change(chosen.includes(entry) ? chosen.filter((each) => each !== entry) : [...chosen, entry]);
  const key = (/** @type {string} */ entry) =>
    h(
      "button.key",
      { "data-key": entry, "aria-pressed": chosen.includes(entry), onclick: () => flip(entry) },
      valueInWords(option, entry),
    );
  const cards = [
    ["", t("form.add-card")],
    ...field.cards.filter((card) => !chosen.includes(card)).map((card) => [card, cardName(card)]),
  ];
  return h(
    "div.keys",
    { role: "group", "aria-label": label },
    [...new Set([...(option.takes_ranks ? ranks : []), ...option.words, ...chosen])].map(key),
    option.takes_cards &&
      select(cards, "", (card) => card && flip(card), { "aria-label": t("form.add-card") }),
  );
}

/** The entry of an order that is picked up, to be moved or taken out. */
let picked = "";

/** @param {Field} field */
function orderField({ option, value, change, label }) {
  const order = [...String(value)];
  const isSuits = hasWords(`suit.${option.alphabet[0]}`);
  const here = order.findIndex((letter) => option.key + letter === picked);
  /** @param {string} letter */
  const key = (letter) => {
    const onclick = () => {
      picked = option.key + letter;
      change(order.includes(letter) ? order.join("") : [...order, letter].join(""));
    };
    const props = {
      "data-key": letter,
      class: !order.includes(letter) && "left-out",
      "aria-pressed": option.key + letter === picked,
      onclick,
    };
    return h(
      "button.key",
      { ...props, "aria-label": isSuits ? say(`suit.${letter}`) : null },
      isSuits ? suitSign(letter) : rankLetter(letter),
    );
  };
  /** @param {number | null} to */
  const move = (to) => () => {
    const rest = order.filter((_, index) => index !== here);
    if (to !== null) rest.splice(to, 0, order[here]);
    change(rest.join(""));
  };
  const leftOut = [...option.alphabet].filter((letter) => !order.includes(letter));
  return [
    h("div.keys", { role: "group", "aria-label": label }, order.map(key)),
    h(
      "div.order-tools",
      null,
      h("small", null, t("form.order")),
      iconButton("back", t("form.lower"), move(here - 1), {
        "data-key": "lower",
        disabled: here < 1,
      }),
      iconButton("next", t("form.higher"), move(here + 1), {
        "data-key": "higher",
        disabled: here < 0 || here === order.length - 1,
      }),
      !isSuits &&
        iconButton("erase", t("form.take-out"), move(null), {
          "data-key": "out",
          disabled: here < 0 || order.length <= option.low,
        }),
    ),
    leftOut.length > 0 &&
      h(
        "div.keys",
        { role: "group", "aria-label": t("form.left-out") },
        h("small", null, t("form.left-out")),
        leftOut.map(key),
      ),
  ];
}

/** @type {Record<string, (field: Field) => Child>} */
export const CONTROLS = {
  flag: ({ value, change, label }) => switchInput(Boolean(value), change, { "aria-label": label }),
  choice: (field) => menu(field, field.option.words),
  rank: (field) => menu(field, [...field.option.words, ...field.ranks]),
  card: (field) => menu(field, [...field.option.words, ...field.cards]),
  number: numberField,
  numbers: numbersField,
  ranks: ranksField,
  order: orderField,
};
