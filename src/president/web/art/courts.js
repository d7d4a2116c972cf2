// The portraits on the court cards and the jokers. `currentColor` is the colour of the suit.

const INK = "#2b2230";
const GOLD = "#e9b44c";
const CREAM = "#fffaf0";

/** @type {Record<string, {skin: string, hair: string, trim: string}>} */
const SITTERS = {
  D: { skin: "#f6cfa8", hair: "#c8702e", trim: "#2f7f86" },
  C: { skin: "#b97a50", hair: "#3a2a28", trim: "#4f9a62" },
  H: { skin: "#f9d9bd", hair: "#e2b65a", trim: "#33518f" },
  S: { skin: "#e3ac7f", hair: "#d5d2d6", trim: "#b8392f" },
};

/** @param {string} d @param {string} fill */
const shape = (d, fill) => `<path d="${d}" fill="${fill}"/>`;
/** @param {number} x @param {number} y @param {number} r @param {string} fill */
const dot = (x, y, r, fill) => `<circle cx="${x}" cy="${y}" r="${r}" fill="${fill}"/>`;

const SHOULDERS = "M14 134C14 106 34 95 60 95C78 95 90 100 94 107V128Q94 134 88 134Z";

/** @param {string} skin */
const head = (skin) =>
  `${shape("M53 80H67V97Q60 104 53 97Z", skin)}<ellipse cx="60" cy="66" rx="17" ry="20" fill="${skin}"/>
  <g stroke="none" opacity=".3">${dot(49.5, 72, 3.6, "#e2574c")}${dot(70.5, 72, 3.6, "#e2574c")}</g>
  ${shape("M60 65 57.5 72H61", "none")}`;

const EYES = dot(53, 64, 1.2, INK) + dot(67, 64, 1.2, INK);

/** @type {Record<string, (sitter: typeof SITTERS.D) => string>} */
const PORTRAITS = {
  K: ({ skin, hair, trim }) =>
    shape("M42 50C34 62 35 78 42 84H78C85 78 86 62 78 50Z", hair) +
    shape(SHOULDERS, "currentColor") +
    shape("M34 104 47 100 82 134H64Z", trim) +
    shape("M27 104Q40 93 60 94Q80 94 90 102Q80 116 60 114Q38 116 27 104Z", CREAM) +
    shape("M38 103v4M48 106v4M72 106v4M81 102v4", "none") +
    dot(66, 124, 5.5, GOLD) +
    head(skin) +
    shape("M43 70Q48 80 60 77Q72 80 77 70C80 90 68 98 60 105C52 98 40 90 43 70Z", hair) +
    shape("M60 75C54 71 51 79 44 75C46 84 56 83 60 79C64 83 74 84 76 75C69 79 66 71 60 75Z", hair) +
    shape("M57 86H63M49 59 56 60M71 59 64 60", "none") +
    EYES +
    shape("M42 52 38 27 50 38 60 21 70 38 82 27 78 52Q60 47 42 52Z", GOLD) +
    dot(38, 26, 2.8, CREAM) +
    dot(60, 19, 3.2, CREAM) +
    dot(82, 26, 2.8, CREAM) +
    shape("M60 35 64 40.5 60 46 56 40.5Z", "currentColor"),
  Q: ({ skin, hair, trim }) =>
    shape(
      "M60 40C36 40 34 62 36 76C28 86 32 102 46 102H74C88 102 92 86 84 76C86 62 84 40 60 40Z",
      hair,
    ) +
    shape(SHOULDERS, "currentColor") +
    shape("M35 100Q60 90 85 100Q78 122 60 126Q42 122 35 100Z", trim) +
    shape("M44 97Q60 92 76 97Q72 114 60 116Q48 114 44 97Z", skin) +
    head(skin) +
    [
      [50, 99],
      [54.5, 103],
      [60, 104.5],
      [65.5, 103],
      [70, 99],
    ]
      .map(([x, y]) => dot(x, y, 2.5, CREAM))
      .join("") +
    shape("M60 50Q54 61 42 63C40 48 50 43 60 43C70 43 80 48 78 63Q66 61 60 50Z", hair) +
    shape("M49 65Q53 69 56 65M64 65Q67 69 71 65M49 65 47.5 64M71 65 72.5 64", "none") +
    `<path d="M55 78Q58 75 60 76.5Q62 75 65 78Q60 83.5 55 78Z" fill="#c4302b" stroke="none"/>` +
    dot(42.5, 77, 2.6, GOLD) +
    dot(77.5, 77, 2.6, GOLD) +
    dot(60, 125, 4, GOLD) +
    shape("M45 46 41 31Q50 38 52 36Q57 33 60 24Q63 33 68 36Q70 38 79 31L75 46Q60 40 45 46Z", GOLD) +
    dot(60, 22, 3, CREAM) +
    dot(41, 29, 2.3, CREAM) +
    dot(79, 29, 2.3, CREAM) +
    dot(60, 36.5, 2.4, "currentColor"),
  J: ({ skin, hair, trim }) =>
    shape("M42 50C37 62 36 76 39 83Q60 88 81 83C84 76 83 62 78 50Z", hair) +
    shape(SHOULDERS, "currentColor") +
    shape("M49 98H71L68 134H52Z", trim) +
    head(skin) +
    shape("M52 92 38 100 49 111 60 101 71 111 82 100 68 92 60 100Z", CREAM) +
    dot(60, 114, 2.4, GOLD) +
    dot(60, 125, 2.4, GOLD) +
    shape("M54 78Q61 82 67 76M49 60 56 59.5M64 58.5Q68 56 71 59", "none") +
    EYES +
    shape("M66 42C66 26 78 14 92 13C92 28 84 40 66 42Z", GOLD) +
    shape("M68 40 86 20", "none") +
    shape("M41 53C28 44 42 30 60 32C78 32 90 44 79 51Z", "currentColor") +
    shape("M41 50Q60 42 79 48V55Q60 49 42 57Z", trim),
};

