// The rules as a guest reads them. What is unusual at this table comes first.

import { h } from "../core/dom.js";
import { say, t } from "../core/words.js";

/** @typedef {{label: RulesLabel, summary: string[], unusual: string[]}} Told */

const HEADLINES = 3;

/** @param {Child[]} lines */
export const bullets = (lines) =>
  h(
    "ul.summary",
    null,
    lines.map((line) => h("li", null, line)),
  );

/** @param {Told} rules @param {number} [most] how many lines there is room for */
export function unusualRules({ label, unusual }, most = Infinity) {
  const hidden = unusual.length - most;
  return (
    unusual.length > 0 &&
    h(
      "section.unusual",
      null,
      h("h3", null, t("rules.unusual", { name: say(`ruleset.${label.base}.label`) })),
      bullets(hidden > 1 ? unusual.slice(0, most) : unusual),
      hidden > 1 && h("small", null, t("rules.more", { count: hidden })),
    )
  );
}

/** @param {Told} rules */
export const rulesInBrief = (rules) => [
  unusualRules(rules, HEADLINES),
  bullets(rules.summary.slice(0, HEADLINES)),
];

/** @param {Told} rules */
export const rulesInFull = (rules) => [
  unusualRules(rules),
  bullets(rules.summary.filter((line) => !rules.unusual.includes(line))),
];
