import { preferences } from "../core/preferences.js";

/** Notes, in hertz. */
const TUNES = {
  X: [587],
  O: [440],
  start: [440, 587],
  joined: [523, 784],
  won: [523, 659, 784, 1047],
  lost: [392, 330],
  drawn: [440, 440],
  takenBack: [587, 440],
  message: [880],
  hurry: [988, 988],
};
const SECONDS_BETWEEN_NOTES = 0.1;
/** For each note: how long to vibrate, and how long to pause. */
const VIBRATION_MS = [20, 70];

/** @type {AudioContext | undefined} */
let audio;

/** Browsers allow sound only after a gesture, and iOS only if it is resumed inside one. */
export function allowSoundOnGestures() {
  function resume() {
    if (!preferences().sound || !window.AudioContext) return;
    audio ??= new AudioContext();
    audio.resume().catch(() => {});
  }
  addEventListener("click", resume);
  addEventListener("keydown", resume);
}

/**
 * @param {AudioContext} context
 * @param {number} frequency
 * @param {number} startTime
 */
function playNote(context, frequency, startTime) {
  const tone = new OscillatorNode(context, { frequency });
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setTargetAtTime(0.14, startTime, 0.004);
  volume.gain.setTargetAtTime(0, startTime + 0.03, 0.05);
  tone.connect(volume).connect(context.destination);
  tone.start(startTime);
  tone.stop(startTime + 0.4);
}

/**
 * Plays a short tune and vibrates with it, unless sound is switched off.
 * @param {keyof typeof TUNES} name
 * @param {{vibrate?: boolean}} [options]
 */
export function playCue(name, { vibrate = true } = {}) {
  if (!audio || !preferences().sound) return;
  if (vibrate) navigator.vibrate?.(TUNES[name].flatMap(() => VIBRATION_MS));
  for (const [index, frequency] of TUNES[name].entries()) {
    playNote(audio, frequency, audio.currentTime + index * SECONDS_BETWEEN_NOTES);
  }
}
