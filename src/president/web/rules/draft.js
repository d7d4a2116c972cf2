// The rules being edited, and the server's verdict on them.

import { checkRules, follow } from "../core/api.js";
import { announce } from "../core/notices.js";
import { redraw } from "../core/screen.js";
import { sayPhrase } from "../core/words.js";

/** @param {unknown} one @param {unknown} other */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export class Draft {
  /** @type {RulesVerdict | null} */
  verdict = null;
  /** What the rules lab found, or how far it has got. @type {Study | number | null} */
  study = null;

  /** @param {RuleBook} book @param {RulesFile} rules */
  constructor(book, rules) {
    this.book = book;
    this.rules = this.#inFull(rules);
    this.checked = this.#check();
  }

  get ruleSet() {
    return (
      this.book.rule_sets.find(({ name }) => name === this.rules.base) ?? this.book.rule_sets[0]
    );
  }

  get differences() {
    return this.book.options.filter(
      ({ key }) => !isSame(this.rules[key], this.ruleSet.options[key]),
    );
  }

  get errors() {
    return this.verdict?.ok === false ? this.verdict.errors : [];
  }

  /** The shortest rules file that means these rules. @returns {RulesFile} */
  get brief() {
    const { base, name } = this.rules;
    return {
      base,
      ...(name && { name }),
      ...Object.fromEntries(this.differences.map(({ key }) => [key, this.rules[key]])),
    };
  }

  /** @param {RulesFile} rules */
  load(rules) {
    this.rules = this.#inFull(rules);
    this.change({});
  }

  /** @param {Record<string, OptionValue>} options */
  change(options) {
    this.rules = { ...this.rules, ...options };
    this.study = null;
    this.checked = this.#check();
    redraw();
  }

  /** @param {string[]} keys */
  reset(keys) {
    this.change(Object.fromEntries(keys.map((key) => [key, this.ruleSet.options[key]])));
  }

  /** @param {Record<string, OptionValue>} options */
  includes(options) {
    return Object.entries(options).every(([key, value]) => isSame(this.rules[key], value));
  }

  /** @param {number} players */
  async measure(players) {
    const { rules } = this;
    const show = (/** @type {Study | number | null} */ found) => {
      if (rules === this.rules) this.study = found;
      redraw();
    };
    show(0);
    try {
      const { study } = await follow("study", { rules: this.brief, players }, show);
      show(study);
      announce(sayPhrase(study.headline));
    } catch (error) {
      show(null);
      throw error;
    }
  }

  /** @param {RulesFile} rules @returns {RulesFile} */
  #inFull(rules) {
    const { name, options } =
      this.book.rule_sets.find((each) => each.name === rules.base) ?? this.book.rule_sets[0];
    return { ...options, name: "", ...rules, base: name };
  }

  async #check() {
    const { rules } = this;
    const verdict = await checkRules({ rules: this.brief });
    if (rules !== this.rules) return;
    this.verdict = verdict;
    if (!verdict.ok) announce(verdict.errors[0].text);
    redraw();
  }
}
