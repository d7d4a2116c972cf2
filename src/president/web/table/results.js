// The end of a round, and of the match.

import { coatOf } from "../art/chairs.js";
import { icon } from "../art/icons.js";
import { button } from "../core/controls.js";
import { drawing, h, range } from "../core/dom.js";
import { listed, say, t, titleName } from "../core/words.js";
import { seatingProblem } from "./lobby.js";
import { editRules, endMatch, openPlayers } from "./menu.js";
import { chips, narrate } from "./narration.js";
import { sitter } from "./seat.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("./director.js").Moment} Moment */

const CHARTED_ROUNDS = 10;

/** @param {GameEvent[]} events */
const playsIn = (events) => events.flatMap((event) => (event.type === "play" ? [event] : []));

/** Everyone's place, round by round. @param {RoundResult[]} all @param {Game} game @param {number | null} me */
function placesChart(all, game, me) {
  const rounds = all.slice(-CHARTED_ROUNDS);
  const places = Math.max(...rounds.map(({ order }) => order.length));
  const x = (/** @type {number} */ index) => 24 + (index * 200) / (rounds.length - 1);
  const y = (/** @type {number} */ place) => 10 + place * 17;
  const grid = range(places).map(
    (place) =>
      `<path class="grid" d="M18 ${y(place)}H230"/><text x="12" y="${y(place) + 3.5}" text-anchor="end">${place + 1}</text>`,
  );
  const labels = rounds.map(
    ({ round }, index) =>
      `<text x="${x(index)}" y="${y(places) + 1}" text-anchor="middle">${Number(round)}</text>`,
  );
  const last = rounds[rounds.length - 1].order;
  const lines = last.map((player, place) => {
    const points = rounds.flatMap(({ order }, index) =>
      order.includes(player) ? [[x(index), y(order.indexOf(player))]] : [],
    );
    const dots = points
      .map(([across, down]) => `<circle cx="${across}" cy="${down}" r="3"/>`)
      .join("");
    return `<g color="${coatOf(player)}" class="series ${player === me ? "own" : ""}"><polyline points="${points.join(" ")}"/>${dots}<text class="who" x="233" y="${y(place) + 3.5}"/></g>`;
  });
  const chart = drawing(
    "chart",
    `0 0 310 ${y(places) + 6}`,
    [...grid, ...labels, ...lines].join(""),
  );
  chart
    .querySelectorAll(".who")
    .forEach((label, place) => (label.textContent = game.players[last[place]].slice(0, 12)));
  const inWords = last.map(
    (player) =>
      `${game.players[player]}: ${rounds.map(({ order }) => order.indexOf(player) + 1 || "-").join(", ")}`,
  );
  return h(
    "figure.places",
    null,
    h("figcaption", null, t("places")),
    h("div", { role: "img", "aria-label": inWords.join(". ") }, chart),
  );
}

/** @param {GameEvent[]} events @param {Game} game @param {number} player @param {number | null} me */
function penalty(events, game, player, me) {
  const exit = game.finished.find((event) => event.player === player && event.how !== "out");
  const lastPlay = playsIn(events)
    .filter((play) => play.player === player)
    .pop();
  return (
    exit &&
    h(
      "small.penalty",
      null,
      narrate(exit, game.players, me),
      " ",
      exit.how === "offended" && lastPlay && chips(lastPlay.cards),
    )
  );
}

/** @param {Session} session @param {Moment} moment @param {number[]} order */
function standings({ state }, { game, events }, order) {
  const { table, rules, you } = state;
  const isFinal = game.phase === "over";
  const [before, latest] = [table.results.at(-2), table.results.at(-1)];
  const keepsScore = String(rules.options.points) !== "";
  const row = (/** @type {number} */ player, /** @type {number} */ place) => {
    const title = isFinal ? null : game.titles[player];
    const chair = !isFinal
      ? title
      : place === 0
        ? "first"
        : place === order.length - 1
          ? "last"
          : null;
    const was = before?.order.indexOf(player) ?? -1;
    const gain = isFinal ? 0 : (latest?.points[player] ?? 0);
    const isReady =
      !isFinal &&
      table.members.some((member) => member.player === player && !member.bot && member.is_ready);
    return h(
      "li.standing",
      {
        "data-key": player,
        class: player === you.player && "own",
        "--rows": was < 0 || isFinal ? 0 : was - place,
      },
      h("span.place", null, place + 1),
      sitter(game, player, chair),
      h(
        "span.caption",
        null,
        h("bdi", null, game.players[player]),
        title && h("small", null, titleName(rules.options, title)),
        !isFinal && penalty(events, game, player, you.player),
      ),
      isReady && h("span.ready", { role: "img", "aria-label": t("is-ready") }, icon("check")),
      keepsScore && [
        gain > 0 && h("span.gain", null, `+${gain}`),
        h("span.total", null, t("points", { count: game.points[player] })),
      ],
    );
  };
  return h("ol.standings", null, order.map(row));
}

