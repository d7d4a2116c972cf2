// Events in words, for the log, the announcements and screen readers.

import { chip } from "../art/cards.js";
import { h } from "../core/dom.js";
import { cardNames, placeName, say } from "../core/words.js";

/** @typedef {(cards: string[]) => string} Writer */

/**
 * @param {GameEvent} event @param {string[]} names @param {number | null} me
 * @param {Writer} [write] how cards are put
 * @returns {string} empty for an event that needs no words
 */
export function narrate(event, names, me, write = cardNames) {
  /** @param {string} key @param {number} player @param {Record<string, string | number>} [blanks] @param {number} [to] */
  const about = (key, player, blanks, to = -1) =>
    say(`event.${key}${player === me ? ".you" : to === me ? ".to-you" : ""}`, {
      who: names[player],
      to: names[to],
      ...blanks,
    });
  switch (event.type) {
    case "round":
      return [
        about("round", event.dealer),
        event.aside.length && say("event.aside", { cards: write(event.aside) }),
      ]
        .filter(Boolean)
        .join(" ");
    case "play": {
      const cards = event.as?.length
        ? say("event.play.as", { cards: write(event.cards), stands_for: write(event.as) })
        : write(event.cards);
      return about(event.out_of_turn ? "play.out-of-turn" : "play", event.player, { cards });
    }
    case "give":
      if (!event.cards.length)
        return say("event.give.hidden", {
          who: names[event.player],
          to: names[event.to],
          count: event.count,
        });
      return about("give", event.player, { cards: write(event.cards) }, event.to);
    case "ask":
      return about(
        event.found ? "ask.found" : "ask.missed",
        event.player,
        { rank: say(`rank-a.${event.rank}`) },
        event.to,
      );
    case "pass":
    case "skipped":
      return about(event.type, event.player);
    case "discard":
    case "lost":
      return about(event.type, event.player, { cards: write(event.cards) });
    case "name":
      return about("name", event.player, { ranks: say(`rank-all.${event.rank}`) });
    case "finished":
      return about(`finished.${event.how}`, event.player, {
        place: event.place ? placeName(event.place) : "",
      });
    case "effect":
      return say(`effect.${event.effect}`);
    case "cleared":
      return `${say(`event.cleared.${event.reason}`)} ${about("leads", event.leader)}`;
    case "join":
    case "replace":
      return say(`event.${event.type}`, { who: event.name });
    case "leave":
      return say("event.leave", { who: names[event.player] });
    case "result":
    case "end":
      return say(`event.${event.type}`);
    default:
      return "";
  }
}

/** Small cards for the eye, and their names for the ear. @param {string[]} cards */
export const chips = (cards) =>
  h("span.chips", { role: "img", "aria-label": cardNames(cards) }, cards.map(chip));

/** The same sentence with its cards drawn. @param {GameEvent} event @param {string[]} names @param {number | null} me */
export function illustrate(event, names, me) {
  // No name can hold a control character, so one can mark where the cards go.
  const parts = narrate(event, names, me, (cards) => `\0${cards.join(" ")}\0`).split("\0");
  return parts.map((part, index) => (index % 2 ? chips(part.split(" ")) : part));
}

/** @param {GameEvent[]} events @param {string[]} names @param {number | null} me */
export function logLines(events, names, me) {
  return events
    .filter(({ type }) => type !== "match")
    .map((event) => h("li", { class: `log-${event.type}` }, illustrate(event, names, me)));
}
