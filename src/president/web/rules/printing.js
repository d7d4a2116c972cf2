// The rules on one page, for a table with real cards.

import { chip } from "../art/cards.js";
import { h } from "../core/dom.js";
import { screenSignal } from "../core/screen.js";
import { rulesName, say } from "../core/words.js";
import { bullets } from "./card.js";
import { accepted } from "./sharing.js";

const POINTS = { largest: 13, smallest: 3, step: 0.5 };

/** @param {SoundRules} verdict */
function printout({ label, ranks, explanation, player_counts: counts }) {
  const players = [...new Set([counts[0], counts[counts.length - 1]])].join("–");
  const group = (/** @type {[string, string[]]} */ [name, lines]) =>
    h("section", null, h("h2", null, say(`group.${name}`)), bullets(lines));
  return h(
    "article.printout",
    null,
    h("h1", null, rulesName(label)),
    h("p", null, `${say("summary.goal")} · ${say("terminal.rules.players", { players })}`),
    h("p.chips", null, [...ranks].map(chip)),
    h("div.groups", null, Object.entries(explanation).map(group)),
  );
}

/** @param {RulesFile} rules */
export async function printRules(rules) {
  const page = printout(await accepted({ rules }));
  document.querySelector(".printout")?.remove();
  document.body.append(page);
  screenSignal().addEventListener("abort", () => page.remove());
  // The page is laid out unseen at its printed size, so that the type can shrink until it fits.
  for (let size = POINTS.largest; size >= POINTS.smallest; size -= POINTS.step) {
    page.style.fontSize = `${size}pt`;
    if (page.scrollHeight <= page.clientHeight) break;
  }
  print();
}
