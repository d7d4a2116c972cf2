// Line icons on a grid of 24.

import { drawing } from "../core/dom.js";

const FACE = "M12 3a9 9 0 1 0 .01 0";

const ICONS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  close: "M6 6l12 12M18 6 6 18",
  check: "M5 12.5l4.5 4.5L19 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  menu: "M4 7h16M4 12h16M4 17h16",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  skip: "M4 6v12l8-6zM13 6v12l8-6z",
  undo: "M8 5 4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  hint: "M9.5 21h5M9 17.5c0-3-3-4-3-8.5a6 6 0 0 1 12 0c0 4.5-3 5.5-3 8.5z",
  chat: "M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z",
  log: "M9 6h11M9 12h11M9 18h11M4.5 6h.01M4.5 12h.01M4.5 18h.01",
  rules: "M12 6c-2-2-6-2-9-1.5v14c3-.5 7-.5 9 1.5 2-2 6-2 9-1.5v-14C18 4 14 4 12 6v14",
  settings: "M4 7h8m4 0h4M4 17h4m4 0h8M14 4.5v5M10 14.5v5",
  friends: "M9 5a3.3 3.3 0 1 0 .01 0M2.5 20c0-7 13-7 13 0M16 5.5a3 3 0 0 1 0 6M18.5 15q3 1.5 3 5",
  bot: "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3zM12 8V4M9 13v2M15 13v2",
  link: "M10 14l4-4M11 6.5l1.5-1.5a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5 11.5 19A4.6 4.6 0 0 1 5 12.5L6.5 11",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  save: "M7 4h10v16l-5-4-5 4z",
  lock: "M6 11h12v9H6zM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11",
  clock: `${FACE}M12 7v5l3 2`,
  eye: "M2.5 12c4-8.5 15-8.5 19 0-4 8.5-15 8.5-19 0zM12 9.5a2.5 2.5 0 1 0 .01 0",
  screen: "M3 5h18v12H3zM8 20.5h8",
  phone: "M7 3h10v18H7zM11 17.5h2",
  leave: "M10 4H5v16h5M10 12h10M16 8l4 4-4 4",
  erase: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  chart: "M4 4v16h16M8 15l3.5-5 3 3L20 6",
  cards: "M10 4l10 2-2.5 14-10-2zM6.5 7 3 8l2.5 10",
  crown: "M5 18 3.5 7l5 4L12 5l3.5 6 5-4L19 18z",
  warning: "M12 4 2.5 20h19zM12 10v4.5M12 17.3v.01",
  revolution: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  clockwise: "M19.5 13a7.5 7.5 0 1 1-2.5-6.5L20 9M20 4v5h-5",
  anticlockwise: "M4.5 13a7.5 7.5 0 1 0 2.5-6.5L4 9M4 4v5h5",
  sort: "M4 6h9M4 12h6M4 18h3M17.5 5v14M14 15.5l3.5 3.5 3.5-3.5",
  group: "M7 4H4v16h3M17 4h3v16h-3M9.5 8h5v8h-5z",
  ungroup: "M3 7h6v10H3zM15 7h6v10h-6zM12 3v2M12 11v2M12 19v2",
  coin: `${FACE}M12 8l3 4-3 4-3-4z`,
  shield: "M12 3 5 6v6c0 4.5 3.5 7.5 7 9 3.5-1.5 7-4.5 7-9V6z",
  equal: "M6 9h12M6 15h12",
  sound: "M4 9.5h3.5L12 5v14l-4.5-4.5H4zM15.5 9.5q2 2.5 0 5M18.5 7q4 5 0 10",
  mute: "M4 9.5h3.5L12 5v14l-4.5-4.5H4zM16 9.5l5 5M21 9.5l-5 5",
  send: "M4 5l17 7-17 7 3-7zM7 12h6",
  laugh: `${FACE}M7.5 13h9c-.5 6-8.5 6-9 0zM7.5 10l1.5-1.5 1.5 1.5M13.5 10l1.5-1.5 1.5 1.5`,
  wow: `${FACE}M12 13a2 2.4 0 1 0 .01 0M9 8.5v1.5M15 8.5v1.5`,
  sad: `${FACE}M8.5 16.5q3.5-3.5 7 0M9 9v1.5M15 9v1.5`,
  angry: `${FACE}M9 16.5q3-2 6 0M7.5 9l3 1.8M16.5 9l-3 1.8`,
  bravo: "M3.5 11H7v9H3.5zM7 11l4-7.5q3 .5 2 6h5.5q2.3.3 1.8 2.5l-1.6 6.5q-.5 1.5-2.2 1.5H7",
  heart: "M12 20C-3 11 6 0 12 8c6-8 15 3 0 12z",
};

/** @typedef {keyof typeof ICONS} IconName */

/** @param {IconName} name */
export const icon = (name) => drawing("icon", "0 0 24 24", `<path d="${ICONS[name]}"/>`);
