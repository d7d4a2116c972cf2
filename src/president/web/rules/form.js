// The rules form: a rule set to start from, its variants, then any option.

import { icon } from "../art/icons.js";
import { ruleBook } from "../core/api.js";
import { button, iconButton, toggle, working } from "../core/controls.js";
import { fieldOf, h } from "../core/dom.js";
import { prefs, remember } from "../core/prefs.js";
import { openSheet, redraw } from "../core/screen.js";
import { say, sayPhrase, t } from "../core/words.js";
import { Draft } from "./draft.js";
import { CONTROLS, valueInWords } from "./fields.js";
import { openKeep, pickRulesFile } from "./sharing.js";

/** Lower case with no accents, for searching. @param {string} text */
const plain = (text) =>
  text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("_", " ").toLowerCase();

/** @param {Draft} draft */
function startingPoints(draft) {
  const ruleSet = (/** @type {{name: string}} */ { name }) =>
    h(
      "button.rule-set",
      {
        "data-key": name,
        "aria-pressed": name === draft.rules.base,
        onclick: () => draft.load({ base: name }),
      },
      h("strong", null, say(`ruleset.${name}.label`)),
      h("small", null, say(`ruleset.${name}.tradition`)),
    );
  const saved = (/** @type {RulesFile} */ rules) => {
    const forget = () => {
      remember({ savedRules: prefs.savedRules.filter(({ name }) => name !== rules.name) });
      redraw();
    };
    return h(
      "li.saved",
      null,
      button(rules.name ?? "", () => draft.load(rules), { look: "small", picture: "save" }),
      iconButton("close", t("rules.forget", { name: rules.name ?? "" }), forget),
    );
  };
  const variant = (/** @type {RuleBook["variants"][0]} */ { name, options }) =>
    toggle(
      say(`variant.${name}.label`),
      draft.includes(options),
      (isOn) => (isOn ? draft.change(options) : draft.reset(Object.keys(options))),
      say(`variant.${name}.help`),
    );
  const variants = draft.book.variants.filter(({ base }) => base === draft.rules.base);
  return h(
    "section.starting-points",
    null,
    h("h3", null, t("form.start")),
    h("div.rule-sets", null, draft.book.rule_sets.map(ruleSet)),
    h("p.muted", null, say(`ruleset.${draft.rules.base}.help`)),
    prefs.savedRules.length > 0 &&
      h("ul.buttons", { "aria-label": t("form.saved") }, prefs.savedRules.map(saved)),
    variants.length > 0 && [h("h3", null, t("form.variants")), variants.map(variant)],
  );
}

/** @param {Draft} draft @param {RuleOption} option */
function optionRow(draft, option) {
  const { key } = option;
  const label = say(`option.${key}.label`);
  const alphabet = (/** @type {string} */ of) => [
    ...(draft.book.options.find((each) => each.key === of)?.alphabet ?? ""),
  ];
  const field = {
    option,
    label,
    value: draft.rules[key],
    change: (/** @type {OptionValue} */ value) => draft.change({ [key]: value }),
    ranks: alphabet("card_order"),
    suits: alphabet("suit_order"),
  };
  return h(
    "div.option",
    {
      "data-key": key,
      "data-option": key,
      class: `${option.kind}-option ${draft.differences.includes(option) ? "changed" : ""}`,
    },
    h("h4", null, label),
    h("div.control", null, CONTROLS[option.kind]?.(field)),
    h("p", null, say(`option.${key}.help`), " ", h("em", null, say(`option.${key}.example`))),
    draft.errors
      .filter((error) => error.options?.includes(key))
      .map(({ text }) => h("p.conflict", null, icon("warning"), text)),
  );
}

