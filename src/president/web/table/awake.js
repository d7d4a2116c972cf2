// Keeps a phone from falling asleep at the table.

import { h } from "../core/dom.js";
import { audio } from "./sounds.js";

const FRAME_MS = 1000;

/** @typedef {{hold: () => Promise<unknown>, release: () => void}} Keeper */

/** @returns {Keeper} */
function wakeLock() {
  /** @type {Promise<WakeLockSentinel | null>} */
  let lock = Promise.resolve(null);
  const renew = (/** @type {WakeLockSentinel | null} */ held) =>
    held && !held.released ? held : navigator.wakeLock.request("screen").catch(() => null);
  return {
    hold: () => (lock = lock.then(renew)),
    release: () => void lock.then((held) => held?.release()),
  };
}

/**
 * A plain http:// page has no wake lock, but browsers stay awake for a film. Chromium and Firefox
 * do so for a live stream of any size that is in view. WebKit wants it to have sound, so there it
 * gets a silent track, which can start only from a touch.
 * @returns {Keeper}
 */
function film() {
  const canvas = /** @type {HTMLCanvasElement} */ (h("canvas", { width: 2, height: 2 }));
  const paint = () => canvas.getContext("2d")?.fillRect(0, 0, 2, 2);
  paint();
  const stream = canvas.captureStream();
  const painter = setInterval(paint, FRAME_MS);
  const needsSound = "webkitSetPresentationMode" in HTMLVideoElement.prototype;
  if (needsSound) stream.addTrack(audio().createMediaStreamDestination().stream.getTracks()[0]);
  const video = /** @type {HTMLVideoElement} */ (
    h("video.awake", { playsinline: true, "aria-hidden": true, tabindex: -1 })
  );
  Object.assign(video, { srcObject: stream, muted: !needsSound });
  document.body.append(video);
  return {
    hold: () => Promise.allSettled([video.play(), needsSound && audio().resume()]),
    release() {
      clearInterval(painter);
      for (const track of stream.getTracks()) track.stop();
      video.remove();
    },
  };
}

/** @returns {() => void} lets it sleep again */
export function keepAwake() {
  const keeper = "wakeLock" in navigator ? wakeLock() : film();
  const lifetime = new AbortController();
  const hold = () => void (document.hidden || keeper.hold());
  // Either way is lost while the page is hidden, and may be refused until it is touched.
  for (const chance of ["visibilitychange", "click", "pointerup", "keydown"])
    document.addEventListener(chance, hold, { signal: lifetime.signal });
  hold();
  return () => {
    lifetime.abort();
    keeper.release();
  };
}
