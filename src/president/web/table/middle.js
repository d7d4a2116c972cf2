// What takes the pile's place: the exchange, a choice of rank, a pause.

import { cardElement } from "../art/cards.js";
import { icon } from "../art/icons.js";
import { suitSign } from "../art/marks.js";
import { button } from "../core/controls.js";
import { h, range } from "../core/dom.js";
import { rankLetter, say, t } from "../core/words.js";
import { chips } from "./narration.js";

/** Who gives what to whom, until the first card is played. @param {import("./director.js").Moment} moment @param {number | null} me */
export function exchange({ game, events }, me) {
  if (events.some(({ type }) => type === "play")) return null;
  const gifts = events.flatMap((event) => (event.type === "give" ? [event] : []));
  const aside = events[0]?.type === "round" ? events[0].aside : [];
  /** @param {number} from @param {number} to @param {Child} what */
  const line = (from, to, what) =>
    h(
      "li",
      { class: (from === me || to === me) && "own" },
      h("bdi", null, from === me ? t("you") : game.players[from]),
      icon("next"),
      h("span.unseen", null, t("exchange.to")),
      h("bdi", null, to === me ? t("exchange.to-you") : game.players[to]),
      what,
    );
  const backs = (/** @type {number} */ count) =>
    h(
      "span.backs",
      { role: "img", "aria-label": say("card.count", { count }) },
      range(count).map(() => cardElement(null)),
    );
  const lines = gifts.map((gift) =>
    line(gift.player, gift.to, gift.cards.length ? chips(gift.cards) : backs(gift.count)),
  );
  if (game.waiting_for === "give" && game.turn !== null && game.partner !== null)
    lines.push(line(game.turn, game.partner, h("span", null, "…")));
  if (!lines.length && !aside.length) return null;
  return h(
    "div.exchange",
    null,
    lines.length > 0 && [h("h2", null, t("exchange")), h("ul", null, lines)],
    aside.length > 0 && h("p", null, t("aside"), " ", chips(aside)),
  );
}

/** @param {import("./turn.js").Turn} turn */
export function rankPicker(turn) {
  const ranks = turn.mine?.moves.flatMap(({ rank }) => (rank ? [rank] : [])) ?? [];
  const key = (/** @type {string} */ rank) =>
    h(
      "button.key",
      {
        "data-key": rank,
        "aria-pressed": rank === turn.rank,
        "aria-label": say(`rank-name.${rank}`, { count: 1 }),
        onclick: () => turn.pick(rank),
      },
      rank === "X" ? suitSign("X") : rankLetter(rank),
    );
  return h("div.rank-picker", { role: "group", "aria-label": t("pick-rank") }, ranks.map(key));
}

/** @param {import("./session.js").Session} session */
export function paused(session) {
  const resume =
    session.state.you.is_host &&
    button(t("unpause"), () => session.ask("pause", { is_paused: false }), {
      look: "primary",
      picture: "play",
    });
  return h("div.paused", null, h("h2", null, t("paused")), resume);
}
