// The player's side of a turn: choosing, asking the server's verdict, and moving.

import { allWords } from "../core/loading.js";
import { announce, complain } from "../core/notices.js";
import { prefs } from "../core/prefs.js";
import { cardNames, say, sayPhrase, t } from "../core/words.js";
import { chooseReading, isMeant } from "./questions.js";
import { afterTap } from "./selection.js";

/** As long as a person might take, and never the same, so that the pass gives nothing away. */
const autoPassDelay = () => 1200 + Math.random() * 1600;
/** Bots read nothing into it, so against them it waits just long enough to be seen. */
const SOLO_PASS_MS = 1100;
/** Whoever taps a card meanwhile is told why it cannot be played, and needs time to read that. */
const READING_MS = 3500;

/** @typedef {{moves: Move[], refusal: Problem | null, grows_into: string[]}} Verdict */

export class Turn {
  /** @type {Mine | null} */
  mine = null;
  /** The rank picked, to name or to ask for. */
  rank = "";
  /** Why the selection would be refused. */
  objection = "";
  /** The cards that would make a play of a selection that is only half built. @type {import("./hand.js").Slot[]} */
  wanted = [];
  /** Whether playing the selection would leave only cards that it is banned to go out on. */
  strands = false;
  /** The wait before a pass that is made for the player. @type {{timer: number, ms: number} | null} */
  passing = null;
  /** @type {{move: Move, reason: Phrase} | null} */
  hint = null;
  isBusy = false;
  #owed = 0;
  #position = "";
  /** @type {import("./hand.js").Slot[]} */
  #offered = [];
  /** @type {Promise<Verdict> | null} */
  #verdict = null;

  /** @param {import("./session.js").Session} session @param {import("./hand.js").Hand} hand @param {() => void} draw */
  constructor(session, hand, draw) {
    this.session = session;
    this.hand = hand;
    this.draw = draw;
  }

  dispose() {
    this.#passIn(null);
  }

  /** Names the decision on offer. It is empty when there is none. */
  get position() {
    return this.#position;
  }

  get decision() {
    return this.#position ? (this.mine?.decision ?? null) : null;
  }

  get wantsRank() {
    return this.decision === "name" || this.decision === "ask";
  }

  get canPlay() {
    return Boolean(this.decision && this.mine?.moves.some(({ type }) => type === "play"));
  }

  /** The next thing that a new player has not been told, if it fits this decision. */
  get lesson() {
    const topic = this.decision === "answer" && !this.canPlay ? "pass" : this.decision;
    return this.session.state.rules.lessons.find(
      ({ id, when }) => topic && when.includes(topic) && !prefs.lessonsSeen.includes(id),
    );
  }

  get canPass() {
    return Boolean(
      this.decision && this.decision !== "claim" && this.mine?.can_pass && !this.isBusy,
    );
  }

  get canCommit() {
    if (!this.decision || this.isBusy) return false;
    if (this.wantsRank) return Boolean(this.rank);
    const count = this.hand.selected.length;
    return this.isParting
      ? count === this.#owed
      : count > 0 && !this.objection && !this.wanted.length;
  }

  get isParting() {
    return this.decision === "give" || this.decision === "discard";
  }

