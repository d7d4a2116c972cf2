// A game against bots: dealt at one tap, with what the player chose last time.

import { checkRules, openTable, ruleBook, serverInfo } from "../core/api.js";
import { button, choose } from "../core/controls.js";
import { h, range } from "../core/dom.js";
import { prefs, remember } from "../core/prefs.js";
import { openSheet, redraw } from "../core/screen.js";
import { rulesName, say, t } from "../core/words.js";

/**
 * The remembered choices, brought within what the rules and this server allow.
 * @returns {Promise<{info: Info, verdict: RulesVerdict & {ok: true}, players: number, bot: string}>}
 */
async function setup() {
  const [info, book, verdict] = await Promise.all([
    serverInfo(),
    ruleBook(),
    checkRules({ rules: prefs.rules }),
  ]);
  if (!verdict.ok) {
    remember({ rules: { base: book.rule_sets[0].name } });
    return setup();
  }
  const wanted =
    prefs.players || (book.rule_sets.find(({ name }) => name === prefs.rules.base)?.players ?? 0);
  const [players] = [...verdict.player_counts].sort(
    (one, other) => Math.abs(one - wanted) - Math.abs(other - wanted),
  );
  return {
    info,
    verdict,
    players,
    bot: info.bots.includes(prefs.bot) ? prefs.bot : info.default_bot,
  };
}

export async function playNow() {
  const { players, bot } = await setup();
  const settings = prefs.pace ? { pace: prefs.pace } : {};
  await openTable({
    start: true,
    rules: prefs.rules,
    settings,
    bots: range(players - 1).map(() => bot),
  });
}

/** @param {Info} info */
export const botChoices = (info) => info.bots.map((bot) => [bot, say(`bot.${bot}.label`)]);

export async function openSoloSetup() {
  let chosen = await setup();
  /** @param {Parameters<typeof remember>[0]} changes */
  const change = async (changes) => {
    remember(changes);
    chosen = await setup();
    redraw();
  };
  const editRules = async () =>
    (await import("../rules/form.js")).openRulesForm(prefs.rules, chosen.players, (rules) =>
      change({ rules }),
    );
  openSheet({
    name: "solo",
    title: () => t("solo"),
    body: () => [
      h("h3", null, rulesName(prefs.rules)),
      h(
        "ul.summary",
        null,
        chosen.verdict.summary.slice(0, 3).map((line) => h("li", null, line)),
      ),
      button(t("rules.change"), editRules, { picture: "rules" }),
      choose(
        t("players"),
        chosen.verdict.player_counts.map((count) => [`${count}`, `${count}`]),
        `${chosen.players}`,
        (count) => change({ players: +count }),
      ),
      choose(
        t("bot-level"),
        botChoices(chosen.info),
        chosen.bot,
        (bot) => change({ bot }),
        say(`bot.${chosen.bot}.help`),
      ),
    ],
    footer: () => button(t("play-now"), playNow, { look: "primary", picture: "play" }),
  });
}
