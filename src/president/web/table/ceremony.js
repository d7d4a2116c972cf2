// The crowning of a President, and the fall of one.

import { crown } from "../art/chairs.js";
import { h, range } from "../core/dom.js";
import { t, titleName, usualTitle } from "../core/words.js";
import { isStill } from "./motion.js";
import { narrate } from "./narration.js";
import { sitter } from "./seat.js";

const CONFETTI = ["#f0c05a", "#fffaf0", "#d8463c", "#54a7d4"];

/** @param {Finished} exit */
export const isCeremonial = ({ place, how }) => place === 1 || how === "fell";

/** Where first place carries no title, nobody is crowned in words. @param {RulesFile} rules */
export const isUntitled = (rules) =>
  rules.titles === "plain" && titleName(rules, "first") === usualTitle(rules, "first");

/** Whoever loses the armchair by this exit, or -1. @param {Game} game @param {Finished} exit */
function deposedBy(game, exit) {
  const holder = game.titles.indexOf("first");
  return exit.how === "fell" || holder !== exit.player ? holder : -1;
}

/** @param {import("./seat.js").Scene} scene @param {Finished} exit */
export function proclamation({ game, rules, me }, exit) {
  if (exit.how === "fell") return narrate(exit, game.players, me);
  if (isUntitled(rules))
    return t(exit.player === me ? "wins-round.you" : "wins-round", {
      who: game.players[exit.player],
    });
  const deposed = deposedBy(game, exit);
  const how = deposed >= 0 ? ".over" : game.titles[exit.player] === "first" ? ".again" : "";
  return t(`crowned${how}${exit.player === me ? ".you" : deposed === me ? ".to-you" : ""}`, {
    who: game.players[exit.player],
    to: game.players[deposed],
    title: titleName(rules, "first"),
  });
}

/** It takes the place of the hand, and leaves the table in view. @param {import("./seat.js").Scene} scene @param {Finished} exit */
export function ceremony(scene, exit) {
  const { game } = scene;
  const [deposed, isFall] = [deposedBy(game, exit), exit.how === "fell"];
  return h(
    "div.ceremony",
    { "data-key": exit.how, class: `${exit.how} ${deposed >= 0 ? "toppling" : ""}` },
    h(
      "span.dais",
      null,
      deposed >= 0 && h("span.deposed", null, sitter(game, deposed, "first")),
      h(
        "span.seated",
        null,
        sitter(game, exit.player, isFall ? "last" : "first"),
        !isFall && crown(),
      ),
    ),
    h("p", null, proclamation(scene, exit)),
  );
}

/** @param {HTMLElement} parent @param {import("./motion.js").Spot} from */
export function throwConfetti(parent, { x, y }) {
  if (isStill()) return;
  for (const index of range(28)) {
    const scrap = h("span.confetti");
    scrap.style.cssText = `left: ${x}px; top: ${y}px; background: ${CONFETTI[index % 4]}`;
    const [across, up] = [(Math.random() - 0.5) * 220, 20 + Math.random() * 60];
    parent.append(scrap);
    const flight = scrap.animate(
      [
        { opacity: 1, easing: "ease-out" },
        { opacity: 1, translate: `${across * 0.7}px ${-up}px`, easing: "ease-in", offset: 0.3 },
        { opacity: 0, translate: `${across}px ${110 - up}px`, rotate: `1 2 1 ${across * 9}deg` },
      ],
      { duration: 1300 + Math.random() * 700, delay: 450 },
    );
    flight.onfinish = flight.oncancel = () => scrap.remove();
  }
}
