// The rules that this browser keeps by name. Whatever takes some away offers them back.

import { offerUndo, toast } from "../core/notices.js";
import { prefs, remember } from "../core/prefs.js";
import { redraw } from "../core/screen.js";
import { t } from "../core/words.js";

export const MAX_NAME = 80;

/** @param {unknown} one @param {unknown} other */
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {string | undefined} name */
const savedAs = (name) => prefs.savedRules.find((each) => each.name === name);

/** @param {RulesFile} rules */
export const isSaved = (rules) => isSame(savedAs(rules.name), rules);

/** @param {string | undefined} name @param {RulesFile[]} instead @param {number} [place] */
function replace(name, instead, place = 0) {
  const savedRules = prefs.savedRules.filter((each) => each.name !== name);
  savedRules.splice(place, 0, ...instead);
  remember({ savedRules });
  redraw();
}

/** @param {RulesFile} rules @param {string} key what happened to them */
function offerBack(rules, key) {
  const place = prefs.savedRules.indexOf(rules);
  offerUndo(t(key, { name: rules.name ?? "" }), () => replace(rules.name, [rules], place));
}

/** Saves named rules, in place of any of that name. @param {RulesFile} rules */
export function save(rules) {
  const old = savedAs(rules.name);
  if (old && !isSame(old, rules)) offerBack(old, "rules.replaced");
  else toast(t("rules.saved"));
  replace(rules.name, [rules]);
}

/** @param {RulesFile} rules */
export function forget(rules) {
  offerBack(savedAs(rules.name) ?? rules, "rules.forgotten");
  replace(rules.name, []);
}

/** The rules under a name that no other saved rules have. @param {RulesFile} rules @param {string} wanted */
export function namedApart({ base, name: _, ...options }, wanted) {
  for (let copy = 1; ; copy++) {
    const name = copy > 1 ? `${wanted.slice(0, MAX_NAME - 5)} (${copy})` : wanted;
    const named = /** @type {RulesFile} */ ({ base, name, ...options });
    if (!savedAs(name) || isSaved(named)) return named;
  }
}
