// The queue of what is still to be acted, and the tempo at which it goes.

/** A state of the game, with the events that led to it. @typedef {import("./director.js").Moment & {fresh: GameEvent[]}} Cue */

/** @type {Record<string, number>} */
const TEMPO = { slow: 1.3, normal: 1, fast: 0.6, instant: 0 };
/** More events than this at once are a round skipped to its end. */
const MOST_TO_ACT = 40;

export class Cues {
  /** @type {Cue[]} */
  #queue = [];
  /** Goes up when the past changes, which abandons whatever was being acted. */
  #take = 0;
  #wake = () => {};
  isRunning = false;
  isHurried = false;

  /** @param {import("./director.js").Director} director */
  constructor(director) {
    this.director = director;
  }

  /** What every wait is multiplied by. */
  get tempo() {
    const { session, isOpening } = this.director;
    const { table, game, mine } = session.state;
    // The server's clocks do not wait for the show.
    if (this.isHurried || document.hidden || mine?.decision === "claim") return 0;
    const backlog = isOpening ? 0 : this.#queue.filter(({ fresh }) => fresh.length).length;
    const isPressed = backlog > 2 || Boolean(game?.timer && mine?.decision);
    return (TEMPO[table.settings.pace] ?? 1) * (backlog > 10 ? 0 : isPressed ? 0.5 : 1);
  }

  /** @param {Cue} cue */
  add(cue) {
    this.#queue.push(cue);
    if (!this.isRunning) void this.#run();
  }

  stop() {
    this.#take += 1;
    this.#queue = [];
    this.isRunning = false;
  }

  /** Skips the rest of the cue that is being acted. */
  hurry() {
    this.isHurried = true;
    this.#wake();
  }

  async #run() {
    const take = this.#take;
    this.isRunning = true;
    for (let next; (next = this.#queue.shift());) {
      this.isHurried = next.fresh.length > MOST_TO_ACT;
      for (const event of next.fresh) {
        for (const ms of this.director.perform(event, next)) {
          await this.#pause(ms);
          if (take !== this.#take) return;
        }
      }
      this.isRunning = this.#queue.length > 0;
      this.director.settle(next);
      if (this.isRunning && next.fresh.length) await this.#pause(300);
      if (take !== this.#take) return;
    }
  }

  /** @param {number} ms */
  async #pause(ms) {
    if (ms <= 0 || !this.tempo) return;
    this.director.draw();
    await new Promise((resolve) => setTimeout((this.#wake = () => resolve(null)), ms * this.tempo));
  }
}
