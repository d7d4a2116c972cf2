// The screen of a match in progress.

import { icon } from "../art/icons.js";
import { button, iconButton, once } from "../core/controls.js";
import { h, patch } from "../core/dom.js";
import { announce, toast } from "../core/notices.js";
import { prefs } from "../core/prefs.js";
import { cardNames, rulesName, say, sayPhrase, t } from "../core/words.js";
import { Board, describeTable } from "./board.js";
import { chatButton, REACTIONS } from "./chat.js";
import { Director } from "./director.js";
import { Hand } from "./hand.js";
import { openLog, openMenu, openRules, sitDown } from "./menu.js";
import { exchange, paused, rankPicker } from "./middle.js";
import { countDown } from "./motion.js";
import { commitLabel, learn, lessonFor, lessonText, promptFor } from "./prompt.js";
import { results } from "./results.js";
import { describeSeat, seat } from "./seat.js";
import { signalTurn } from "./signals.js";
import { Turn } from "./turn.js";

/** The cards given to a player since they last played. @param {GameEvent[]} events @param {number | null} me */
function received(events, me) {
  const since = events
    .map((event) => event.type === "play" && event.player === me)
    .lastIndexOf(true);
  return events
    .slice(since + 1)
    .flatMap((event) => (event.type === "give" && event.to === me ? event.cards : []));
}

