// What a player hears and feels.

import { prefs } from "../core/prefs.js";
import { sound } from "./sounds.js";

/** @typedef {import("./sounds.js").Sound} Sound */

/** In milliseconds, on and off by turns. @type {Partial<Record<Sound, number[]>>} */
const VIBRATIONS = {
  turn: [25],
  play: [10],
  revolution: [30, 50, 30, 50, 90],
  bomb: [160, 40, 60],
  coronation: [20, 80, 20, 80, 120],
  fall: [140],
};

/** @param {Sound} name @param {boolean} isFelt whether it concerns this player enough to vibrate */
export function signal(name, isFelt = false) {
  sound(name);
  const pattern = VIBRATIONS[name];
  // A page that has not been touched may not vibrate.
  if (isFelt && pattern && prefs.vibrates && navigator.userActivation?.hasBeenActive !== false)
    navigator.vibrate?.(pattern);
}
