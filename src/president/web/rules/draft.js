// The rules being edited, and the server's verdict on them.

import { checkRules, follow } from "../core/api.js";
import { announce, offerUndo } from "../core/notices.js";
import { keepTrying } from "../core/retry.js";
import { redraw } from "../core/screen.js";
import { say, sayPhrase, t } from "../core/words.js";
import { isSame, isSaved, MAX_NAME } from "./saved.js";
import { changesInWords } from "./wording.js";

export class Draft {
  /** @type {RulesVerdict | null} */
  verdict = null;
  /** Every card that an option may name, by the last sound verdict. @type {string[]} */
  pack;
  /** Why there is no verdict on the latest change, if the server could not be asked. */
  failure = "";
  /** What the rules lab found, or how far it has got. @type {Study | number | null} */
  study = null;
  /** The options that the last choice had to change too, and their values before it.
   * @type {{by: string[], before: Options, words: string} | null} */
  adjustment = null;
  /** The options chosen since the last sound verdict, which the others must give way to. @type {string[]} */
  #chosen = [];
  #isInView = false;
  #checking = new AbortController();
  #withdrawUndo = () => {};

  /** @param {RuleBook} book @param {RulesFile} rules @param {() => void} onChange */
  constructor(book, rules, onChange) {
    this.book = book;
    this.onChange = onChange;
    this.pack = book.pack;
    /** The rules as they were last loaded or named. */
    this.loaded = this.rules = this.#inFull(rules);
    this.#startCheck();
  }

  get ruleSet() {
    return this.#ruleSetOf(this.rules);
  }

  get differences() {
    return this.book.options.filter(
      ({ key }) => !isSame(this.rules[key], this.ruleSet.options[key]),
    );
  }

  /** The ranks in the deck, from low to high. */
  get ranks() {
    return this.verdict?.ok ? this.verdict.ranks : String(this.rules.card_order);
  }

  get errors() {
    return this.verdict?.ok === false ? this.verdict.errors : [];
  }

  /** Rules that were changed since they were named must not pass for the original. */
  get name() {
    const { name = "" } = this.rules;
    const mark = say("ruleset.edited", { name: "" });
    const isMarked = !name || name.endsWith(mark) || isSame(this.rules, this.loaded);
    return isMarked ? name : name.slice(0, MAX_NAME - mark.length) + mark;
  }

  /** The shortest rules file that means these rules. @returns {RulesFile} */
  get brief() {
    return {
      base: this.rules.base,
      ...(this.name && { name: this.name }),
      ...Object.fromEntries(this.differences.map(({ key }) => [key, this.rules[key]])),
    };
  }

  /** @param {RulesFile} rules */
  load(rules) {
    this.loaded = this.#inFull(rules);
    this.#restore(this.loaded);
  }

  /** Loads other rules, and offers back any edits that they replace. @param {RulesFile} rules */
  startOver(rules) {
    const [edited, loaded] = [this.rules, this.loaded];
    const hadEdits = this.differences.length > 0 && !isSaved(this.brief);
    if (isSame(this.#inFull(rules), edited)) return;
    this.load(rules);
    if (!hadEdits) return;
    this.offerUndo(t("form.replaced"), () => {
      this.loaded = loaded;
      this.#restore(edited);
    });
  }

  /** @param {Options} options @param {boolean} [isInView] whether `adjustment` shows beside the control */
  change(options, isInView = false) {
    this.#isInView = isInView;
    const keys = Object.keys(options);
    // Second thoughts about a choice also take back what it needed.
    const before = isSame(keys, this.adjustment?.by) ? this.adjustment?.before : {};
    if (this.adjustment) this.#withdrawUndo();
    this.#chosen = [...new Set([...this.#chosen, ...keys])];
    this.#update({ ...this.rules, ...before, ...options });
  }

  /** @param {string[]} keys */
  reset(keys) {
    this.change(Object.fromEntries(keys.map((key) => [key, this.ruleSet.options[key]])));
  }

  /** @param {Options} options */
  includes(options) {
    return Object.entries(options).every(([key, value]) => isSame(this.rules[key], value));
  }

  /** Asks the server now, and tells whether the rules can be played. */
  async check() {
    const { rules } = this;
    const verdict = await checkRules({ rules: this.brief, chosen: this.#chosen });
    if (rules === this.rules) this.#accept(verdict);
    return verdict.ok;
  }

  close() {
    this.#checking.abort();
    this.#withdrawUndo();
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

  /** @param {RulesFile} rules */
  #ruleSetOf({ base }) {
    return this.book.rule_sets.find(({ name }) => name === base) ?? this.book.rule_sets[0];
  }

  /** @param {RulesFile} rules @returns {RulesFile} */
  #inFull(rules) {
    const { name, options } = this.#ruleSetOf(rules);
    return { ...options, name: "", ...rules, base: name };
  }

  /** @param {RulesFile} rules */
  #restore(rules) {
    this.#chosen = [];
    this.#update(rules);
  }

  /** @param {RulesFile} rules */
  #update(rules) {
    this.rules = rules;
    this.study = this.adjustment = null;
    this.onChange();
    this.#startCheck();
    redraw();
  }

  #startCheck() {
    const fail = (/** @type {Error} */ { message }) => {
      this.failure = message;
      redraw();
    };
    this.#checking.abort();
    this.#checking = new AbortController();
    void keepTrying(() => this.check(), fail, this.#checking.signal);
  }

  /** @param {RulesVerdict} verdict */
  #accept(verdict) {
    const before = this.verdict?.ok ? this.verdict.rules : null;
    [this.verdict, this.failure] = [verdict, ""];
    if (!verdict.ok) announce(verdict.errors[0].text);
    else {
      if (Object.keys(verdict.adjusted).length) this.#adjust(verdict.adjusted, before);
      this.#chosen = [];
      this.pack = verdict.pack;
    }
    redraw();
  }

  /** @param {Options} needed @param {RulesFile | null} earlier the last rules that were sound */
  #adjust(needed, earlier) {
    const words = t("form.adjusted", { changes: changesInWords(this.book, needed) });
    const before = Object.fromEntries(Object.keys(needed).map((key) => [key, this.rules[key]]));
    this.adjustment = { by: this.#chosen, before, words };
    this.rules = { ...this.rules, ...needed };
    this.onChange();
    if (!earlier || this.#isInView) return announce(words);
    this.offerUndo(words, () =>
      this.#restore(this.#inFull({ ...earlier, name: this.rules.name ?? "" })),
    );
  }

  /** @param {string} text @param {() => void} undo */
  offerUndo(text, undo) {
    this.#withdrawUndo();
    this.#withdrawUndo = offerUndo(text, undo);
  }
}
