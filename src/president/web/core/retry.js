// Work that waits out a moment offline.

import { Refusal } from "./api.js";
import { screenSignal } from "./screen.js";

const WAITS_MS = [500, 1000, 2000, 4000];
const PASSING = ["unreachable", "unavailable"];

/** What work that nobody waits for any more ends with. It has no words, so nothing is said. */
export const abandoned = () => new Refusal({ code: "abandoned", text: "" });

/** @param {number} ms */
function pauseUnlessOnline(ms) {
  return new Promise((resolve) => {
    setTimeout(resolve, ms);
    addEventListener("online", resolve, { once: true });
  });
}

/**
 * Repeats a harmless `action` until the server can be reached, or the screen is left.
 * @template T @param {() => Promise<T>} action
 * @param {(failure: Refusal) => unknown} [onFailure] hears of each attempt that failed
 * @param {AbortSignal} [signal] @returns {Promise<T>}
 */
export async function keepTrying(action, onFailure, signal = screenSignal()) {
  for (let failures = 0; !signal.aborted; failures++) {
    try {
      const answer = await action();
      if (!signal.aborted) return answer;
    } catch (error) {
      if (!(error instanceof Refusal && PASSING.includes(error.code))) throw error;
      if (!signal.aborted) onFailure?.(error);
      await pauseUnlessOnline(WAITS_MS[Math.min(failures, WAITS_MS.length - 1)]);
    }
  }
  throw abandoned();
}
