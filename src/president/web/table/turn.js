// The player's side of a turn: choosing, asking the server's verdict, and moving.

import { cardElement } from "../art/cards.js";
import { h } from "../core/dom.js";
import { announce, complain } from "../core/notices.js";
import { prefs } from "../core/prefs.js";
import { confirmFirst, openSheet } from "../core/screen.js";
import { cardNames, sayPhrase, t } from "../core/words.js";
import { afterTap } from "./selection.js";

/** As long as a person might take, and never the same, so that the pass gives nothing away. */
const autoPassDelay = () => 1200 + Math.random() * 1600;

/** @param {Move[]} moves @returns {Promise<Move | null>} */
function chooseReading(moves) {
  return new Promise((resolve) => {
    const option = (/** @type {Move} */ move) => {
      const meant = move.as ?? [];
      const kind = t(`wild.${move.shape?.kind ?? "set"}`, { count: move.cards?.length ?? 0 });
      const onclick = () => {
        resolve(move);
        close();
      };
      const words = h(
        "span.caption",
        null,
        meant.length ? cardNames(meant) : t("wild.itself"),
        h("small", null, kind),
      );
      return h(
        "button.reading",
        { onclick },
        h("span.card-row", null, (meant.length ? meant : (move.cards ?? [])).map(cardElement)),
        words,
      );
    };
    const close = openSheet({
      name: "wild",
      title: () => t("wild"),
      body: () => h("div.readings", null, moves.map(option)),
      onclose: () => resolve(null),
    });
  });
}

export class Turn {
  /** @type {Mine | null} */
  mine = null;
  /** The rank picked, to name or to ask for. */
  rank = "";
  /** Why the selection would be refused. */
  objection = "";
  /** @type {{move: Move, reason: Phrase} | null} */
  hint = null;
  isBusy = false;
  #owed = 0;
  #position = "";
  #autoPass = 0;
  /** @type {import("./hand.js").Slot[]} */
  #offered = [];
  /** @type {Promise<{moves: Move[], refusal: Problem | null}> | null} */
  #verdict = null;

  /** @param {import("./session.js").Session} session @param {import("./hand.js").Hand} hand @param {() => void} draw */
  constructor(session, hand, draw) {
    this.session = session;
    this.hand = hand;
    this.draw = draw;
  }

  dispose() {
    clearTimeout(this.#autoPass);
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

  get canPass() {
    return Boolean(
      this.decision && this.decision !== "claim" && this.mine?.can_pass && !this.isBusy,
    );
  }

  get canCommit() {
    if (!this.decision || this.isBusy) return false;
    if (this.wantsRank) return Boolean(this.rank);
    const count = this.hand.selected.length;
    return this.#isParting ? count === this.#owed : count > 0 && !this.objection;
  }

  get #isParting() {
    return this.decision === "give" || this.decision === "discard";
  }

  /** @param {Mine | null} mine @param {number} owed @returns {boolean} whether a new decision has come */
  follow(mine, owed) {
    const position =
      mine?.decision && !mine.held && !this.session.state.table.is_paused
        ? JSON.stringify([mine.at, mine.decision])
        : "";
    const isNew = position !== this.#position;
    this.mine = mine;
    this.#owed = owed;
    this.#position = position;
    if (isNew) {
      this.rank = "";
      this.hint = null;
      clearTimeout(this.#autoPass);
      this.#autoPass = 0;
      this.#offerClaim();
      this.#judge();
    }
    if (
      prefs.passesForMe &&
      !this.#autoPass &&
      this.canPass &&
      !mine?.moves.some(({ type }) => type === "play")
    ) {
      this.#autoPass = setTimeout(() => void this.pass(), autoPassDelay());
    }
    return isNew && Boolean(position);
  }

  /** @param {import("./hand.js").Slot} slot */
  tap(slot) {
    if (!this.mine || this.wantsRank) return;
    this.select(afterTap(slot, this.hand, this.mine, this.#owed));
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
    const { hint } = await this.session.ask("hint");
    if (position !== this.#position) return;
    this.rank = hint.move.rank ?? "";
    this.select(this.hand.find(hint.move.cards ?? []));
    this.hint = hint;
    announce(`${this.hintHeadline} ${sayPhrase(hint.reason)}`);
    this.draw();
  }

  get hintHeadline() {
    const move = this.hint?.move;
    return move?.type === "pass"
      ? t("hint.pass")
      : t("hint.cards", { cards: move?.cards ? cardNames(move.cards) : (move?.rank ?? "") });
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
    if (
      !move ||
      (move.offends && !(await confirmFirst(t("offend"), t("offend.help"), t("offend.yes"))))
    )
      return null;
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
    this.#verdict = null;
    if (!this.decision || this.wantsRank || this.#isParting || !this.hand.selected.length) return;
    const verdict = (this.#verdict = this.session.ask("judge", { cards: this.hand.chosen }));
    const show = (/** @type {{refusal: Problem | null}} */ { refusal }) => {
      if (verdict !== this.#verdict || !refusal) return;
      announce((this.objection = refusal.text));
      this.draw();
    };
    // A verdict that failed to come is reported if the player goes on to move.
    verdict.then(show, () => {});
  }
}
