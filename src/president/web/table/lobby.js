// Before the deal: the door that a newcomer knocks at, and the lobby.

import { sitting } from "../art/chairs.js";
import { icon } from "../art/icons.js";
import { button, iconButton, pageHead, textForm } from "../core/controls.js";
import { h } from "../core/dom.js";
import { prefs, remember } from "../core/prefs.js";
import { listed, rulesName, t } from "../core/words.js";
import { nameField } from "../screens/name.js";
import { openSettings } from "../screens/settings.js";
import { chatButton } from "./chat.js";
import { tableSettings } from "./hosting.js";
import { invite } from "./invite.js";
import { editRules, openMenu, openRules } from "./menu.js";
import { addBotButton, memberList } from "./members.js";

/** @typedef {import("./session.js").Session} Session */

/** @param {Session} session */
function rulesPanel(session) {
  const { rules, you } = session.state;
  const changes = Object.keys(rules.differences).length;
  return h(
    "section.panel.lobby-rules",
    null,
    h(
      "h2",
      null,
      rulesName(rules.options),
      changes > 0 && h("span.tag", null, t("rules.changes", { count: changes })),
    ),
    h(
      "ul.summary",
      null,
      rules.summary.slice(0, 3).map((line) => h("li", null, line)),
    ),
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
  const seated = table.members.filter((member) => member.role !== "spectator").length;
  const start = you.is_host
    ? [
        h("p", null, seatingProblem(session.state)),
        button(t("start"), () => session.ask("start"), {
          look: "primary large",
          picture: "cards",
          disabled: !table.can_start,
        }),
      ]
    : h("p", null, t("lobby.waiting", { who: session.member(table.host)?.name ?? "" }));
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
          h("h2", null, t("players"), h("span.tag", null, seated)),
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

/** @param {Session} session */
export function door(session) {
  const { table, you, rules } = session.state;
  /** @param {string} type @param {object} [fields] */
  const enter = async (type, fields) => {
    const field = /** @type {HTMLInputElement} */ (document.querySelector(".door input"));
    if (!field.reportValidity()) return;
    remember({ name: field.value.trim() });
    await session.ask(type, { name: prefs.name, ...fields });
  };
  const seated = table.members.filter((member) => member.role !== "spectator");
  const takeOver = (/** @type {number} */ member) =>
    button(
      t("take", { who: session.member(member)?.name ?? "" }),
      () => enter("take", { member }),
      { picture: "bot" },
    );
  return h(
    "div.page.door",
    null,
    pageHead(t("name"), iconButton("settings", t("settings"), openSettings)),
    h(
      "section.panel",
      null,
      h(
        "div.crowd",
        null,
        seated
          .slice(0, 5)
          .map(({ name, bot, player }, index) =>
            sitting({ name, isBot: Boolean(bot), number: player ?? index, title: null }),
          ),
      ),
      h("h2", null, t("door", { who: session.member(table.host)?.name ?? "" })),
      h("p.muted", null, `${rulesName(rules.options)} · ${listed(seated.map(({ name }) => name))}`),
      textForm(
        nameField(session.info),
        h("button.button.primary", { type: "submit" }, t("sit")),
        () => enter("join"),
      ),
      table.stage === "playing" && h("p.muted", null, t("door.late")),
      you.can_take.map(takeOver),
      h(
        "div.buttons",
        null,
        button(t("watch"), () => enter("join", { watch: true }), { look: "quiet", picture: "eye" }),
        h("a.button.quiet", { href: `#/tv/${table.code}` }, icon("screen"), t("tv")),
      ),
    ),
  );
}