  /** @param {Mine | null} mine */
  #positionOf(mine) {
    const isOpen = mine?.decision && !mine.held && !this.session.state.table.is_paused;
    return isOpen ? JSON.stringify([mine.at, mine.decision]) : "";
  }

  /** Whether the decision being followed is still on offer. @param {Mine | null} mine */
  isAt(mine) {
    return this.#positionOf(mine) === this.#position;
  }

  /** @param {Mine | null} mine @param {number} owed @returns {boolean} whether a new decision has come */
  follow(mine, owed) {
    const position = this.#positionOf(mine);
    const isNew = position !== this.#position;
    this.mine = mine;
    this.#owed = owed;
    this.#position = position;
    if (isNew) {
      this.rank = "";
      this.hint = null;
      this.#passIn(null);
      this.#offerClaim();
      this.#judge();
    }
    const { hasRivals } = this.session;
    const isWished = prefs.passesForMe || (prefs.passesAgainstBots && !hasRivals);
    if (!isWished) this.#passIn(null);
    else if (!this.passing && this.canPass && !this.canPlay && !this.lesson)
      this.#passIn(hasRivals ? autoPassDelay() : SOLO_PASS_MS);
    return isNew && Boolean(position);
  }

  /** @param {number | null} ms */
  #passIn(ms) {
    clearTimeout(this.passing?.timer);
    this.passing = ms ? { timer: setTimeout(() => void this.pass(), ms), ms } : null;
  }

  /** @param {import("./hand.js").Slot} slot */
  tap(slot) {
    if (!this.mine || this.wantsRank) return;
    if (this.passing) this.#passIn(READING_MS);
    this.select(
      this.wanted.includes(slot)
        ? [...this.hand.selected, slot]
        : afterTap(slot, this.hand, this.mine, this.#owed),
    );
    if (this.hand.selected.length > 1)
      announce(t("hand.selected", { cards: cardNames(this.hand.chosen) }));
  }

  /** @param {import("./hand.js").Slot[]} slots */
  select(slots) {
    this.hand.selected = slots;
    this.hint = null;
    this.#judge();
    this.draw();
  }

  /** @param {string} rank */
  pick(rank) {
    this.rank = rank;
    this.hint = null;
    this.draw();
  }

  async askHint() {
    const position = this.#position;
    if (!position || !this.session.state.you.can_hint) return;
    const [{ hint }] = await Promise.all([this.session.ask("hint"), allWords()]);
    if (position !== this.#position) return;
    this.rank = hint.move.rank ?? "";
    this.select(this.hand.find(hint.move.cards ?? []));
    this.hint = hint;
    announce(`${this.hintHeadline()} ${sayPhrase(hint.reason)}`);
    this.draw();
  }

  /** @param {import("./narration.js").Writer} [write] */
  hintHeadline(write = cardNames) {
    const { type, cards, rank } = this.hint?.move ?? {};
    if (type === "pass") return t("hint.pass");
    return t("hint.cards", { cards: cards ? write(cards) : say(`rank-all.${rank}`) });
  }

  async pass() {
    if (this.canPass) await this.#send(async () => ({ type: "pass" }));
  }

  async commit() {
    const { decision } = this;
    if (!this.canCommit) return this.objection ? announce(this.objection) : undefined;
    if (decision === "name" || decision === "ask")
      return this.#send(async () => ({ type: decision, rank: this.rank }));
    if (decision === "give" || decision === "discard")
      return this.#send(async () => ({ type: decision, cards: this.hand.chosen }));
    return this.#send(() => this.#choosePlay());
  }

  /** @returns {Promise<Move | null>} */
  async #choosePlay() {
    const moves = (await this.#verdict)?.moves ?? [];
    const planned = moves.find(
      (move) => this.hint && String(move.as) === String(this.hint.move.as),
    );
    const move = planned ?? (moves.length > 1 ? await chooseReading(moves) : moves[0]);
    if (!move || !(await isMeant(move, this.hand))) return null;
    return { type: "play", cards: move.cards, as: move.as };
  }

  /** @param {() => Promise<Move | null>} decide */
  async #send(decide) {
    const at = this.mine?.at;
    this.isBusy = true;
    this.draw();
    try {
      const move = await decide();
      if (move?.type === "pass") this.hand.selected = [];
      if (move) await this.session.ask("move", { at, move });
    } catch (error) {
      if (!complain(error)) throw error;
      this.#judge();
    } finally {
      this.isBusy = false;
      this.draw();
    }
  }

  /** A chance to jump in is short, so its cards come selected, and go back when it has passed. */
  #offerClaim() {
    if (this.hand.selected === this.#offered) this.hand.selected = [];
    if (this.decision !== "claim" || this.hand.selected.length) return;
    this.hand.selected = this.#offered = this.hand.find(this.mine?.moves[0]?.cards ?? []);
  }

  #judge() {
    this.objection = "";
    this.wanted = [];
    this.strands = false;
    this.#verdict = null;
    if (!this.decision || this.wantsRank || this.isParting || !this.hand.selected.length) return;
    const verdict = (this.#verdict = this.session.ask("judge", { cards: this.hand.chosen }));
    const show = (/** @type {Verdict} */ { moves, refusal, grows_into }) => {
      if (verdict !== this.#verdict) return;
      this.wanted = this.hand.find(grows_into).filter((slot) => !this.hand.selected.includes(slot));
      this.objection = refusal && !this.wanted.length ? refusal.text : "";
      this.strands = moves.length > 0 && moves.every((move) => move.strands);
      const words = this.strands ? t("prompt.strands") : this.objection;
      if (words) announce(words);
      this.draw();
    };
    // A verdict that failed to come is reported if the player goes on to move.
    verdict.then(show, () => {});
  }
}