/** @param {Session} session @param {Game} game */
function nextSteps(session, game) {
  const { table, you } = session.state;
  const { me } = session;
  if (game.phase === "over") {
    if (!you.is_host)
      return [
        h("p", null, t("rematch.waiting", { who: session.member(table.host)?.name ?? "" })),
        h("a.button", { href: "#/" }, t("home")),
      ];
    return [
      button(t("rematch.lobby"), () => session.ask("rematch", { lobby: true })),
      button(t("rematch"), () => session.ask("rematch"), { look: "primary", picture: "cards" }),
    ];
  }
  const awaited = table.members.filter(
    (member) => member.role === "player" && !member.bot && member.is_connected && !member.is_ready,
  );
  const mustAnswer = me?.role === "player" && !me.is_ready;
  const problem = seatingProblem(session.state);
  const note = table.is_paused
    ? t("paused")
    : problem ||
      (!mustAnswer &&
        awaited.length > 0 &&
        t("waiting-for", { who: listed(awaited.map(({ name }) => name)) }));
  return [
    note && h("p", null, note),
    you.is_host &&
      (problem
        ? button(t("players"), () => openPlayers(session))
        : button(t("end"), () => endMatch(session))),
    mustAnswer
      ? button(t("next-round"), () => session.ask("ready"), { look: "primary" })
      : you.is_host && button(t("deal-now"), () => session.ask("start"), { look: "primary" }),
  ];
}

/** @param {Session} session @param {RoundResult} latest */
function lookBack(session, { round, order }) {
  const { table, you } = session.state;
  const [match, player] = [table.match ?? "", you.player];
  return h(
    "div.buttons",
    null,
    player !== null &&
      order.includes(player) &&
      button(
        t("review"),
        async () => (await import("../coach/review.js")).openReview(match, round, player),
        { look: "small", picture: "chart" },
      ),
    button(
      t("replay"),
      async () => (await import("../screens/replay.js")).openReplay(match, round),
      { look: "small", picture: "play" },
    ),
    button(t("luck"), async () => (await import("../coach/luck.js")).openLuck(match), {
      look: "small",
      picture: "cards",
    }),
    table.stage === "over" &&
      you.is_host &&
      button(t("rules.change"), () => editRules(session), { look: "small", picture: "rules" }),
  );
}

/** @param {Session} session @param {Moment} moment */
export function results(session, moment) {
  const { table, rules, you } = session.state;
  const { game, events } = moment;
  const latest = table.results.at(-1);
  const isFinal = game.phase === "over";
  const order = isFinal ? game.standings : (latest?.order ?? []);
  const [winner] = order;
  const blanks = { who: game.players[winner], title: titleName(rules.options, "first") };
  const headline = latest
    ? t(`${isFinal ? "wins" : "crowned"}${winner === you.player ? ".you" : ""}`, blanks)
    : say("event.end");
  const lastPlay = playsIn(events).pop();
  return h(
    "section.results",
    { class: isFinal && "final", "aria-label": t("results") },
    h(
      "div.results-body",
      { tabindex: 0, role: "group", "aria-label": t("results") },
      h(
        "div.results-head",
        null,
        latest && h("div.laureate", null, sitter(game, winner, "first")),
        h(
          "div.caption",
          null,
          h(
            "small",
            null,
            isFinal ? t("match-over") : t("round-over", { round: latest?.round ?? 0 }),
          ),
          h("h2", { tabindex: -1 }, headline),
        ),
        lastPlay &&
          h(
            "p.last-play",
            null,
            t("last-play"),
            " ",
            h("bdi", null, game.players[lastPlay.player]),
            " ",
            chips(lastPlay.cards),
          ),
      ),
      latest && [
        standings(session, moment, order),
        h(
          "div.results-more",
          null,
          lookBack(session, latest),
          table.results.length > 1 && placesChart(table.results, game, you.player),
        ),
      ],
    ),
    h("div.sheet-foot", null, nextSteps(session, game)),
  );
}
