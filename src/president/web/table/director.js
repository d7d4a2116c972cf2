// Acts out what happened, one event at a time, and keeps what is on show a step behind the server.

import { cardElement } from "../art/cards.js";
import { range } from "../core/dom.js";
import { announce } from "../core/notices.js";
import { prefs } from "../core/prefs.js";
import { t } from "../core/words.js";
import { arrive, fly, isStill } from "./motion.js";
import { narrate } from "./narration.js";

/** @typedef {{game: Game, mine: Mine | null, events: GameEvent[]}} Moment */

/** @type {Record<string, number>} */
const TEMPO = { slow: 1.3, normal: 1, fast: 0.6, instant: 0 };
const TRICK_LINGERS_MS = 1700;
const LONGEST_OPENING_MS = 4000;
/** More events than this at once are a round skipped to its end. */
const MOST_TO_ACT = 40;

export class Director {
  /** @type {(Moment & {fresh: GameEvent[]})[]} */
  #queue = [];
  #isRunning = false;
  #isHurried = false;
  /** Goes up when the past changes, which abandons whatever was being acted. */
  #take = 0;
  #wake = () => {};
  #sweeper = 0;
  #finishedAt = 0;
  isOpening = false;
  /** Own cards that are about to be given by force. @type {string[]} */
  leaving = [];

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
    return !this.#isRunning;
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
    this.#queue.push({ ...this.#latest(), fresh });
    if (!this.#isRunning) void this.#run();
  }

  /** Shows the server's state at once. */
  cut() {
    this.stop();
    this.board.pile.isFinished = false;
    this.#settle(this.#latest());
  }

