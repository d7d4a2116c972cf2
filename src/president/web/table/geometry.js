// Where seats and cards go, for any screen and any number of players.

import { CARD_RATIO } from "../art/cards.js";
import { clamp, range } from "../core/dom.js";

/** @typedef {{x: number, y: number}} Point */

/** A seat's width, its height, and the height of its picture. @typedef {{seat: number, tall: number, figure: number}} Size */

const SMALLEST_PICTURE = 44;
/** The longest word of any title fits this, in type that can be read. */
const TITLED_SEAT = 70;
const BARE_SEAT = 50;
/** The height that the pile cannot do without. */
const SMALLEST_MIDDLE = 100;
const SAMPLES = 120;
/** From an oval to nearly a rectangle, which seats more. */
const SQUARENESS = [2.7, 4, 12];

/** The picture, the name, and two lines for a title. @param {number} scale @param {boolean} hasTitle @returns {Size} */
function seatSize(scale, hasTitle) {
  const figure = scale * 0.72;
  const plate = hasTitle ? Math.max(41, scale * 0.44) : Math.max(17, scale * 0.2);
  return {
    seat: Math.max(scale, hasTitle ? TITLED_SEAT : BARE_SEAT),
    tall: figure + plate,
    figure,
  };
}

/**
 * Spreads seats clockwise from the bottom, along a horseshoe if the viewer's hand takes that side.
 * @param {number} width @param {number} height @param {number} count @param {boolean} isRing
 * @param {Size} size @param {number} squareness @returns {Point[]}
 */
function spread(width, height, count, isRing, { seat, tall }, squareness) {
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
 * @param {number} width @param {number} height @param {number} count @param {Size} size @returns {Point[]} */
function inColumns(width, height, count, { seat, tall }) {
  const perSide = Math.max(0, Math.ceil((count - Math.floor(width / seat)) / 2));
  const across = count - 2 * perSide;
  const step = Math.min(tall * 1.15, (height - tall - 2) / perSide);
  const column = (/** @type {number} */ x) =>
    range(perSide).map((index) => ({ x, y: tall / 2 + step * (index + 1) }));
  const row = range(across).map((index) => ({ x: (width * (index + 0.5)) / across, y: tall / 2 }));
  return [...column(seat / 2 + 2).reverse(), ...row, ...column(width - seat / 2 - 2)];
}

/** @param {Point[]} points @param {Size} size */
function overlap(points, { seat, tall }) {
  const touch = (/** @type {Point} */ one, /** @type {Point} */ other) =>
    Math.abs(one.x - other.x) < seat && Math.abs(one.y - other.y) < tall;
  return points.some((one, index) => points.slice(index + 1).some((other) => touch(one, other)));
}

/** The largest seats that do not overlap. They lose their titles only if nothing else will do.
 * @param {number} width @param {number} height @param {number} count @param {boolean} isRing */
export function seatPlan(width, height, count, isRing) {
  const isNarrow = width < 500;
  const isCrowded = isNarrow && count > 5;
  const widest = width / (isCrowded ? 5.2 : 4.4);
  const largest = Math.round(clamp(52, Math.min(widest, height / (isRing ? 4.9 : 3.8)), 190));
  let [scale, hasTitles] = [largest, true];
  for (;;) {
    const size = seatSize(scale, hasTitles);
    const plans = SQUARENESS.slice(isNarrow || (isRing && count > 5) ? 1 : 0).map((squareness) =>
      spread(width, height, count, isRing, size, squareness),
    );
    if (count > 5 && !isRing) plans.push(inColumns(width, height, count, size));
    const leavesMiddle = !hasTitles || height - size.tall * (isRing ? 2 : 1) >= SMALLEST_MIDDLE;
    const points = leavesMiddle && plans.find((plan) => !overlap(plan, size));
    const isSmallest = scale <= SMALLEST_PICTURE;
    if (points || (isSmallest && !hasTitles))
      return { ...size, hasTitles, points: points || plans[plans.length - 1] };
    [scale, hasTitles] = isSmallest ? [largest, false] : [scale - 3, hasTitles];
  }
}

/** The narrowest strip of a card that a finger is asked to hit, and the least of the last card. */
const [NARROWEST_STEP, LAST_CARD] = [24, 42];
/** How much of a card shows beside the next one, and behind the next row: its whole corner. */
const [CORNER_WIDTH, CORNER_HEIGHT] = [0.39, 0.56];
/** The room over the hand that a selected card rises into, in card widths. */
const HEADROOM = 0.24;

/** One row reads at a glance, so a hand keeps to it while every card can be hit. @param {number} width @param {number} count */
export function rowsFor(width, count) {
  const perRow = Math.max(8, Math.floor((width - LAST_CARD) / NARROWEST_STEP) + 1);
  return Math.max(1, Math.ceil(count / perRow));
}

/**
 * @param {number} width @param {number} height @param {number} count
 * @returns {{card: number, places: (Point & {turn: number})[]}} the cards' width, and their top left corners
 */
export function handPlan(width, height, count) {
  const rows = rowsFor(width, count);
  const perRow = Math.ceil(count / rows);
  const gaps = Math.max(1, perRow - 1);
  const depth = CARD_RATIO * (1 + CORNER_HEIGHT * (rows - 1));
  const card = Math.min(
    width / 4.3,
    height / (depth + HEADROOM),
    width / (1 + CORNER_WIDTH * gaps),
    Math.max(LAST_CARD, width - NARROWEST_STEP * gaps),
  );
  const step = Math.max(NARROWEST_STEP, Math.min(card * 0.74, (width - card * 1.15) / gaps));
  const spare = width - card - step * gaps;
  // A fan needs room to spread. A full row lies straight.
  const curve = rows === 1 ? clamp(0, spare / (card * 0.15), 1) : 0;
  const places = range(count).map((index) => {
    const row = Math.floor(index / perRow);
    const inRow = Math.min(perRow, count - row * perRow);
    const fromCentre = (index % perRow) - (inRow - 1) / 2;
    const lean = (curve * fromCentre * step) / Math.max(width, 500);
    const top = height - card * CARD_RATIO * (1 + CORNER_HEIGHT * (rows - 1 - row));
    return {
      x: (width - card) / 2 + fromCentre * step,
      y: top + card * (lean * lean * 0.7 - 0.05),
      turn: lean * 12,
    };
  });
  return { card, places };
}