/** @param {string} skin @param {string} other the second colour of the motley */
const jester = (skin, other) =>
  shape(SHOULDERS, "currentColor") +
  shape("M60 95C78 95 90 100 94 107V128Q94 134 88 134H60Z", other) +
  head(skin) +
  shape("M50 92 28 108 46 106 46 122 60 108 74 122 74 106 88 108 70 92 60 99Z", GOLD) +
  dot(46, 124, 3, CREAM) +
  dot(74, 124, 3, CREAM) +
  shape("M51 75Q60 78 69 75Q66 83.5 60 83.5T51 75Z", CREAM) +
  dot(53, 64, 1.3, INK) +
  shape("M64 65Q67 61 71 65", "none") +
  dot(60, 70, 3.2, "#d8463c") +
  shape("M50 48C48 32 56 18 72 15C66 26 72 36 70 48Z", GOLD) +
  shape("M60 52C58 34 36 24 30 50Q38 42 43 58Z", "currentColor") +
  shape("M60 52C62 34 84 24 90 50Q82 42 77 58Z", other) +
  shape("M42 55Q60 46 78 55V60Q60 52 42 60Z", CREAM) +
  dot(30, 53, 3.4, GOLD) +
  dot(90, 53, 3.4, GOLD) +
  dot(74, 14, 3.4, CREAM);

/** @param {string} card a court card or a joker */
export function portrait(card) {
  const [rank, suit] = card;
  const figure =
    rank === "X"
      ? jester(suit === "1" ? "#f9d9bd" : "#e3ac7f", suit === "1" ? "#2f7f86" : "#c4302b")
      : PORTRAITS[rank](SITTERS[suit]);
  return `<path d="M31 134V42A31.5 34 0 0 1 94 42V134Z" fill="currentColor" opacity=".09"/>
    <g stroke="${INK}" stroke-width="1.3" stroke-linejoin="round" stroke-linecap="round">${figure}</g>`;
}
