// The table itself, in play and in a replay: the seats, the middle, and what is in force.

import { CARD_RATIO } from "../art/cards.js";
import { icon } from "../art/icons.js";
import { suitSign } from "../art/marks.js";
import { clamp, h, patch } from "../core/dom.js";
import { cardNames, listed, say, t } from "../core/words.js";
import { seatPlan } from "./geometry.js";
import { spotOf } from "./motion.js";
import { chips } from "./narration.js";
import { Pile } from "./pile.js";
import { seat } from "./seat.js";

/** @typedef {import("./seat.js").Scene} Scene */

const BANNER_MS = 2200;
const TALK_MS = 4500;
/** The height under the pile that its caption and the effects in force take. */
const CAPTION_ROOM = 52;
/** How far the viewer's own chair reaches up into the board. */
const OWN_SEAT_ROOM = 20;

/** @param {Scene} scene @returns {{name: string, picture: import("../art/icons.js").IconName, words: string, suits?: string[]}[]} */
export function inForce({ game, rules }) {
  const way = game.is_clockwise ? "clockwise" : "anticlockwise";
  const canTurn = !game.is_clockwise || String(rules.reverse_ranks ?? "") !== "";
  /** @type {[unknown, string, import("../art/icons.js").IconName][]} */
  const effects = [
    [game.revolution, "revolution", "revolution"],
    [game.jack_back, "jack-back", "revolution"],
    [game.locked_suits.length, "suit-lock", "lock"],
    [game.is_rank_locked, "rank-lock", "lock"],
    [game.must_match, "demand", "equal"],
    [canTurn, way, way],
  ];
  return effects.flatMap(([isOn, name, picture]) =>
    isOn
      ? [
          {
            name,
            picture,
            words: t(`force.${name}`),
            suits: name === "suit-lock" ? game.locked_suits : undefined,
          },
        ]
      : [],
  );
}

/** @param {string[]} suits */
const suitNames = (suits) => listed(suits.map((suit) => say(`suit.${suit}`)));

/** @param {Scene} scene */
export function describeTable(scene) {
  const { table, players } = scene.game;
  const top = table
    ? t("table.holds", { cards: cardNames(table.cards), who: players[table.player] })
    : t("table.empty");
  return [
    top,
    ...inForce(scene).map(({ words, suits }) => `${words} ${suitNames(suits ?? [])}`),
  ].join(" ");
}

