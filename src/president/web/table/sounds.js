// Every sound of the table, made on the spot from noise and a few oscillators.

import { range } from "../core/dom.js";
import { prefs } from "../core/prefs.js";

/** @type {AudioContext | undefined} */
let context;

/** The page's one audio context. It runs only once the page has been touched. */
export function audio() {
  // On an iPhone this mixes with the player's music, and obeys the silent switch.
  if (!context && "audioSession" in navigator)
    Object.assign(/** @type {object} */ (navigator.audioSession), { type: "ambient" });
  return (context ??= new AudioContext());
}

for (const gesture of ["click", "pointerup", "keydown"])
  addEventListener(
    gesture,
    () =>
      prefs.hasSound &&
      audio()
        .resume()
        .catch(() => {}),
  );

/** @type {AudioBuffer | undefined} */
let hiss;

/** A quick attack and a slow decay, on the way to the speaker. @param {number} start @param {number} length @param {number} volume */
function envelope(start, length, volume) {
  const shaped = new GainNode(audio(), { gain: 0 });
  shaped.gain.setValueAtTime(0, start);
  shaped.gain.linearRampToValueAtTime(volume, start + Math.min(0.02, length / 8));
  shaped.gain.exponentialRampToValueAtTime(0.001, start + length);
  shaped.connect(audio().destination);
  return shaped;
}

/** Card on card, or on cloth: noise through a band that slides.
 * @param {number} start @param {number} length @param {number} volume @param {number} from in hertz @param {number} to */
function rustle(start, length, volume, from, to) {
  if (!hiss) {
    hiss = audio().createBuffer(1, audio().sampleRate, audio().sampleRate);
    hiss.copyToChannel(
      Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  const noise = new AudioBufferSourceNode(audio(), { buffer: hiss, loop: true });
  const band = new BiquadFilterNode(audio(), { type: "bandpass", Q: 0.9 });
  band.frequency.setValueAtTime(from, start);
  band.frequency.exponentialRampToValueAtTime(to, start + length);
  noise.connect(band).connect(envelope(start, length, volume));
  noise.start(start, Math.random());
  noise.stop(start + length);
}

/** @param {number} start @param {number} length @param {number} volume @param {number} pitch in hertz
 * @param {{type?: OscillatorType, to?: number}} [voice] `to` is the pitch that it slides to */
function note(start, length, volume, pitch, { type = "sine", to = pitch } = {}) {
  const tone = new OscillatorNode(audio(), { type });
  const mellow = new BiquadFilterNode(audio(), { type: "lowpass", frequency: pitch * 4 });
  tone.frequency.setValueAtTime(pitch, start);
  tone.frequency.exponentialRampToValueAtTime(to, start + length);
  tone.connect(mellow).connect(envelope(start, length, volume));
  tone.start(start);
  tone.stop(start + length);
}

/** @param {number} start @param {number} length @param {number} semitones above middle C */
const horn = (start, length, semitones) =>
  note(start, length, 0.11, 261.63 * 2 ** (semitones / 12), { type: "sawtooth" });

/** Each is given the time at which to start. @satisfies {Record<string, (now: number) => void>} */
const SOUNDS = {
  deal(now) {
    for (const card of range(12)) rustle(now + card * 0.055, 0.06, 0.3, 4200, 2200);
  },
  play(now) {
    rustle(now, 0.12, 0.15, 1400, 3000);
    rustle(now + 0.11, 0.07, 0.6, 2400, 900);
    note(now + 0.11, 0.08, 0.2, 190, { to: 90 });
  },
  pass(now) {
    for (const knock of [0, 0.11]) note(now + knock, 0.07, 0.16, 260, { to: 150 });
  },
  give: (now) => rustle(now, 0.25, 0.25, 1200, 3600),
  clear: (now) => rustle(now, 0.45, 0.35, 3200, 500),
  effect: (now) => note(now + 0.15, 0.3, 0.14, 520, { type: "triangle", to: 780 }),
  turn(now) {
    note(now, 0.4, 0.09, 660);
    note(now + 0.11, 0.6, 0.09, 880);
  },
  revolution(now) {
    for (const beat of range(9)) rustle(now + beat * 0.055, 0.09, 0.2 + beat * 0.05, 900, 500);
    note(now + 0.5, 0.7, 0.5, 130, { to: 45 });
    for (const semitones of [-5, 0, 3, 7]) horn(now + 0.5, 1.1, semitones);
  },
  bomb(now) {
    rustle(now, 0.1, 0.7, 5000, 1500);
    rustle(now + 0.03, 1.2, 0.9, 900, 60);
    note(now + 0.03, 0.9, 0.7, 110, { to: 28 });
  },
  points(now) {
    for (const [beat, pitch] of [1320, 1760].entries()) note(now + beat * 0.07, 0.25, 0.07, pitch);
  },
  coronation(now) {
    [7, 7, 7, 12, 16].forEach((semitones, beat) => horn(now + beat * 0.12, 0.22, semitones));
    for (const semitones of [0, 12, 16, 19]) horn(now + 0.66, 1.6, semitones);
    rustle(now + 0.66, 1.1, 0.12, 7000, 5000);
  },
  fall(now) {
    [-2, -3, -4].forEach((semitones, beat) => horn(now + beat * 0.24, 0.4, semitones));
    note(now + 0.72, 0.9, 0.13, 196, { type: "sawtooth", to: 130 });
    note(now + 0.72, 0.25, 0.4, 120, { to: 50 });
  },
};

/** @typedef {keyof typeof SOUNDS} Sound */

/** Of sounds that come all at once, only the first of each kind is heard. */
const APART_SECONDS = 0.08;
/** @type {Map<Sound, number>} */
const lastHeard = new Map();

/** @param {Sound} name */
export function sound(name) {
  if (!prefs.hasSound || context?.state !== "running") return;
  const now = context.currentTime;
  if (now - (lastHeard.get(name) ?? -1) < APART_SECONDS) return;
  lastHeard.set(name, now);
  SOUNDS[name](now);
}
