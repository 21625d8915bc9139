import { preferences } from "../core/storage.js";

/** Notes, in hertz. */
const TUNES = {
  X: [587],
  O: [440],
  start: [440, 587],
  joined: [523, 784],
  won: [523, 659, 784, 1047],
  lost: [392, 330],
  drawn: [440, 440],
  message: [880],
  hurry: [988, 988],
};

/** @type {AudioContext | undefined} */
let audio;

// Browsers allow sound only after a gesture, and iOS only if it is resumed inside one.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => {
    if (preferences().sound && window.AudioContext) (audio ??= new AudioContext()).resume().catch(() => {});
  });
}

/** @param {keyof typeof TUNES} name @param {boolean} [vibrate] */
export function cue(name, vibrate = true) {
  if (!audio || !preferences().sound) return;
  if (vibrate) navigator.vibrate?.(TUNES[name].flatMap(() => [20, 70]));
  for (const [index, frequency] of TUNES[name].entries()) {
    const at = audio.currentTime + index * 0.1;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0 })];
    volume.gain.setTargetAtTime(0.14, at, 0.004);
    volume.gain.setTargetAtTime(0, at + 0.03, 0.05);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + 0.4);
  }
}
