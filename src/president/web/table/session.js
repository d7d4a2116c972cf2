// What the server last said about one table.

import { prefs } from "../core/prefs.js";
import { language } from "../core/words.js";
import { Connection } from "./connection.js";

const CHAT_KEPT = 200;

export class Session {
  /** Set once the first `state` has come; nothing is drawn from it before. */
  state = /** @type {TableState} */ ({});
  unread = 0;
  /** When the turn timer and the wait for a claim run out, on the clock of `performance.now()`. */
  deadlines = { timer: 0, window: 0 };

  /**
   * @param {string} code @param {Info} info
   * @param {object} listener
   * @param {(fresh: GameEvent[] | null) => void} listener.update `null` for a whole state, to draw at once
   * @param {(member: Member, said: {text?: string, reaction?: string}) => void} listener.hear
   * @param {() => void} listener.change the connection came or went
   * @param {(problem: Problem) => void} listener.end
   */
  constructor(code, info, listener) {
    this.info = info;
    this.listener = listener;
    this.connection = new Connection(code, {
      hello: () => ({ token: prefs.token, ...this.voice }),
      receive: (message) => this.#receive(message),
      change: listener.change,
      end: listener.end,
    });
  }

  get voice() {
    return { lang: language, polite: prefs.isPolite };
  }

  get me() {
    return this.member(this.state.you.member);
  }

  /** A table that everyone has left has none. */
  get host() {
    return this.member(this.state.table.host);
  }

  /** Who wants a seat at the next deal. */
  get seated() {
    return this.state.table.members.filter(
      (member) => member.role !== "spectator" && !member.is_leaving,
    );
  }

  get isFull() {
    return this.seated.length >= Math.max(...this.state.rules.player_counts);
  }

  /** Whether anyone else is there to talk to. */
  get hasCompany() {
    return this.state.table.members.some((member) => !member.bot && member !== this.me);
  }

  /** Whether anyone else holds a hand. */
  get hasRivals() {
    return this.state.table.members.some(
      (member) => !member.bot && member.player !== null && member !== this.me,
    );
  }

  /** @param {number | null} id */
  member(id) {
    return this.state.table.members.find((member) => member.id === id);
  }

  /** @param {number} id */
  muteKey(id) {
    return `${this.state.table.code}/${id}`;
  }

  /** @param {number} id */
  isMuted(id) {
    return prefs.muted.includes(this.muteKey(id));
  }

  /** @param {string} type @param {object} [fields] */
  ask(type, fields) {
    return this.connection.request(type, fields);
  }

  /** @param {Partial<TableState> & {type: string, member: number, reaction: string}} message */
  #receive({ type, member, reaction, events = [], chat = [], ...parts }) {
    if (type === "reaction") this.#hear(member, { reaction });
    for (const clock of /** @type {const} */ (["timer", "window"])) {
      const seconds = parts.game?.[clock] ?? (events.length ? this.state.game?.[clock] : null);
      if (seconds) this.deadlines[clock] = performance.now() + seconds * 1000;
    }
    if (type === "state") {
      this.state = /** @type {TableState} */ ({ ...parts, events, chat });
      this.listener.update(null);
    }
    if (type !== "update") return;
    // An update holds only the fields of the game that changed.
    if (parts.game) parts.game = { ...this.state.game, ...parts.game };
    const log = [...this.state.events, ...events];
    const start = Math.max(0, log.map((event) => event.type).lastIndexOf("round"));
    this.state = {
      ...this.state,
      ...parts,
      events: log.slice(start),
      chat: [...this.state.chat, ...chat].slice(-CHAT_KEPT),
    };
    for (const line of chat) this.#hear(line.member, line);
    this.listener.update(events);
  }

  /** @param {number} id @param {{text?: string, reaction?: string}} said */
  #hear(id, said) {
    const member = this.member(id);
    if (!member || this.isMuted(id)) return;
    if (said.text && member !== this.me) this.unread += 1;
    this.listener.hear(member, said);
  }
}
