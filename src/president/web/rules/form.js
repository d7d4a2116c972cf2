// The rules form: a rule set to start from, its variants, then any option.

import { icon } from "../art/icons.js";
import { ruleBook } from "../core/api.js";
import { button, rowButton, toggle, working } from "../core/controls.js";
import { fieldOf, h } from "../core/dom.js";
import { offerUndo } from "../core/notices.js";
import { prefs, remember } from "../core/prefs.js";
import { openSheet, redraw, screenSignal } from "../core/screen.js";
import { rulesName, say, sayPhrase, t } from "../core/words.js";
import { rulesInFull } from "./card.js";
import { Draft } from "./draft.js";
import { optionList } from "./option-list.js";
import { printRules } from "./printing.js";
import { openQuestions } from "./questions.js";
import { forget, isSame } from "./saved.js";
import { openKeep, pickRulesFile } from "./sharing.js";
import { changesInWords, optionLabel, valueInWords } from "./wording.js";

let withdrawWayBack = () => {};

/** @param {Draft} draft @param {() => unknown} findByAsking */
function startingPoints(draft, findByAsking) {
  const ruleSet = (/** @type {{name: string}} */ { name }) =>
    h(
      "button.rule-set",
      {
        "data-key": name,
        "aria-pressed": name === draft.rules.base,
        onclick: () => name !== draft.rules.base && draft.startOver({ base: name }),
      },
      h("strong", null, say(`ruleset.${name}.label`)),
      h("small", null, say(`ruleset.${name}.tradition`)),
    );
  const saved = (/** @type {RulesFile} */ rules) =>
    h(
      "li.saved",
      { "data-key": rules.name },
      button(rules.name ?? "", () => draft.startOver(rules), { look: "small", picture: "save" }),
      rowButton("close", t("rules.forget", { name: rules.name ?? "" }), () => forget(rules)),
    );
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
    button(t("questions"), findByAsking, { look: "ask", picture: "hint" }),
    h("h3", null, t("form.start")),
    h("div.rule-sets", null, draft.book.rule_sets.map(ruleSet)),
    h("p.muted", null, say(`ruleset.${draft.rules.base}.help`)),
    prefs.savedRules.length > 0 &&
      h("ul.buttons", { "aria-label": t("form.saved") }, prefs.savedRules.map(saved)),
    variants.length > 0 && [h("h3", null, t("form.variants")), variants.map(variant)],
  );
}

/** @param {Draft} draft @param {number} seated */
function rulesLab(draft, seated) {
  const { study, verdict } = draft;
  if (!verdict?.ok) return null;
  const players = verdict.player_counts.includes(seated) ? seated : verdict.usual_players;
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
    const label = optionLabel(option.key);
    const [now, was] = [draft.rules, draft.ruleSet.options].map((rules) =>
      valueInWords(option, rules[option.key]),
    );
    return h(
      "li.row",
      null,
      h(
        "span.caption",
        null,
        label,
        h("small", null, t("form.instead", { now, was })),
        verdict?.ok && verdict.idle[option.key] && h("small.idle", null, verdict.idle[option.key]),
      ),
      rowButton("undo", t("form.reset", { label }), () => draft.reset([option.key])),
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
    verdict?.ok && h("details", null, h("summary", null, t("form.summary")), rulesInFull(verdict)),
    rulesLab(draft, seated),
    h(
      "div.buttons",
      null,
      button(t("rules.keep"), () => openKeep(draft.brief, (named) => draft.load(named)), {
        picture: "save",
        disabled: !verdict?.ok,
      }),
      button(t("rules.print"), () => printRules(draft.brief), {
        picture: "print",
        disabled: !verdict?.ok,
      }),
      button(t("rules.load"), () => pickRulesFile((rules) => draft.startOver(rules)), {
        picture: "upload",
      }),
    ),
  );
}

/** What these rules lack for everyone who is waiting to play. @param {Draft} draft @param {number} seated */
function seatingOffer(draft, seated) {
  const changes = (draft.verdict?.ok && draft.verdict.seatings[seated]) || {};
  return (
    Object.keys(changes).length > 0 &&
    h(
      "div.offer",
      null,
      h(
        "p",
        null,
        t("players.need", { count: seated, changes: changesInWords(draft.book, changes) }),
      ),
      button(t("form.set"), () => draft.change(changes), { look: "small" }),
    )
  );
}

/** A draft that stores each edit, and goes on from any that were left unused. @param {RulesFile} rules */
async function lastingDraft(rules) {
  const store = () =>
    remember({ draft: isSame(draft.brief, from) ? {} : { from, rules: draft.brief } });
  const draft = new Draft(await ruleBook(), rules, store);
  const from = draft.brief;
  const unused = isSame(prefs.draft.from, from) && prefs.draft.rules;
  if (unused) draft.load(unused);
  return { draft, from, isResumed: Boolean(unused) };
}

/** @param {RulesFile} rules @param {number} seated how many are to play, or 0 @param {(rules: RulesFile) => Promise<unknown>} use */
export async function openRulesForm(rules, seated, use) {
  const { draft, from, isResumed } = await lastingDraft(rules);
  let [query, isUsed] = ["", false];
  const hasEdits = () => !isUsed && !isSame(draft.brief, from);
  const oninput = (/** @type {Event} */ event) => {
    query = fieldOf(event).value;
    redraw();
  };
  const submit = async () => {
    if (!(await draft.check())) return;
    await use(draft.brief);
    isUsed = true;
    remember({ draft: {} });
    close();
  };
  const findByAsking = () =>
    openQuestions((found, done) => {
      const take = () => {
        done();
        draft.startOver(found);
      };
      const play = () => {
        take();
        return submit();
      };
      return [
        button(t("questions.adjust"), take),
        button(t("form.use"), play, { look: "primary" }),
      ];
    });
  const screen = screenSignal();
  withdrawWayBack();
  const close = openSheet({
    name: "form",
    title: () =>
      draft.name ||
      (draft.verdict?.ok ? rulesName({ ...draft.verdict.label, name: "" }) : t("rules")),
    onclose() {
      draft.close();
      if (!hasEdits() || screen.aborted) return;
      const reopen = () => openRulesForm(rules, seated, use);
      withdrawWayBack = offerUndo(t("form.unused"), reopen, t("form.go-on"));
    },
    body: () => [
      h(
        "div.offers",
        null,
        isResumed &&
          hasEdits() &&
          h(
            "div.offer",
            null,
            h("p", null, t("form.resumed")),
            button(t("form.discard"), () => draft.startOver(from), { look: "small" }),
          ),
        seatingOffer(draft, seated),
      ),
      startingPoints(draft, findByAsking),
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
      draft.failure || draft.errors.length
        ? h("p.conflict", null, icon("warning"), draft.failure || draft.errors[0].text)
        : draft.differences.length > 0 &&
          h("span.tag", null, t("rules.changes", { count: draft.differences.length })),
      button(t("form.use"), submit, { look: "primary", disabled: draft.errors.length > 0 }),
    ],
  });
}
