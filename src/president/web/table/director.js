// Acts out what happened, one event at a time, and keeps what is on show a step behind the server.

import { cardElement } from "../art/cards.js";
import { range } from "../core/dom.js";
import { announce } from "../core/notices.js";
import { isCeremonial, proclamation, throwConfetti } from "./ceremony.js";
import { Cues } from "./cues.js";
import { arrive, explode, fly, isStill, overturn } from "./motion.js";
import { causeIn, illustrate, narrate } from "./narration.js";
import { News } from "./news.js";
import { signal } from "./signals.js";

/** @typedef {{game: Game, mine: Mine | null, events: GameEvent[]}} Moment */
/** @typedef {import("./motion.js").Spot} Spot */

const TRICK_LINGERS_MS = 1700;
const LONGEST_OPENING_MS = 4000;
const READING_MS_A_LETTER = 25;

/** @param {GameEvent} event @returns {import("./news.js").Weight} */
function weightOf(event) {
  if (event.type === "effect" && /revolution|bomb/.test(event.effect)) return "grand";
  if (event.type === "finished" && event.how !== "out") return "grand";
  if (event.type === "play" && event.out_of_turn) return "grand";
  if ("by" in event && event.by === "timer") return "notable";
  const isRoutine = /^(play|pass|round|scored|shown|result)$/.test(event.type);
  return isRoutine || (event.type === "cleared" && event.reason === "passes") ? "plain" : "notable";
}

export class Director {
  news = new News();
  /** @type {Cues} */
  #cues = new Cues(this);
  #sweeper = 0;
  #finishedAt = 0;
  isOpening = false;
  /** Own cards that are about to be given by force. @type {string[]} */
  leaving = [];
  /** The exit that is being celebrated, or mourned. @type {Finished | null} */
  ceremony = null;

  /**
   * @param {import("./session.js").Session} session @param {import("./board.js").Board} board
   * @param {import("./hand.js").Hand} hand @param {() => void} draw
   */
  constructor(session, board, hand, draw) {
    this.session = session;
    this.board = board;
    this.hand = hand;
    this.draw = draw;
    this.shown = this.#latest();
  }

  get isIdle() {
    return !this.#cues.isRunning;
  }

