// Who got the most out of their cards.

import { h } from "../core/dom.js";
import { language, say, sayPhrase, t } from "../core/words.js";
import { openJob } from "./job.js";

/** @param {number} value @param {boolean} [isSigned] */
const decimal = (value, isSigned) =>
  value.toLocaleString(language, {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
    signDisplay: isSigned ? "exceptZero" : "auto",
  });

/** @param {Luck} luck */
function show({ headline, players }) {
  const widest = Math.max(0.5, ...players.map(({ gain }) => Math.abs(gain)));
  const inPoints = players.some(({ lead }) => lead !== undefined);
  const row = (/** @type {Luck["players"][0]} */ { name, worth, place, gain, ...points }) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, h("bdi", null, name)),
      h("td", null, decimal(points.expected_lead ?? worth, inPoints)),
      h("td", null, decimal(points.lead ?? place, inPoints)),
      h(
        "td",
        null,
        decimal(gain, true),
        h("span.gain-bar", { class: gain < 0 && "loss", "--share": Math.abs(gain) / widest }),
      ),
    );
  const results = inPoints ? ["lead", "points-gained"] : ["place", "gain"];
  const heads = ["player", "worth", ...results].map((column) =>
    h("th", { scope: "col" }, say(`coach.luck.${column}`)),
  );
  return [
    h("p.lead", null, sayPhrase(headline)),
    h(
      "table.luck",
      null,
      h("thead", null, h("tr", null, heads)),
      h("tbody", null, players.map(row)),
    ),
    h("p.muted", null, inPoints ? say("coach.luck.in-points.help") : t("luck.help")),
  ];
}

/** @param {string} match */
export function openLuck(match) {
  openJob({
    name: "luck",
    title: say("coach.luck.title"),
    label: t("luck.working"),
    path: `matches/${match}/luck`,
    body: {},
    show,
  });
}
