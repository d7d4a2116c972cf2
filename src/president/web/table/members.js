// Who is at the table, and what the host may do about them.

import { sitting } from "../art/chairs.js";
import { button, rowButton, select } from "../core/controls.js";
import { h } from "../core/dom.js";
import { prefs, remember } from "../core/prefs.js";
import { confirmFirst, redraw } from "../core/screen.js";
import { say, t } from "../core/words.js";
import { botChoices } from "../screens/solo.js";

/** @typedef {import("./session.js").Session} Session */

/** @param {Session} session @param {Member} member */
export function muteButton(session, { id, name }) {
  const key = session.muteKey(id);
  const isMuted = session.isMuted(id);
  const change = () => {
    remember({
      muted: isMuted
        ? prefs.muted.filter((each) => each !== key)
        : [...prefs.muted, key].slice(-100),
    });
    redraw();
  };
  return rowButton("mute", t("mute", { who: name }), change, {
    "aria-pressed": isMuted,
  });
}

/** @param {Session} session @param {Member} member */
function remarks({ state, me }, member) {
  return [
    member === me && t("you"),
    member.id === state.table.host && t("host"),
    member.bot && !state.you.is_host && say(`bot.${member.bot}.label`),
    member.role !== "player" && t(`role.${member.role}`),
    !member.bot && (!member.is_connected || member.is_covered) && t("seat.away"),
    member.is_leaving && t("leaving"),
  ].filter(Boolean);
}

/** @param {Session} session @param {Member} member */
async function remove(session, { id, name, bot }) {
  if (bot || (await confirmFirst(t("remove", { who: name }), t("remove.help"), t("remove.yes"))))
    await session.ask("remove", { member: id });
}

/** @param {Session} session @param {Member} member @param {number} index */
function memberRow(session, member, index) {
  const { you, game } = session.state;
  const { id, name, bot, player } = member;
  const isOther = member !== session.me;
  const setLevel = (/** @type {string} */ level) =>
    session.ask("set_bot", { member: id, bot: level });
  return h(
    "li.row.member",
    { "data-key": id },
    sitting({
      name,
      isBot: Boolean(bot),
      number: player ?? index,
      title: player === null ? null : (game?.titles[player] ?? null),
    }),
    h(
      "span.caption",
      null,
      h("bdi", null, name),
      h("small", null, remarks(session, member).join(" · ")),
    ),
    you.can_take.includes(id) &&
      session.me &&
      button(t("take.short"), () => session.ask("take", { member: id }), { look: "small" }),
    bot &&
      you.is_host &&
      select(botChoices(session.info), bot, setLevel, {
        "aria-label": t("level-of", { who: name }),
      }),
    !bot && isOther && muteButton(session, member),
    !bot &&
      isOther &&
      you.is_host &&
      rowButton("crown", t("make-host", { who: name }), () =>
        session.ask("make_host", { member: id }),
      ),
    isOther &&
      you.is_host &&
      !member.is_leaving &&
      rowButton("close", t("remove", { who: name }), () => remove(session, member)),
  );
}

/** @param {Session} session */
export const memberList = (session) =>
  h(
    "ul.rows",
    null,
    session.state.table.members.map((member, index) => memberRow(session, member, index)),
  );

/** @param {Session} session */
export function addBotButton(session) {
  const { table, you } = session.state;
  const bot = table.members.filter((member) => member.bot).pop()?.bot ?? session.info.default_bot;
  return (
    you.is_host &&
    button(t("add-bot"), () => session.ask("add_bot", { bot }), { picture: "plus", repeats: true })
  );
}
