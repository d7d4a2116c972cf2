// The line over the hand that says what is wanted, and the lessons of a first game.

import { prefs, remember } from "../core/prefs.js";
import { say, t } from "../core/words.js";

/** @param {Game} game @param {import("./turn.js").Turn} turn @param {import("./session.js").Session} session */
export function promptFor(game, turn, session) {
  const { table } = session.state;
  const blanks = { count: game.owed, who: game.partner === null ? "" : game.players[game.partner] };
  const canPlay = turn.mine?.moves.some(({ type }) => type === "play");
  if (table.is_paused) return t("paused");
  if (turn.mine?.held) return t("prompt.held");
  if (turn.decision === "answer" && !canPlay) return t("prompt.cannot");
  if (turn.decision === "answer" && game.must_match) return t("prompt.match");
  if (turn.decision === "answer" && game.is_reversed) return t("prompt.lower");
  if (turn.decision) return t(`prompt.${turn.decision}`, blanks);
  if (session.me?.is_covered) return t("prompt.covered");
  if (session.me?.role === "waiting") return t("prompt.next-deal");
  if (game.window) return t("prompt.window");
  if (game.turn === null || game.turn === session.state.you.player) return "";
  return t(
    game.waiting_for === "lead" || game.waiting_for === "answer"
      ? "prompt.waiting"
      : "prompt.choosing",
    { who: game.players[game.turn] },
  );
}

/** The words on the main button. @param {Decision | null} decision */
export const commitLabel = (decision) =>
  t(`do.${decision === "lead" || decision === "answer" || !decision ? "play" : decision}`);

/** The next thing that a new player has not been told, if it fits this turn. @param {import("./turn.js").Turn} turn */
export function lessonFor(turn) {
  const canPlay = turn.mine?.moves.some(({ type }) => type === "play");
  const topic = turn.decision === "answer" && !canPlay ? "pass" : turn.decision;
  const fitting =
    topic === "lead" || topic === "answer"
      ? ["goal", topic, "help"]
      : topic === "pass"
        ? ["goal", topic]
        : topic === "give"
          ? [topic]
          : [];
  return fitting.find((lesson) => !prefs.lessonsSeen.includes(lesson));
}

/** @param {string} lesson @param {RulesFile} rules */
export function lessonText(lesson, rules) {
  const order = String(rules.card_order);
  return t(`lesson.${lesson}`, {
    low: say(`rank-name.${order[0]}`, { count: 1 }),
    high: say(`rank-name.${order.at(-1)}`, { count: 1 }),
  });
}

/** @param {string} lesson */
export const learn = (lesson) => remember({ lessonsSeen: [...prefs.lessonsSeen, lesson] });
