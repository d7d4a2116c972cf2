// Ways to reach a player who is not looking.

import { prefs } from "../core/prefs.js";

/** @type {AudioContext | undefined} */
let audio;

// Browsers let a page make a sound only once it has been touched.
addEventListener("click", () => {
  if (prefs.hasSound) void (audio ??= new AudioContext()).resume();
});

function chime() {
  if (!audio) return;
  for (const [pitch, delay] of [
    [660, 0],
    [880, 0.12],
  ]) {
    const start = audio.currentTime + delay;
    const [tone, volume] = [
      new OscillatorNode(audio, { frequency: pitch }),
      new GainNode(audio, { gain: 0.15 }),
    ];
    volume.gain.setTargetAtTime(0, start, 0.1);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.6);
  }
}

export function signalTurn() {
  if (prefs.hasSound) chime();
  if (prefs.vibrates && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
}

/** Keeps the screen on, where the browser can. @returns {() => void} lets it sleep again */
export function keepAwake() {
  /** @type {Promise<WakeLockSentinel | void> | undefined} */
  let lock;
  const take = () => {
    if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => {});
  };
  take();
  document.addEventListener("visibilitychange", take);
  return () => {
    document.removeEventListener("visibilitychange", take);
    void lock?.then((held) => held?.release());
  };
}
