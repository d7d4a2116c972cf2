// The table's menu, and the sheets that it opens.

import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { prefs, remember } from "../core/prefs.js";
import { confirmFirst, openSheet } from "../core/screen.js";
import { rulesName, t } from "../core/words.js";
import { rulesInFull } from "../rules/card.js";
import { printRules } from "../rules/printing.js";
import { askName } from "../screens/name.js";
import { openSettings } from "../screens/settings.js";
import { tableSettings } from "./hosting.js";
import { invite } from "./invite.js";
import { addBotButton, memberList } from "./members.js";
import { logLines } from "./narration.js";
import { noteButton } from "./notes.js";

/** @typedef {import("./session.js").Session} Session */

/** @param {Session} session */
export async function editRules(session) {
  const { rules, table } = session.state;
  const players = table.members.filter((member) => member.role !== "spectator").length;
  await (
    await import("../rules/form.js")
  ).openRulesForm(rules.options, players, async (chosen) => {
    await session.ask("set_rules", { rules: chosen });
    remember({ rules: chosen });
  });
}

/** @param {Session} session */
export function openRules(session) {
  const keep = async () =>
    (await import("../rules/sharing.js")).openKeep(session.state.rules.options);
  openSheet({
    name: "summary",
    title: () => rulesName(session.state.rules.label),
    body: () => rulesInFull(session.state.rules),
    footer: () => [
      noteButton(session),
      button(t("rules.print"), () => printRules(session.state.rules.options), { picture: "print" }),
      button(t("rules.keep"), keep, { picture: "save" }),
    ],
  });
}

/** @param {Session} session */
export function openLog(session) {
  const body = () => {
    const { events, game, you } = session.state;
    return (
      game &&
      h("div.from-bottom", null, h("ol.log", null, logLines(events, game.players, you.player)))
    );
  };
  openSheet({ name: "log", title: () => t("log"), body });
}

/** @param {Session} session */
export function openPlayers(session) {
  openSheet({
    name: "players",
    title: () => t("players"),
    body: () => memberList(session),
    footer: () => addBotButton(session),
  });
}

/** @param {Session} session */
export async function endMatch(session) {
  if (await confirmFirst(t("end"), t("end.help"), t("end"))) await session.ask("end");
}

/** @param {Session} session */
async function leave(session) {
  if (session.state.mine && !(await confirmFirst(t("leave"), t("leave.help"), t("leave")))) return;
  await session.ask("leave");
  location.hash = "#/";
}

/** @param {Session} session */
export async function sitDown(session) {
  if (session.me || prefs.name || (await askName()))
    await session.ask("join", { name: session.me?.name ?? prefs.name });
}

/** @param {Session} session */
export function openMenu(session) {
  /** @param {string} key @param {import("../art/icons.js").IconName} picture @param {() => unknown} action */
  const item = (key, picture, action) => {
    const choose = () => {
      close();
      return action();
    };
    return button(t(key), choose, { look: "tile", picture });
  };
  const sheet = (/** @type {string} */ key, /** @type {() => Child} */ body) => () =>
    openSheet({ name: key, title: () => t(key), body });
  const rename = async () =>
    (await askName()) &&
    session.ask("join", { name: prefs.name, watch: session.me?.role === "spectator" });
  const body = () => {
    const { table, you, game, mine } = session.state;
    const { me } = session;
    const isLive = table.stage === "playing" || table.stage === "between";
    return h(
      "div.tiles",
      null,
      game && [
        item(
          "invite",
          "link",
          sheet("invite", () => invite(session)),
        ),
        item("players", "friends", () => openPlayers(session)),
        item(
          "table-settings",
          "clock",
          sheet("table-settings", () => tableSettings(session)),
        ),
        item("rounds", "chart", async () =>
          (await import("../screens/history.js")).openRounds(table.match ?? "", you.player),
        ),
      ],
      item("settings", "settings", openSettings),
      me && item("rename", "laugh", rename),
      me &&
        item("carry", "phone", async () =>
          (await import("../screens/carry.js")).offerSeat(table.code),
        ),
      (!me || me.role === "spectator") && item("sit", "cards", () => sitDown(session)),
      mine &&
        isLive &&
        !me?.is_covered &&
        item("away", "bot", () => session.ask("away", { is_away: true })),
      you.is_host &&
        isLive && [
          item(table.is_paused ? "unpause" : "pause", table.is_paused ? "play" : "pause", () =>
            session.ask("pause", { is_paused: !table.is_paused }),
          ),
          item("end", "close", () => endMatch(session)),
        ],
      me && item("leave", "leave", () => leave(session)),
      item("home", "back", () => (location.hash = "#/")),
    );
  };
  const close = openSheet({ name: "menu", title: () => t("menu"), body });
}