  stop() {
    this.#take += 1;
    this.#queue = [];
    this.#isRunning = this.isOpening = false;
    this.leaving = [];
    clearTimeout(this.#sweeper);
  }

  /** Skips the rest of what is being acted. */
  hurry() {
    this.#isHurried = true;
    for (const card of document.querySelectorAll(".flying")) card.remove();
    this.#wake();
  }

  async #run() {
    const take = this.#take;
    this.#isRunning = true;
    for (let next; (next = this.#queue.shift());) {
      this.#isHurried = next.fresh.length > MOST_TO_ACT;
      for (const event of next.fresh) {
        for (const ms of this.#perform(event, next)) {
          await this.#pause(ms);
          if (take !== this.#take) return;
        }
      }
      this.#isRunning = this.#queue.length > 0;
      this.#settle(next);
      if (this.#isRunning && next.fresh.length) await this.#pause(300);
      if (take !== this.#take) return;
    }
  }

  get #tempo() {
    if (this.#isHurried || document.hidden) return 0;
    const backlog = this.isOpening ? 0 : this.#queue.filter(({ fresh }) => fresh.length).length;
    return (
      (TEMPO[this.session.state.table.settings.pace] ?? 1) *
      (backlog > 10 ? 0 : backlog > 2 ? 0.5 : 1)
    );
  }

  /** @param {number} ms */
  async #pause(ms) {
    if (ms <= 0 || !this.#tempo) return;
    this.draw();
    await new Promise((resolve) =>
      setTimeout((this.#wake = () => resolve(null)), ms * this.#tempo),
    );
  }

  /** @param {Moment} moment */
  #settle({ game, mine, events }) {
    this.shown = { game, mine, events };
    if (!this.board.pile.isFinished || game.trick.length) this.board.pile.show(game.trick);
    this.hand.hold(mine?.hand ?? [], prefs.isHighFirst);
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

  /** Acts one event, yielding each time it should wait. @param {GameEvent} event @param {Moment} after @returns {Generator<number>} */
  *#perform(event, after) {
    const { board } = this;
    const words = narrate(event, after.game.players, this.#me);
    if (words && !this.#isHurried) announce(words);
    this.shown = {
      ...this.shown,
      mine: this.shown.mine && { ...this.shown.mine, decision: null },
      events: [...this.shown.events, event],
    };
    switch (event.type) {
      case "round":
        return yield* this.#deal(event, after);
      case "give":
        return yield* this.#give(event, after);
      case "play":
        if (board.pile.isFinished && event.player !== this.#me)
          yield this.#finishedAt + TRICK_LINGERS_MS * 0.7 - performance.now();
        this.#sweep();
        board.pile.lay(event, this.#takeFrom(event.player, event.cards));
        if (event.out_of_turn)
          board.proclaim(t("jumps-in", { who: after.game.players[event.player] }), true);
        return;
      case "pass":
        return this.#change({ passed: [...this.shown.game.passed, event.player], turn: null });
      case "discard":
      case "lost":
        this.#takeFrom(event.player, event.cards).forEach(({ card, from }, index) => {
          const to = board.before(event.player);
          fly(
            card,
            from,
            { ...to, x: to.x + index * to.width * 0.35 },
            { hold: 1100 * this.#tempo },
          );
        });
        return yield 400;
      case "cleared":
        board.pile.isFinished = true;
        this.#finishedAt = performance.now();
        this.#sweeper = setTimeout(() => this.#sweep(), TRICK_LINGERS_MS);
        if (event.reason !== "passes") board.proclaim(words);
        return yield 350;
      case "finished":
        this.#change({ finished: [...this.shown.game.finished, event] });
        board.proclaim(words, event.how !== "out");
        return;
      case "effect":
        return board.proclaim(words, event.effect.includes("revolution"));
      case "skipped":
      case "name":
      case "ask":
        return board.proclaim(words);
      case "result":
        // The results must not hide the round's last play.
        this.#change({ turn: null });
        yield 1900;
        return board.hush();
    }
  }

  #sweep() {
    const { pile } = this.board;
    clearTimeout(this.#sweeper);
    if (!pile.isFinished) return;
    if (pile.top) pile.sweep(this.board.spotOf(pile.top.player));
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
    board.hush();
    board.pile.show([]);
    board.pile.isFinished = false;
    hand.hold([], prefs.isHighFirst);
    const calm = {
      phase: /** @type {const} */ ("exchange"),
      turn: null,
      waiting_for: null,
      passed: [],
      skipped: [],
      finished: [],
      table: null,
      locked_suits: [],
      counts: game.counts.map(() => 0),
    };
    this.shown = {
      game: { ...game, ...calm },
      mine: after.mine && { ...after.mine, decision: null },
      events: [deal],
    };
    if (deal.draw.length) yield* this.#open(deal, game);
    yield 500;
    this.#change({ counts: deal.counts, titles: game.titles });
    const added = hand.hold(
      this.#me === null ? [] : (deal.hands[this.#me] ?? []),
      prefs.isHighFirst,
    );
    if (!this.#tempo || isStill()) return;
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
      if (this.#tempo)
        fly(card, this.board.centre, this.board.before(player), { hold: hold * this.#tempo });
      yield gap;
    }
    yield 1300;
    this.isOpening = false;
  }

  /** @param {Gave} gift @param {Moment} after */
  *#give(gift, after) {
    const { board, hand } = this;
    if (gift.player === this.#me && gift.forced) {
      this.leaving = gift.cards;
      yield 1400;
      this.leaving = [];
    }
    const taken = this.#takeFrom(
      gift.player,
      gift.cards.length ? gift.cards : range(gift.count).map(() => null),
    );
    this.#count(gift.to, taken.length);
    if (gift.to === this.#me) {
      const order = after.mine?.hand ?? [];
      const cards = [...hand.slots.map(({ card }) => card), ...gift.cards].sort(
        (one, other) => order.indexOf(one) - order.indexOf(other),
      );
      const isSortable = cards.every((card) => order.includes(card));
      const kept = hand.slots.map(({ card }) => card);
      const added = hand.hold(
        isSortable ? cards : [...(prefs.isHighFirst ? kept.reverse() : kept), ...gift.cards],
        prefs.isHighFirst,
      );
      for (const { element } of added)
        arrive(/** @type {HTMLElement} */ (element.firstElementChild), board.spotOf(gift.player));
    } else {
      taken.forEach(({ card, from }, index) =>
        fly(card, from, board.spotOf(gift.to), { delay: index * 90 }),
      );
    }
    yield 500;
  }
}
