// "How do you play it?": a few pictured questions, for people who know their rules by no name.

import { call } from "../core/api.js";
import { button, once, singleTap } from "../core/controls.js";
import { h, range } from "../core/dom.js";
import { prefs } from "../core/prefs.js";
import { foreground, openSheet, redraw } from "../core/screen.js";
import { rulesName, say, t } from "../core/words.js";
import { bullets, rulesInBrief, unusualRules } from "./card.js";
import { picture } from "./picture.js";
import { briefOf } from "./sharing.js";

/** Kept for the visit, so that closing the sheet costs no answer. @type {[string, string | null][]} */
let answers = [];

/** @param {typeof answers} given @returns {Promise<Inquiry>} */
const ask = (given) =>
  call("POST", "rules/questions", { answers: Object.fromEntries(given), polite: prefs.isPolite });

/** @param {Question} question @param {number} most @param {(answer: string | null) => unknown} reply */
function asking({ id, text, picture: heaps, choices }, most, reply) {
  const choice = (/** @type {Question["choices"][0]} */ { answer, label }) =>
    h(
      "button.button.answer",
      { "data-answer": answer, onclick: singleTap(() => reply(answer)) },
      label,
    );
  const step = t("questions.step", { number: answers.length + 1, most });
  return h(
    "div.question",
    { "data-key": id },
    h(
      "div.steps",
      { role: "img", "aria-label": step },
      range(most).map((index) => h("span", { class: index <= answers.length && "reached" })),
    ),
    h("h3", { tabindex: -1 }, text),
    picture(heaps),
    h("div.answers", null, choices.map(choice)),
  );
}

/** @param {SoundRules & {unmet: string[]}} found */
function finding(found) {
  const { base, variant } = found.label;
  return h(
    "div.question.finding",
    { "data-key": "finding" },
    h("p.muted", null, t(found.label.is_edited ? "questions.nearest" : "questions.exactly")),
    h("h3", { tabindex: -1 }, rulesName({ base, variant })),
    h("p.muted", null, say(`ruleset.${base}.tradition`)),
    unusualRules(found),
    found.unmet.length > 0 && h("div.note", null, t("questions.unmet"), bullets(found.unmet)),
    rulesInBrief({ ...found, unusual: [] }),
  );
}

/** @param {(rules: RulesFile, done: () => void) => Child} offers the buttons that take up the rules found */
export async function openQuestions(offers) {
  let inquiry = await ask(answers);
  const goTo = (/** @type {typeof answers} */ given) =>
    once("question", async () => {
      inquiry = await ask(given);
      answers = given;
      redraw();
      foreground().querySelector("h3")?.focus();
    });
  const done = () => {
    answers = [];
    close();
  };
  const reply = (/** @type {string | null} */ answer) =>
    "question" in inquiry && goTo([...answers, [inquiry.question.id, answer]]);
  const previous = () =>
    button(t("questions.previous"), () => goTo(answers.slice(0, -1)), {
      look: "quiet",
      picture: "back",
      disabled: !answers.length,
      repeats: true,
    });
  const close = openSheet({
    name: "questions",
    title: () => t("questions"),
    body: () =>
      "question" in inquiry
        ? asking(inquiry.question, inquiry.most, reply)
        : [
            finding(inquiry),
            h(
              "div.buttons",
              null,
              previous(),
              button(t("questions.again"), () => goTo([]), { look: "quiet", picture: "undo" }),
            ),
          ],
    footer: () =>
      "question" in inquiry
        ? [previous(), button(t("questions.unsure"), () => reply(null), { look: "quiet" })]
        : offers(briefOf(inquiry), done),
  });
}
