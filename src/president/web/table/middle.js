// What takes the pile's place: the exchange, a choice of rank, a pause.

import { cardElement } from "../art/cards.js";
import { icon } from "../art/icons.js";
import { suitSign } from "../art/marks.js";
import { button } from "../core/controls.js";
import { h, range } from "../core/dom.js";
import { cardName, rankLetter, say, t } from "../core/words.js";
import { chips } from "./narration.js";

/** More cards than this, such as a whole hand, are only counted. */
const MOST_SHOWN = 4;

/** Who put a card in the middle. @param {GameEvent[]} events @param {string} card */
const layerOf = (events, card) =>
  events
    .flatMap((event) => (event.type === "lay" && event.cards.includes(card) ? [event.player] : []))
    .pop();

/** The cards that lie face up, to be taken. @param {import("./director.js").Moment} moment @param {import("./turn.js").Turn} [turn] */
export function pool({ game, events }, turn) {
  const offered = (/** @type {string} */ card, /** @type {number} */ place) => {
    const layer = layerOf(events, card);
    const content = [cardElement(card), layer !== undefined && h("bdi", null, game.players[layer])];
    const about = { "data-key": `${place} ${card}`, "aria-label": cardName(card) };
    if (turn?.decision !== "take") return h("span", { ...about, role: "img" }, content);
    const onclick = () => turn.pickFromPool(place);
    return h(
      "button.pick",
      { ...about, "aria-pressed": turn.taking.includes(place), onclick },
      content,
    );
  };
  const cards = (turn?.pool ?? game.pool).map(offered);
  if (game.partner !== null) {
    const label = t("pool.hand", { who: game.players[game.partner] });
    return h("div.pool.whole-hand", { role: "group", "aria-label": label }, cards);
  }
  return h(
    "div.exchange",
    null,
    h("h2", null, t("exchange")),
    h("div.pool", { role: "group", "aria-label": t("pool") }, cards),
  );
}

/** Who gives what to whom, until the first card is played. @param {import("./director.js").Moment} moment @param {number | null} me */
export function exchange({ game, events }, me) {
  if (events.some(({ type }) => type === "play")) return null;
  const gifts = events.flatMap((event, at) => {
    if (event.type !== "take") return event.type === "give" ? [event] : [];
    const { player: to, cards } = event;
    const player = layerOf(events.slice(0, at), cards[0]);
    return player === undefined ? [] : [{ player, to, cards, count: cards.length }];
  });
  const aside = events[0]?.type === "round" ? events[0].aside : [];
  const taker = events.flatMap((event) =>
    event.type === "take" && aside.includes(event.cards[0]) ? [event.player] : [],
  )[0];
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
    line(
      gift.player,
      gift.to,
      gift.count > MOST_SHOWN
        ? h("span", null, say("card.count", { count: gift.count }))
        : gift.cards.length
          ? chips(gift.cards)
          : backs(gift.count),
    ),
  );
  if (game.waiting_for === "give" && game.turn !== null && game.partner !== null)
    lines.push(line(game.turn, game.partner, h("span", null, "…")));
  if (game.waiting_for === "take" && game.turn !== null && game.partner !== null)
    lines.push(line(game.partner, game.turn, h("span", null, "…")));
  if (!lines.length && !aside.length) return null;
  return h(
    "div.exchange",
    null,
    lines.length > 0 && [h("h2", null, t("exchange")), h("ul", null, lines)],
    aside.length > 0 &&
      h(
        "p",
        null,
        taker === undefined
          ? t("aside")
          : t(taker === me ? "odd-card.you" : "odd-card", {
              who: game.players[taker],
              count: aside.length,
            }),
        " ",
        chips(aside),
      ),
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