export class PlayScreen {
  #board = new Board();
  #hand = new Hand((slot) => this.#turn.tap(slot));
  #bar = h("header.bar");
  #dock = h("div.dock");
  #actions = h("div.actions");
  #clock = h("div.clock", { hidden: true });
  #overlay = h("div.overlay");
  element = h(
    "div.play",
    null,
    this.#bar,
    this.#board.element,
    this.#dock,
    this.#clock,
    this.#hand.element,
    this.#actions,
    this.#overlay,
  );
  #lifetime = new AbortController();
  #isNew = true;
  #wasOver = false;
  #usesKeys = false;
  /** The decision that was on offer when a finger came down. */
  #pressedAt = "";
  #lesson = "";
  #turn;
  #director;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.session = session;
    this.#turn = new Turn(session, this.#hand, () => this.draw());
    this.#director = new Director(session, this.#board, this.#hand, () => this.draw());
    const { signal } = this.#lifetime;
    document.addEventListener("keydown", (event) => this.#onKey(event), { signal });
    this.#actions.addEventListener("pointerdown", () => (this.#pressedAt = this.#turn.position), {
      signal,
    });
  }

  dispose() {
    this.#lifetime.abort();
    this.#director.stop();
    for (const part of [this.#board, this.#hand, this.#turn]) part.dispose();
    document.title = t("name");
  }

  /** @param {GameEvent[] | null} fresh */
  receive(fresh) {
    const { events } = this.session.state;
    const isJustDealt =
      this.#isNew &&
      events[0]?.type === "round" &&
      !events.some(({ type }) => type === "play" || type === "end");
    if (isJustDealt) this.#director.act(events);
    else if (fresh && !this.#isNew) this.#director.act(fresh);
    else this.#director.cut();
    this.#isNew = false;
  }

  /** @param {Member} member @param {{text?: string, reaction?: string}} said @returns {boolean} whether they have a seat to say it from */
  showTalk({ player }, { text, reaction = "" }) {
    if (player === null || this.#wasOver) return false;
    this.#board.showTalk(
      player,
      () => (text ? h("bdi", null, text) : icon(REACTIONS[reaction] ?? "wow")),
      () => this.draw(),
    );
    return true;
  }

  /** @returns {import("./seat.js").Scene} */
  get #scene() {
    const { rules, you, table } = this.session.state;
    const { game, mine } = this.#director.shown;
    return {
      game,
      rules: rules.options,
      me: mine && you.player !== null && game.seating.includes(you.player) ? you.player : null,
      members: table.members,
    };
  }

  draw() {
    if (!this.element.isConnected || this.#lifetime.signal.aborted) return;
    const [scene, director, turn] = [this.#scene, this.#director, this.#turn];
    const { game, me } = scene;
    const { mine, events } = director.shown;
    const isOver = game.phase === "between" || game.phase === "over";
    if (director.isIdle) this.#hand.hold(mine?.hand ?? [], prefs.isHighFirst);
    const isNewDecision = turn.follow(mine, game.owed);
    this.element.className = [
      "play",
      me === null && "watching",
      isOver && "over",
      turn.decision && "my-turn",
    ]
      .filter(Boolean)
      .join(" ");
    this.element.dataset.decision = turn.isBusy ? "" : (turn.decision ?? "");
    this.#board.draw(scene);
    this.#board.showPanel(this.#panel(me));
    const isDimmed = (/** @type {string} */ card) =>
      Boolean(turn.decision && !turn.wantsRank && !mine?.playable[card]);
    this.#hand.draw({ isDimmed, received: received(events, me), leaving: director.leaving });
    if (isNewDecision) this.#beginDecision(game);
    patch(this.#bar, this.#barContent(game));
    patch(
      this.#dock,
      me !== null && seat(scene, me, this.#board.talkOf(me)),
      this.#prompt(game),
      this.#offer(),
      this.#askButtons(),
    );
    patch(this.#actions, me !== null && this.#buttons());
    patch(this.#overlay, isOver && results(this.session, director.shown));
    this.#showResults(isOver);
    this.#drawClock(game);
    document.title = turn.decision ? `● ${t("your-turn")} · ${t("name")}` : t("name");
  }

  /** @param {boolean} isOver */
  #showResults(isOver) {
    for (const part of [this.#board.element, this.#dock, this.#hand.element, this.#actions])
      part.inert = isOver;
    if (isOver && !this.#wasOver) this.#overlay.querySelector("h2")?.focus();
    this.#wasOver = isOver;
  }

  /** @param {Game} game */
  #beginDecision(game) {
    if (this.#lesson) learn(this.#lesson);
    const tell = document.querySelector("dialog[open]") ? toast : announce;
    tell(promptFor(game, this.#turn, this.session));
    signalTurn();
    if (this.#usesKeys && this.#turn.wantsRank)
      this.#board.element.querySelector("button")?.focus();
    else if (this.#usesKeys && document.activeElement === document.body) this.#hand.focus();
  }

  /** @param {Game} game */
  #drawClock(game) {
    const { deadlines, state } = this.session;
    const { claim_seconds, turn_seconds } = state.table.settings;
    if (game.window) countDown(this.#clock, deadlines.window, claim_seconds);
    else
      countDown(
        this.#clock,
        game.timer && !state.table.is_paused ? deadlines.timer : null,
        turn_seconds,
      );
  }

  /** @param {number | null} me */
  #panel(me) {
    if (this.session.state.table.is_paused) return paused(this.session);
    return this.#turn.wantsRank ? rankPicker(this.#turn) : exchange(this.#director.shown, me);
  }

  /** @param {Game} game */
  #barContent({ round }) {
    const { session } = this;
    const { rules, table } = session.state;
    const total = Number(rules.options.rounds);
    const where = session.hasCompany
      ? `${rulesName(rules.label)} · ${table.code}`
      : rulesName(rules.label);
    return [
      iconButton("menu", t("menu"), () => openMenu(session), { "data-key": "menu" }),
      h(
        "h1",
        null,
        total ? t("round-of", { round, total }) : t("round", { round }),
        h("small", null, where),
      ),
      iconButton("rules", t("rules"), () => openRules(session), { "data-key": "rules" }),
      iconButton("log", t("log"), () => openLog(session), { "data-key": "log" }),
      session.me && session.hasCompany && chatButton(session),
    ];
  }

  /** @param {Game} game */
  #prompt(game) {
    const turn = this.#turn;
    const { leaving } = this.#director;
    if (this.#director.isOpening)
      return h("p.prompt.opening", null, t(`opening.${this.session.state.rules.options.opening}`));
    if (turn.objection) return h("p.prompt.objection", null, icon("warning"), turn.objection);
    if (turn.hint) {
      const headline = turn.hint.move.type === "pass" && h("strong", null, t("hint.pass"), " ");
      return h(
        "p.prompt.advice",
        null,
        icon("hint"),
        h("span", null, headline, sayPhrase(turn.hint.reason)),
      );
    }
    const words = leaving.length
      ? t("prompt.forced", { count: leaving.length })
      : promptFor(game, turn, this.session);
    const lesson = lessonFor(turn);
    if (turn.decision) this.#lesson = lesson ?? "";
    if (!lesson) return h("p.prompt", null, words);
    const understood = () => {
      learn(lesson);
      this.draw();
    };
    const text = h(
      "span",
      null,
      h("strong", null, words),
      " ",
      lessonText(lesson, this.session.state.rules.options),
    );
    return h("p.prompt.lesson", null, text, iconButton("check", t("got-it"), understood));
  }

  /** The one thing to do while it is not one's turn. */
  #offer() {
    const { session } = this;
    const { me, state } = session;
    const small = (/** @type {string} */ key, /** @type {() => unknown} */ action) =>
      button(t(key), action, { look: "small" });
    if (this.#director.isOpening) return small("skip", () => this.#director.hurry());
    if (state.you.can_skip) return small("skip-round", () => session.ask("skip"));
    if (me?.is_covered) return small("back", () => session.ask("away", { is_away: false }));
    if (me?.role === "waiting" && state.you.can_take.length)
      return small("take.any", () => session.ask("take", { member: state.you.can_take[0] }));
    return me?.role === "spectator" && small("sit", () => sitDown(session));
  }

  /** What a screen reader can ask for, by button or by key. @returns {Record<string, [label: string, answer: () => string]>} */
  get #questions() {
    const scene = this.#scene;
    const cards = this.#hand.slots.map(({ card }) => card);
    return {
      c: [
        t("ask.hand"),
        () => `${say("card.count", { count: cards.length })}. ${cardNames(cards)}`,
      ],
      t: [t("ask.table"), () => describeTable(scene)],
      n: [
        t("ask.counts"),
        () => scene.game.seating.map((player) => describeSeat(scene, player)).join(". "),
      ],
    };
  }

  #askButtons() {
    const ask = (/** @type {string} */ key) => () => announce(this.#questions[key][1]());
    return h(
      "div.questions",
      null,
      Object.entries(this.#questions).map(([key, [label]]) =>
        h("button.button.small", { "aria-keyshortcuts": key, onclick: ask(key) }, label),
      ),
    );
  }

  #buttons() {
    const turn = this.#turn;
    const { you } = this.session.state;
    // Neither a finger that came down before the turn did, nor a second tap, makes a move.
    const guarded = (/** @type {() => unknown} */ action) => (/** @type {MouseEvent} */ event) => {
      if (event.detail === 0 || (event.detail === 1 && this.#pressedAt === turn.position))
        void action();
    };
    const mustPass =
      turn.canPass &&
      (turn.hint?.move.type === "pass" || !turn.mine?.moves.some(({ type }) => type === "play"));
    const undo = () => once("undo", () => you.can_undo && this.session.ask("undo"));
    return [
      h(
        "button.button.pass",
        {
          "data-key": "pass",
          class: mustPass && "primary",
          "aria-disabled": !turn.canPass,
          onclick: guarded(() => turn.pass()),
        },
        t("do.pass"),
      ),
      h(
        "div.aids",
        null,
        (you.can_undo || !this.session.hasCompany) &&
          iconButton("undo", t("undo"), undo, {
            "data-key": "undo",
            "aria-disabled": !you.can_undo,
          }),
        (you.can_hint || this.session.state.table.settings.hints) &&
          iconButton("hint", say("coach.hint.title"), () => once("hint", () => turn.askHint()), {
            "data-key": "hint",
            "aria-disabled": !(turn.decision && you.can_hint),
          }),
      ),
      h(
        "button.button.commit",
        {
          "data-key": "commit",
          class: turn.canCommit && "primary",
          "aria-disabled": !turn.canCommit,
          onclick: guarded(() => turn.commit()),
        },
        commitLabel(turn.decision),
      ),
    ];
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]"))
      return;
    this.#usesKeys = true;
    const turn = this.#turn;
    const key = event.key.toLowerCase();
    const isOnChoice = event.target instanceof Element && event.target.matches(".slot, .key");
    if (event.repeat && key === "enter") return event.preventDefault();
    if (event.repeat) return;
    if (key === "enter" && isOnChoice && (turn.rank || this.#hand.selected.length)) {
      event.preventDefault();
      void turn.commit();
    } else if (key === "p") void turn.pass();
    else if (key === "h") void once("hint", () => turn.askHint());
    else if (key === "escape") turn.select([]);
    else if (key in this.#questions) announce(this.#questions[key][1]());
  }
}
