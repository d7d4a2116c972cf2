// What a player may be asked between choosing cards and playing them.

import { cardElement } from "../art/cards.js";
import { deck } from "../core/deck.js";
import { h } from "../core/dom.js";
import { confirmFirst, openSheet } from "../core/screen.js";
import { cardNames, t } from "../core/words.js";
import { playName } from "./plays.js";

/** @param {Move[]} moves @returns {Promise<Move | null>} */
export function chooseReading(moves) {
  return new Promise((resolve) => {
    const option = (/** @type {Move} */ move) => {
      const meant = move.as ?? [];
      const name = deck.has_combinations && playName(move);
      const kind =
        name || t(`wild.${move.shape?.kind ?? "set"}`, { count: move.cards?.length ?? 0 });
      const onclick = () => {
        resolve(move);
        close();
      };
      const stated = meant.length ? cardNames(meant) : t("wild.itself");
      const words = h("span.caption", null, name || stated, h("small", null, name ? stated : kind));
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

/** Asks before a play that leads to the bottom, now or later. @param {Move} move @param {import("./hand.js").Hand} hand */
export async function isMeant(move, hand) {
  if (move.offends) return confirmFirst(t("offend"), t("offend.help"), t("offend.yes"));
  if (!move.strands) return true;
  const left = hand.slots.filter((slot) => !hand.selected.includes(slot)).map(({ card }) => card);
  const help = t("offend.later.help", { cards: cardNames(left) });
  return confirmFirst(t("offend.later"), help, t("offend.yes"));
}