  get #me() {
    return this.session.state.you.player;
  }

  /** @returns {Moment} */
  #latest() {
    const { game, mine, events } = this.session.state;
    return { game: /** @type {Game} */ (game), mine, events };
  }

  /** @param {GameEvent[]} fresh */
  act(fresh) {
    this.#cues.add({ ...this.#latest(), fresh });
  }

  /** Shows the server's state at once. */
  cut() {
    this.stop();
    this.board.pile.isFinished = false;
    this.settle(this.#latest());
  }

  stop() {
    this.#cues.stop();
    this.isOpening = false;
    this.leaving = [];
    this.ceremony = null;
    this.news.clear();
    clearTimeout(this.#sweeper);
  }

  /** Skips the rest of what is being acted. */
  hurry() {
    for (const card of document.querySelectorAll(".flying")) card.remove();
    this.#cues.hurry();
  }

  /** @param {Moment} moment */
  settle({ game, mine, events }) {
    this.shown = { game, mine, events };
    if (!this.board.pile.isFinished || game.trick.length) this.board.pile.show(game.trick);
    this.hand.hold(mine?.hand ?? []);
    this.draw();
  }

  /** @param {Partial<Game>} changes */
  #change(changes) {
    this.shown.game = { ...this.shown.game, ...changes };
  }

  /** @param {number} player @param {number} gain */
  #count(player, gain) {
    this.#change({
      counts: this.shown.game.counts.map((count, each) => (each === player ? count + gain : count)),
    });
  }

  /** @param {import("./sounds.js").Sound} name @param {boolean} [isFelt] */
  #signal(name, isFelt) {
    if (!this.#cues.isHurried && !document.hidden) signal(name, isFelt);
  }

  /** Puts an event into words, for the eye and for the ear. @param {GameEvent} event @param {string[]} names */
  #tell(event, names) {
    const cause = causeIn(this.shown.events, this.session.state.rules.options);
    const words = narrate(event, names, this.#me, cause);
    // "You are skipped" and "You lead" would mislead once play has moved on.
    if (event.type === "play" || event.type === "pass") {
      this.news.forget("skipped");
      const isLead = this.shown.events.at(-1)?.type === "cleared";
      if (!isLead || event.player === this.#me) this.news.forget("cleared");
    }
    if (words)
      this.news.add(illustrate(event, names, this.#me, cause), weightOf(event), event.type);
    if (words && !this.#cues.isHurried) announce(words);
    this.shown.events = [...this.shown.events, event];
  }

  /** Acts one event, yielding each time it should wait. @param {GameEvent} event @param {Moment} after @returns {Generator<number>} */
  *perform(event, after) {
    const { board } = this;
    const isOwn = "player" in event && event.player === this.#me;
    this.shown = { ...this.shown, mine: this.shown.mine && { ...this.shown.mine, decision: null } };
    if (event.type === "round") return yield* this.#deal(event, after);
    if (event.type === "play" && board.pile.isFinished && !isOwn)
      yield this.#finishedAt + TRICK_LINGERS_MS * 0.7 - performance.now();
    this.#tell(event, after.game.players);
    switch (event.type) {
      case "give":
        return yield* this.#give(event);
      case "lay":
        return yield* this.#lay(event);
      case "take":
        return yield* this.#take(event);
      case "captured":
        this.#signal("points");
        return this.#change({ captured: after.game.captured, at_stake: 0 });
      case "play":
        this.#sweep();
        board.pile.lay(event, this.#takeFrom(event.player, event.cards));
        return this.#signal("play", isOwn);
      case "pass":
        this.#signal("pass");
        return this.#change({ passed: [...this.shown.game.passed, event.player], turn: null });
      case "discard":
      case "lost":
        return yield* this.#discard(event.player, event.cards);
      case "cleared":
        board.pile.isFinished = true;
        this.#finishedAt = performance.now();
        this.#sweeper = setTimeout(() => this.#sweep(), TRICK_LINGERS_MS);
        return yield 350;
      case "finished":
        this.#change({ finished: [...this.shown.game.finished, event], turn: null });
        if (event.how === "offended") this.#signal("fall", isOwn);
        return isCeremonial(event) ? yield* this.#celebrate(event) : yield 500;
      case "effect": {
        if (event.effect === "bomb") return yield* this.#bomb();
        const isUpheaval = event.effect.includes("revolution");
        this.#signal(isUpheaval ? "revolution" : "effect", true);
        if (isUpheaval) this.#change({ is_reversed: after.game.is_reversed });
        if (isUpheaval && this.#cues.tempo) overturn(board.pile.element);
        return yield isUpheaval ? 1200 : 500;
      }
      case "skipped":
        this.#signal("effect");
        this.#change({ skipped: [...this.shown.game.skipped, event.player], turn: null });
        return yield 250;
      case "said":
        this.#signal("effect", isOwn);
        return yield 900 + event.text.length * READING_MS_A_LETTER;
      case "lock":
        return yield event.locks ? 0 : 500;
      case "name":
      case "ask":
        return yield 900;
      case "result":
        // The results must not hide the round's last play.
        this.#change({ turn: null });
        return yield 1900;
    }
  }

  *#bomb() {
    yield 250;
    this.#signal("bomb", true);
    if (this.#cues.tempo) explode(this.board.element, this.board.pile.element);
    yield 900;
  }

  /** @param {Laid} laid */
  *#lay({ player, cards }) {
    this.#signal("give");
    for (const { card, from } of this.#takeFrom(player, cards)) fly(card, from, this.board.centre);
    yield 350;
    this.#change({ pool: [...this.shown.game.pool, ...cards] });
    yield 600;
  }

  /** @param {Took} took */
  *#take({ player, cards, forced }) {
    if (forced) yield 700;
    const pool = [...this.shown.game.pool];
    for (const card of cards) if (pool.includes(card)) pool.splice(pool.indexOf(card), 1);
    this.#change({ pool });
    const from = this.board.centre;
    this.#receive(
      player,
      cards,
      cards.map((card) => ({ card: cardElement(card), from })),
      from,
    );
    yield 600;
  }

  /** @param {Finished} exit */
  *#celebrate(exit) {
    const { game } = this.shown;
    const [isFall, isOwn] = [exit.how === "fell", exit.player === this.#me];
    const scene = { game, rules: this.session.state.rules.options, me: this.#me, members: [] };
    const standing = this.ceremony;
    yield 500;
    this.ceremony = exit;
    this.#signal(isFall ? "fall" : "coronation", isOwn);
    if (!isFall && this.#cues.tempo)
      throwConfetti(this.board.element, this.board.spotOf(exit.player));
    if (!isFall && !this.#cues.isHurried) announce(proclamation(scene, exit));
    yield isFall ? 1900 : 2300;
    // A player's own stays, since they have no hand left for it to hide.
    if (!isOwn) this.ceremony = standing;
  }

  /** @param {number} player @param {string[]} cards */
  *#discard(player, cards) {
    const to = this.board.before(player);
    this.#signal("give");
    this.#takeFrom(player, cards).forEach(({ card, from }, index) => {
      const x = to.x + (index - (cards.length - 1) / 2) * to.width * 0.4;
      fly(card, from, { ...to, x }, { hold: 1100 * this.#cues.tempo });
    });
    yield 800;
  }

  #sweep() {
    const { pile } = this.board;
    clearTimeout(this.#sweeper);
    if (!pile.isFinished) return;
    if (pile.top) pile.sweep(this.board.spotOf(pile.top.player));
    this.#signal("clear");
    pile.isFinished = false;
    this.draw();
  }

  /** @param {number} player @param {(string | null)[]} cards */
  #takeFrom(player, cards) {
    this.#count(player, -cards.length);
    const own = player === this.#me ? this.hand.release(/** @type {string[]} */ (cards)) : [];
    return own.length === cards.length
      ? own
      : cards.map((card) => ({ card: cardElement(card), from: this.board.spotOf(player) }));
  }

  /** @param {Dealt} deal @param {Moment} after */
  *#deal(deal, after) {
    const { board, hand } = this;
    const { game } = after;
    clearTimeout(this.#sweeper);
    this.news.clear();
    this.ceremony = null;
    board.pile.show([]);
    board.pile.isFinished = false;
    hand.hold([]);
    const calm = {
      phase: /** @type {const} */ ("exchange"),
      turn: null,
      waiting_for: null,
      passed: [],
      skipped: [],
      finished: [],
      table: null,
      locked_suits: [],
      pool: [],
      counts: game.counts.map(() => 0),
    };
    this.shown = {
      game: { ...game, ...calm },
      mine: after.mine && { ...after.mine, decision: null },
      events: [],
    };
    if (deal.draw.length) yield* this.#open(deal, game);
    this.#tell(deal, game.players);
    yield 500;
    this.#signal("deal");
    this.#change({ counts: deal.counts, titles: game.titles });
    const added = hand.hold(this.#me === null ? [] : (deal.hands[this.#me] ?? []));
    if (!this.#cues.tempo || isStill()) return;
    const deck = board.centre;
    added.forEach(({ element }, index) =>
      arrive(
        /** @type {HTMLElement} */ (element.firstElementChild),
        deck,
        1 + (index * 600) / added.length,
      ),
    );
    const others = game.seating.filter((player) => player !== this.#me);
    const flights = Math.max(12, others.length * 2);
    for (const index of range(flights))
      fly(null, deck, board.spotOf(others[index % others.length]), {
        delay: (index * 600) / flights,
      });
    yield 950;
  }

  /** The draw for ranks, or the search for the dealer's card. @param {Dealt} deal @param {Game} game */
  *#open({ draw }, game) {
    this.isOpening = true;
    this.#change({ titles: game.titles.map(() => null) });
    yield 500;
    const gap = Math.min(550, LONGEST_OPENING_MS / draw.length);
    for (const [index, [player, card]] of draw.entries()) {
      const next = draw.findIndex(([other], later) => later > index && other === player);
      const hold = next < 0 ? (draw.length - index) * gap + 900 : (next - index) * gap;
      this.#signal("play");
      if (this.#cues.tempo)
        fly(card, this.board.centre, this.board.before(player), { hold: hold * this.#cues.tempo });
      yield gap;
    }
    yield 1300;
    this.isOpening = false;
  }

  /** @param {Gave} gift */
  *#give(gift) {
    if (gift.player === this.#me && gift.forced) {
      this.leaving = gift.cards;
      yield 1400;
      this.leaving = [];
    }
    const taken = this.#takeFrom(
      gift.player,
      gift.cards.length ? gift.cards : range(gift.count).map(() => null),
    );
    this.#receive(gift.to, gift.cards, taken, this.board.spotOf(gift.player));
    yield 500;
  }

  /** @param {number} player @param {string[]} cards their names, if they are known
   * @param {{card: HTMLElement, from: Spot}[]} travelling @param {Spot} source */
  #receive(player, cards, travelling, source) {
    const { board, hand } = this;
    this.#count(player, travelling.length);
    this.#signal("give");
    if (player !== this.#me)
      return travelling.forEach(({ card, from }, index) =>
        fly(card, from, board.spotOf(player), {
          delay: index * Math.min(90, 500 / travelling.length),
        }),
      );
    for (const { element } of hand.hold([...hand.slots.map(({ card }) => card), ...cards]))
      arrive(/** @type {HTMLElement} */ (element.firstElementChild), source);
  }
}
