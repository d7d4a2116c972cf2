// Before the deal: who is here, the invite, the rules and the settings.

import { button, iconButton, pageHead } from "../core/controls.js";
import { h } from "../core/dom.js";
import { listed, rulesName, t } from "../core/words.js";
import { rulesInBrief } from "../rules/card.js";
import { chatButton } from "./chat.js";
import { tableSettings } from "./hosting.js";
import { invite } from "./invite.js";
import { editRules, openMenu, openRules } from "./menu.js";
import { addBotButton, memberList } from "./members.js";

/** @typedef {import("./session.js").Session} Session */

/** @param {Session} session */
function rulesPanel(session) {
  const { rules, you } = session.state;
  return h(
    "section.panel.lobby-rules",
    null,
    h("h2", null, rulesName(rules.label)),
    rulesInBrief(rules),
    h(
      "div.buttons",
      null,
      you.is_host && button(t("rules.change"), () => editRules(session), { picture: "settings" }),
      button(t("rules.all"), () => openRules(session), { picture: "rules" }),
    ),
  );
}

/** @param {number[]} counts */
function countsInWords(counts) {
  const [low, high] = [counts[0], counts[counts.length - 1]];
  return counts.length > 2 && high - low + 1 === counts.length
    ? t("from-to", { low, high })
    : listed(counts.map(String), "or");
}

/** Why the next deal cannot come, if it cannot. @param {TableState} state */
export const seatingProblem = ({ table, rules }) =>
  !table.can_start && t("lobby.needs", { counts: countsInWords(rules.player_counts) });

/** @param {Session} session */
export function lobby(session) {
  const { table, you } = session.state;
  const start = you.is_host
    ? [
        h("p", null, seatingProblem(session.state)),
        button(t("start"), () => session.ask("start"), {
          look: "primary large",
          picture: "cards",
          disabled: !table.can_start,
        }),
      ]
    : session.host && h("p", null, t("lobby.waiting", { who: session.host.name }));
  return h(
    "div.page.lobby",
    null,
    pageHead(
      t("lobby"),
      session.me && chatButton(session),
      iconButton("menu", t("menu"), () => openMenu(session)),
    ),
    h(
      "div.lobby-panels",
      null,
      h(
        "div.column",
        null,
        h("section.panel.lobby-invite", null, h("h2", null, t("invite")), invite(session)),
        rulesPanel(session),
      ),
      h(
        "div.column",
        null,
        h(
          "section.panel.lobby-members",
          null,
          h("h2", null, t("players"), h("span.tag", null, session.seated.length)),
          memberList(session),
          addBotButton(session),
        ),
        h(
          "section.panel.lobby-settings",
          null,
          h("h2", null, t("table-settings")),
          tableSettings(session),
        ),
      ),
    ),
    h("div.start-bar", null, start),
  );
}
