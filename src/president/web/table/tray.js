// Under the hand, where the rules have many kinds of play: whole plays to pick, sorting and groups.

import { chip } from "../art/cards.js";
import { icon } from "../art/icons.js";
import { deck } from "../core/deck.js";
import { h, patch } from "../core/dom.js";
import { announce } from "../core/notices.js";
import { remember } from "../core/prefs.js";
import { cardNames, t } from "../core/words.js";
import { isBySuit } from "./arrangement.js";
import { isRun, laidOut, playName } from "./plays.js";

/** A longer run is shown by its two ends. */
const MOST_SHOWN = 6;

export class Tray {
  element = h("div.tray", { hidden: true });
  #shown = "";

  /** @param {import("./turn.js").Turn} turn */
  constructor(turn) {
    this.turn = turn;
  }

  sort() {
    if (!deck.has_combinations) return;
    remember({ isBySuit: !isBySuit() });
    this.turn.hand.sort();
    announce(t(isBySuit() ? "tray.by-suit.done" : "tray.by-rank.done"));
    this.turn.draw();
  }

  group() {
    const { hand } = this.turn;
    if (!deck.has_combinations || hand.selected.length < 2) return;
    const key = hand.arrangement.isGroup(hand.selected) ? "tray.ungroup.done" : "tray.group.done";
    announce(t(key, { cards: cardNames(hand.chosen) }));
    hand.arrangement.toggle(hand.selected);
    hand.sort();
    this.turn.select([]);
  }

  focus() {
    /** @type {HTMLElement | null} */ (this.element.querySelector(".tray-play"))?.focus();
  }

  draw() {
    const { hand, offers } = this.turn;
    this.element.hidden = !deck.has_combinations;
    if (!deck.has_combinations) return;
    const clear = () => this.turn.select([]);
    patch(
      this.element,
      hand.slots.length > 0 && this.#tool(),
      h(
        "div.tray-plays",
        { role: "group", "aria-label": t("tray.offers") },
        offers.map((move) => this.#offer(move)),
      ),
      hand.selected.length > 0 && tool("clear", "close", t("tray.clear"), clear),
    );
    const shown = offers.map(({ cards }) => cards).join(" ");
    if (shown !== this.#shown) this.element.querySelector(".tray-plays")?.scrollTo(0, 0);
    this.#shown = shown;
  }

  #tool() {
    const { selected, arrangement } = this.turn.hand;
    if (selected.length < 2)
      return tool("sort", "sort", t(isBySuit() ? "tray.by-rank" : "tray.by-suit"), () =>
        this.sort(),
      );
    const action = arrangement.isGroup(selected) ? "ungroup" : "group";
    return tool("group", action, t(`tray.${action}`), () => this.group());
  }

  /** @param {Move} move */
  #offer(move) {
    const [cards, name] = [laidOut(move), playName(move)];
    const isAbridged = cards.length > MOST_SHOWN && isRun(move);
    const onclick = (/** @type {MouseEvent} */ { detail }) => {
      // The offers change under a finger, so the second tap of two is not meant for this one.
      if (detail > 1) return;
      this.turn.choose(move);
      if (!detail) this.turn.hand.focus();
    };
    return h(
      "button.tray-play",
      { "data-key": `${cards} ${name}`, onclick },
      h("span.tray-name", null, name),
      h("span.unseen", null, `: ${cardNames(cards)}`),
      h(
        "span.chips",
        { "aria-hidden": true },
        isAbridged
          ? [cards.slice(0, 2).map(chip), "…", cards.slice(-2).map(chip)]
          : cards.map(chip),
      ),
    );
  }
}

/** @param {string} key @param {import("../art/icons.js").IconName} picture @param {string} label @param {() => void} onclick */
const tool = (key, picture, label, onclick) =>
  h("button.tool", { "data-key": key, onclick }, icon(picture), label);
