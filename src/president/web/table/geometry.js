// Where seats and cards go, for any screen and any number of players.

import { CARD_RATIO } from "../art/cards.js";
import { clamp, range } from "../core/dom.js";

/** @typedef {{x: number, y: number}} Point */

const SMALLEST_SEAT = 48;
const SAMPLES = 120;
/** From an oval to nearly a rectangle, which seats more. */
const SQUARENESS = [2.7, 4, 12];

/** The picture, then two lines of text. board.css gives a seat the same height. @param {number} width */
const seatHeight = (width) => width * 0.72 + Math.max(28, width * 0.34);

/**
 * Spreads seats clockwise from the bottom, along a horseshoe if the viewer's hand takes that side.
 * @param {number} width @param {number} height @param {number} count @param {boolean} isRing
 * @param {number} seat @param {number} squareness @returns {Point[]}
 */
function spread(width, height, count, isRing, seat, squareness) {
  const tall = seatHeight(seat);
  const middle = isRing ? height / 2 : height * 0.68;
  const bend = (/** @type {number} */ value) =>
    Math.sign(value) * Math.abs(value) ** (2 / squareness);
  const corners = range(SAMPLES + 1).map((step) => {
    const angle = (2 * Math.PI * step) / SAMPLES;
    return {
      x: width / 2 - (width / 2 - seat / 2 - 2) * bend(Math.sin(angle)),
      y: middle + (middle - tall / 2 - 2) * bend(Math.cos(angle)),
    };
  });
  const path = corners
    .flatMap((point, index) => {
      const next = corners[index + 1] ?? point;
      return range(8).map((part) => ({
        x: point.x + ((next.x - point.x) * part) / 8,
        y: point.y + ((next.y - point.y) * part) / 8,
      }));
    })
    .filter(({ y }) => y <= height - tall / 2);
  // Distance is counted in seats, across or down, so that equal steps leave equal gaps.
  let total = 0;
  const distances = path.map((point, index) => {
    const before = path[index - 1] ?? point;
    return (total += Math.max(
      Math.abs(point.x - before.x) / seat,
      Math.abs(point.y - before.y) / tall,
    ));
  });
  const share = (/** @type {number} */ index) =>
    isRing ? index / count : count < 5 ? (index + 0.5) / count : (index + 0.12) / (count - 0.76);
  return range(count).map(
    (index) =>
      path[distances.findIndex((distance) => distance >= total * share(index))] ?? { x: 0, y: 0 },
  );
}

/** A row across the top and a column down each side, for a crowd on a narrow screen.
 * @param {number} width @param {number} height @param {number} count @param {number} seat @returns {Point[]} */
function inColumns(width, height, count, seat) {
  const tall = seatHeight(seat);
  const perSide = Math.max(0, Math.ceil((count - Math.floor(width / seat)) / 2));
  const across = count - 2 * perSide;
  const step = Math.min(tall * 1.15, (height - tall - 6) / perSide);
  const column = (/** @type {number} */ x) =>
    range(perSide).map((index) => ({ x, y: tall / 2 + step * (index + 1) }));
  const row = range(across).map((index) => ({ x: (width * (index + 0.5)) / across, y: tall / 2 }));
  return [...column(seat / 2 + 2).reverse(), ...row, ...column(width - seat / 2 - 2)];
}

/** @param {Point[]} points @param {number} seat */
function overlap(points, seat) {
  const touch = (/** @type {Point} */ one, /** @type {Point} */ other) =>
    Math.abs(one.x - other.x) < seat && Math.abs(one.y - other.y) < seatHeight(seat);
  return points.some((one, index) => points.slice(index + 1).some((other) => touch(one, other)));
}

/** The largest seats that do not overlap. @param {number} width @param {number} height @param {number} count @param {boolean} isRing */
export function seatPlan(width, height, count, isRing) {
  const largest = Math.round(clamp(64, Math.min(width / 4.4, height / (isRing ? 4.6 : 3.6)), 190));
  const isNarrow = width < 500;
  const isCrowded = isNarrow && count > 5;
  for (let seat = isCrowded ? Math.min(largest, Math.floor(width / 5.2)) : largest; ; seat -= 3) {
    const plans = SQUARENESS.slice(isNarrow ? 1 : 0).map((squareness) =>
      spread(width, height, count, isRing, seat, squareness),
    );
    if (isCrowded && !isRing) plans.push(inColumns(width, height, count, seat));
    const points = plans.find((plan) => !overlap(plan, seat));
    if (points || seat <= SMALLEST_SEAT)
      return { seat, tall: seatHeight(seat), points: points ?? plans[plans.length - 1] };
  }
}

const COMFORTABLE_STEP = 30;
/** How much of a card shows behind the next row: its whole corner. */
const ROW_STEP = 0.5;

/**
 * Lays a hand out, taking another row rather than hiding a corner.
 * @param {number} width @param {number} height @param {number} count
 * @returns {{card: number, places: (Point & {turn: number})[]}} the cards' width, and their top left corners
 */
export function handPlan(width, height, count) {
  const plans = [1, 2, 3, 4].map((rows) => {
    const card = Math.min(
      width / 4.3,
      (height * (rows === 1 ? 0.8 : 0.88)) / (CARD_RATIO * (1 + ROW_STEP * (rows - 1))),
    );
    const perRow = Math.ceil(count / rows);
    const step = Math.min(
      card * 0.66,
      (width - card * (rows === 1 ? 1.2 : 1)) / Math.max(1, perRow - 1),
    );
    return { rows, card, perRow, step };
  });
  const isEasy = (/** @type {typeof plans[0]} */ { step, card }) =>
    step >= Math.max(COMFORTABLE_STEP - 3, card * 0.3);
  const { rows, card, perRow, step } =
    plans.find(isEasy) ?? plans.reduce((best, plan) => (plan.step > best.step ? plan : best));
  const places = range(count).map((index) => {
    const row = Math.floor(index / perRow);
    const inRow = Math.min(perRow, count - row * perRow);
    const fromCentre = (index % perRow) - (inRow - 1) / 2;
    const lean = rows === 1 ? (fromCentre * step) / Math.max(width, 500) : 0;
    const y =
      height -
      card * CARD_RATIO * (1 + ROW_STEP * (rows - 1 - row)) +
      card * (lean * lean * 0.7 - (rows === 1 ? 0.13 : 0.03));
    return { x: (width - card) / 2 + fromCentre * step, y, turn: lean * 12 };
  });
  return { card, places };
}