/** @param {Draft} draft @param {string} query */
function optionList(draft, query) {
  const { options, groups } = draft.book;
  const words = plain(query).split(/\s+/).filter(Boolean);
  if (words.length) {
    const textOf = (/** @type {RuleOption} */ option) =>
      plain(
        [
          option.key,
          ...["label", "help", "example"].map((part) => say(`option.${option.key}.${part}`)),
          ...option.words.map((word) => valueInWords(option, word)),
        ].join(" "),
      );
    const isInLabel = (/** @type {RuleOption} */ { key }) =>
      Number(plain(say(`option.${key}.label`)).includes(words[0]));
    const found = options
      .filter((option) => words.every((word) => textOf(option).includes(word)))
      .sort((one, other) => isInLabel(other) - isInLabel(one));
    return [
      h(
        "p.muted",
        { role: "status" },
        found.length ? t("form.found", { count: found.length }) : t("form.nothing"),
      ),
      found.map((option) => optionRow(draft, option)),
    ];
  }
  return groups.map((group) => {
    const changes = draft.differences.filter((option) => option.group === group).length;
    const heading = h(
      "summary",
      null,
      say(`group.${group}`),
      changes > 0 && h("span.tag", null, t("rules.changes", { count: changes })),
    );
    return h(
      "details.group",
      { "data-key": group },
      heading,
      options.filter((option) => option.group === group).map((option) => optionRow(draft, option)),
    );
  });
}

/** @param {Draft} draft @param {number} seated */
function rulesLab(draft, seated) {
  const { study, verdict } = draft;
  if (!verdict?.ok) return null;
  const players =
    [seated, draft.ruleSet.players].find((count) => verdict.player_counts.includes(count)) ??
    verdict.player_counts[0];
  if (study === null) return button(t("lab"), () => draft.measure(players), { picture: "chart" });
  if (typeof study === "number") return working(say("coach.study.working"), study);
  return h(
    "div.verdict.lab",
    null,
    h("p.lead", null, sayPhrase(study.headline)),
    h("small", null, sayPhrase(study.method)),
  );
}

/** @param {Draft} draft @param {number} seated */
function outcome(draft, seated) {
  const { differences, verdict } = draft;
  const difference = (/** @type {RuleOption} */ option) => {
    const label = say(`option.${option.key}.label`);
    const [now, was] = [draft.rules, draft.ruleSet.options].map((rules) =>
      valueInWords(option, rules[option.key]),
    );
    return h(
      "li.row",
      null,
      h("span.caption", null, label, h("small", null, t("form.instead", { now, was }))),
      iconButton("undo", t("form.reset", { label }), () => draft.reset([option.key])),
    );
  };
  const name = say(`ruleset.${draft.rules.base}.label`);
  return h(
    "section.outcome",
    null,
    h("h3", null, t("form.differences", { name })),
    differences.length
      ? h("ul.rows.differences", null, differences.map(difference))
      : h("p.muted", null, t("form.same")),
    verdict?.ok &&
      h(
        "details",
        null,
        h("summary", null, t("form.summary")),
        h(
          "ul.summary",
          null,
          verdict.summary.map((line) => h("li", null, line)),
        ),
      ),
    rulesLab(draft, seated),
    h(
      "div.buttons",
      null,
      button(
        t("rules.keep"),
        () => openKeep(draft.brief, (named) => draft.change({ name: named })),
        { picture: "save", disabled: !verdict?.ok },
      ),
      button(t("rules.load"), () => pickRulesFile((rules) => draft.load(rules)), {
        picture: "upload",
      }),
    ),
  );
}

/** @param {RulesFile} rules @param {number} seated how many are to play @param {(rules: RulesFile) => Promise<unknown>} use */
export async function openRulesForm(rules, seated, use) {
  const draft = new Draft(await ruleBook(), rules);
  let query = "";
  const oninput = (/** @type {Event} */ event) => {
    query = fieldOf(event).value;
    redraw();
  };
  const submit = async () => {
    await draft.checked;
    if (!draft.verdict?.ok) return;
    await use(draft.brief);
    close();
  };
  const close = openSheet({
    name: "form",
    title: () => draft.rules.name || t("rules"),
    body: () => [
      startingPoints(draft),
      h(
        "section.options",
        null,
        h("h3", null, t("form.options")),
        h("input", {
          type: "search",
          placeholder: t("form.search"),
          "aria-label": t("form.search"),
          oninput,
        }),
        optionList(draft, query),
      ),
      outcome(draft, seated),
    ],
    footer: () => [
      draft.errors.length
        ? h("p.conflict", null, icon("warning"), draft.errors[0].text)
        : draft.differences.length > 0 &&
          h("span.tag", null, t("rules.changes", { count: draft.differences.length })),
      button(t("form.use"), submit, { look: "primary", disabled: draft.errors.length > 0 }),
    ],
  });
}