export class Board {
  pile = new Pile();
  #seats = h("div.seats");
  #caption = h("p.pile-caption");
  #forces = h("ul.forces");
  #panel = h("div.middle-panel");
  #banner = h("div.banners", { "aria-hidden": true });
  #middle = h(
    "div.middle",
    null,
    this.#panel,
    this.pile.element,
    this.#caption,
    this.#forces,
    this.#banner,
  );
  element = h("div.board", null, h("div.felt"), this.#seats, this.#middle);
  #observer = new ResizeObserver(() => this.#scene && this.draw(this.#scene));
  /** @type {Scene | null} */
  #scene = null;
  #plan = { key: "", seat: 64, tall: 74, points: [{ x: 0, y: 0 }] };
  /** @type {Map<number, {says: () => Child}>} */
  #talk = new Map();
  cardWidth = 60;

  constructor() {
    this.#observer.observe(this.element);
  }

  dispose() {
    this.#observer.disconnect();
  }

  /** @param {Scene} scene */
  draw(scene) {
    this.#scene = scene;
    const { game, me } = scene;
    const from = me === null ? 0 : game.seating.indexOf(me);
    const shown = [...game.seating.slice(from), ...game.seating.slice(0, from)].filter(
      (player) => player !== me,
    );
    this.#measure(shown.length, me === null);
    const [width, edge] = [this.element.clientWidth, this.#plan.seat * 1.2];
    const seats = shown.map((player, index) => {
      const { x, y } = this.#plan.points[index];
      const side = x < edge ? "left" : x > width - edge ? "right" : "top";
      return seat(scene, player, this.talkOf(player), {
        "--x": `${x}px`,
        "--y": `${y}px`,
        "data-side": side,
      });
    });
    patch(this.#seats, seats);
    this.element.classList.toggle("reversed", game.is_reversed);
    this.#drawMiddle(scene);
  }

  /** Puts something in place of an empty pile. @param {Child} content */
  showPanel(content) {
    patch(this.#panel, content);
  }

  /** Announces something on the table, briefly. @param {string} words */
  proclaim(words, isGrand = false) {
    const banner = h("p.banner", { class: isGrand && "grand" }, words);
    this.#banner.append(banner);
    while (this.#banner.children.length > 2) this.#banner.firstChild?.remove();
    setTimeout(() => banner.remove(), BANNER_MS);
  }

  hush() {
    this.#banner.replaceChildren();
  }

  /** @param {number} player @param {() => Child} says @param {() => void} redraw */
  showTalk(player, says, redraw) {
    const talk = { says };
    this.#talk.set(player, talk);
    setTimeout(
      () => this.#talk.get(player) === talk && this.#talk.delete(player) && redraw(),
      TALK_MS,
    );
    redraw();
  }

  /** @param {number} player */
  talkOf(player) {
    const talk = this.#talk.get(player);
    return talk && h("span.talk", null, talk.says());
  }

  get centre() {
    return spotOf(this.pile.element, this.cardWidth);
  }

  /** Where a player's cards come from and go to. @param {number} player */
  spotOf(player) {
    const figure = this.element.parentElement?.querySelector(
      `.seat[data-player="${player}"] .figure`,
    );
    return figure ? spotOf(figure, this.#plan.seat * 0.3) : this.centre;
  }

  /** A spot on the felt in front of a player. @param {number} player */
  before(player) {
    const [from, to] = [this.spotOf(player), this.centre];
    const share = Math.min(
      0.6,
      (this.#plan.seat * 1.05) / Math.hypot(to.x - from.x, to.y - from.y),
    );
    return {
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
      width: this.cardWidth * 0.72,
    };
  }

  /** @param {number} count @param {boolean} isRing */
  #measure(count, isRing) {
    const { clientWidth: width, clientHeight: height } = this.element;
    const key = [width, height, count, isRing].join();
    if (key === this.#plan.key) return;
    const { seat, tall } = (this.#plan = {
      key,
      ...seatPlan(width || 360, (height || 320) - (isRing ? 0 : OWN_SEAT_ROOM), count, isRing),
    });
    const room = { width: width - 2 * seat - 12, height: height - tall * (isRing ? 2 : 1) };
    this.cardWidth = clamp(
      38,
      Math.min(room.width / 2.8, (room.height - CAPTION_ROOM) / (CARD_RATIO * 1.55)),
      140,
    );
    this.element.classList.toggle("ring", isRing);
    this.element.style.cssText = `--seat: ${seat}px; --tall: ${tall}px; --card: ${this.cardWidth}px`;
    this.pile.resize(Math.min(room.width / this.cardWidth, 5.5));
  }

  /** @param {Scene} scene */
  #drawMiddle(scene) {
    const { game, me } = scene;
    const { top, isFinished } = this.pile;
    const who = top && (top.player === me ? t("you") : game.players[top.player]);
    patch(
      this.#caption,
      top && [
        isFinished && icon("check"),
        h("bdi", null, who),
        isFinished && h("span", null, t("pile.won")),
        !isFinished && top.as && top.as.length > 0 && [suitSign("X"), "=", chips(top.as)],
        !isFinished &&
          top.transparent &&
          game.table && [h("span", null, t("pile.to-beat")), chips(game.table.cards)],
      ],
    );
    this.pile.element.classList.toggle("finished", isFinished);
    this.pile.element.setAttribute("role", "img");
    this.pile.element.setAttribute("aria-label", describeTable(scene));
    const badge = (/** @type {ReturnType<typeof inForce>[0]} */ { name, picture, words, suits }) =>
      h(
        "li.force",
        { "data-key": name, class: name },
        icon(picture),
        h("span", null, words),
        suits &&
          h("span.chip", { role: "img", "aria-label": suitNames(suits) }, suits.map(suitSign)),
      );
    patch(this.#forces, inForce(scene).map(badge));
  }
}
