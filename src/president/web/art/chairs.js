// Who sits on what: an armchair for the President, a cardboard box for the last.

import { drawing } from "../core/dom.js";

/** @param {string} d @param {string} fill */
const shape = (d, fill) => `<path d="${d}" fill="${fill}"/>`;

const WOOD = "#b97c45";
const GOLD = "#e9b44c";

/** What is drawn behind the sitter, and in front. @type {Record<string, [string, string]>} */
const CHAIRS = {
  first: [
    shape("M14 70h7l-2 8h-4zM59 70h7l-1 8h-4z", GOLD) +
      shape("M13 60V22Q11 9 25 8Q32 7 34 4Q40-1 46 4Q48 7 55 8Q69 9 67 22V60Z", GOLD) +
      shape("M17.5 60V23Q16 13 27 12Q40 7 53 12Q64 13 62.5 23V60Z", "#b8332f") +
      shape("M22 22h.1M58 22h.1M22 33h.1M58 33h.1", "none") +
      shape("M14 58H66V71H14Z", "#9a2627") +
      shape("M14 68H66V72H14Z", GOLD),
    shape("M20 70V49A8 8 0 1 0 9 55L11 70ZM60 70V49A8 8 0 1 1 71 55L69 70Z", "#cc4038") +
      `<g fill="${GOLD}"><circle cx="12.2" cy="47.5" r="2.7"/><circle cx="67.8" cy="47.5" r="2.7"/></g>`,
  ],
  second: [
    shape("M20 64h5l-1 14h-3zM55 64h5l-1 14h-3z", WOOD) +
      shape("M19 60V28Q19 17 30 17H50Q61 17 61 28V60Z", "#3d7fa0") +
      shape("M17 58H63V67H17Z", "#2f6783"),
    shape("M15 49h8v17h-6zM57 49h8l-2 17h-6z", "#529abb"),
  ],
  middle: [
    shape("M22 32H58V38H22ZM22 44H58V48H22Z", "#d29a5f") +
      shape("M20 27h4.5V78H20zM55.5 27H60V78H55.5z", WOOD) +
      shape("M18 59H62V64H18Z", "#d29a5f"),
    "",
  ],
  "second-to-last": [
    shape("M27 63h4L25 78H21zM49 63h4L59 78H55zM26 71H54V73.5H26Z", WOOD) +
      shape("M24 59H56a2.5 2.5 0 0 1 0 5H24a2.5 2.5 0 0 1 0-5Z", "#d29a5f"),
    "",
  ],
  last: [
    shape("M17 59 6 65 9 69 17 64ZM63 59 75 54 76 59 63 64Z", "#b98a52") +
      shape("M17 59H63L64 78H16L18 70Z", "#d6a868") +
      shape("M55 74V66M52.5 68.5 55 66 57.5 68.5M52 76H58M21 73h6M21 75.5h4", "none"),
    "",
  ],
};

const COATS = [
  "#3f6fb5",
  "#e08a35",
  "#8a5fb8",
  "#3c9d8b",
  "#d9668a",
  "#7c9a3c",
  "#54a7d4",
  "#c9a227",
  "#a8643c",
  "#6873d6",
  "#5f7482",
  "#e2705a",
];
/** The colour that a player wears, at the table and in charts. @param {number} number */
export const coatOf = (number) => COATS[number % COATS.length];

const SKINS = ["#f9d9bd", "#c98d5f", "#f0c39a", "#96603f", "#e3ac7f"];
const HAIR = ["#3a2a28", "#b5622a", "#e2b65a", "#6b4630", "#cfccd2"];
const HAIRCUTS = [
  "M28 27C26 11 54 11 52 27Q46 24 43 19Q36 25 28 27Z",
  "M26 38C20 8 60 8 54 38H50Q53 26 40 20Q27 26 30 38Z",
  "M28 27C21 20 29 12 34 15Q40 8 46 15C51 12 59 20 52 27Q48 20 40 21Q32 20 28 27Z",
  "M28 27Q28 16 36 15A5 5 0 1 1 44 15Q52 16 52 27Q44 25 40 20Q36 25 28 27Z",
];

/** @type {Record<string, string>} */
const MOUTHS = {
  first: "M35 33Q40 38 45 33",
  last: "M36.5 35.5Q40 32.5 43.5 35.5",
  "second-to-last": "M37 34.5H43",
};

/** @param {string} name @param {boolean} isBot @param {string} coat */
function headOf(name, isBot, coat) {
  const look = [...name].reduce(
    (sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 9973,
    7,
  );
  const eyes = `<path d="M35.5 28v1.2M44.5 28v1.2" stroke-width="2.4"/>`;
  if (isBot) {
    return `${shape("M40 18V13", "none")}<circle cx="40" cy="11.5" r="2.5" fill="${coat}"/>
      ${shape("M25 25H55V33H25Z", coat)}<rect x="28" y="18" width="24" height="22" rx="${5 + (look % 3) * 2}" fill="#dfe5e8"/>${eyes}`;
  }
  return `<circle cx="40" cy="28" r="12" fill="${SKINS[look % 5]}"/>${shape(HAIRCUTS[look % 4], HAIR[(look >> 3) % 5])}${eyes}`;
}

/**
 * A player on the seat that their title earns.
 * @param {{name: string, isBot: boolean, number: number, title: string | null}} sitter
 */
export function sitting({ name, isBot, number, title }) {
  const [behind, inFront] = CHAIRS[title ?? "middle"];
  const coat = coatOf(number);
  const person =
    shape("M32 58h7V72H32zM41 58h7V72H41z", "#454058") +
    shape("M39 71v4H29q0-4 4-4zM41 71v4H51q0-4-4-4z", "#2b2230") +
    shape("M26 57Q25 39 40 39T54 57Q54 61 48 61H32Q26 61 26 57Z", coat) +
    (title === "first"
      ? shape("M30 43 35 40 53 56 49 61Z", "#fffaf0") +
        `<circle cx="48" cy="56" r="3" fill="${GOLD}"/>`
      : "") +
    headOf(name, isBot, coat) +
    shape(MOUTHS[title ?? ""] ?? "M36.5 33.5Q40 36.5 43.5 33.5", "none");
  return drawing(
    "sitter",
    "0 0 80 80",
    `<ellipse cx="40" cy="77" rx="29" ry="3" opacity=".22"/>
    <g stroke="#2b2230" stroke-width="1.2" stroke-linejoin="round" stroke-linecap="round">${behind}${person}${inFront}</g>`,
  );
}

export const crown = () =>
  drawing(
    "crown",
    "0 0 40 28",
    `<g stroke="#2b2230" stroke-width="1.8" stroke-linejoin="round">${shape("M7 26 3 7 13 15 20 3 27 15 37 7 33 26Z", GOLD)}</g>
    <circle cx="20" cy="19.5" r="2.8" fill="#b8332f"/>`,
  );
