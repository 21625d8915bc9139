/** @import { Mood } from "../core/types.js" */
import { CHARACTERS, INK, oval } from "./characters.js";
import { html, nothing, svg } from "./html.js";

const MIRROR = "matrix(-1 0 0 1 48 0)";
const SMILE = "M20.5 35q3.5 3.5 7 0";

/**
 * Open eyes are given as how far they look aside. `lines` is drawn for both halves of the face.
 * @type {Record<Mood, {look?: number[], lines?: string, mouth: string}>}
 */
const EXPRESSIONS = {
  calm: { look: [0, 0], mouth: SMILE },
  thinking: { look: [1.3, -1.3], mouth: "M22 36.5l5-1" },
  worried: { look: [0, 0.5], lines: "M14 21l5-2", mouth: "M19.5 37q1.5-2.5 3 0t3 0 3 0" },
  pleased: { look: [0, 0.5], lines: "M14 20l5.5 1.5", mouth: "M20 35.5q5 2.5 8.5-2" },
  happy: { lines: "M14.5 26q2.5-4 5 0", mouth: "M20 34.5h8q-.5 4.5-4 4.5t-4-4.5" },
  sad: { look: [0, 1], lines: "M14 22l5-2", mouth: "M21 37.5q3-3 6 0" },
  asleep: { lines: "M14.5 25q2.5 2.5 5 0", mouth: "M22.5 36h3" },
};

/** @param {number[]} look */
function eyes([across, down]) {
  return [17, 31].map(
    (x) => svg`<path fill=${INK} d=${oval(x + across, 25 + down, 2.3, 2.6)}></path>
      <path fill="#fff" d=${oval(x + across + 0.7, 24 + down, 0.8)}></path>`,
  );
}

/**
 * A decorative face.
 * @param {string} character an animal or a level
 * @param {Mood} [mood]
 */
export function face(character, mood = "calm") {
  const { shapes, hasBeak } = CHARACTERS[character];
  const { look, lines, mouth } = EXPRESSIONS[mood];
  const body = shapes.map(
    ([colour, path]) => svg`<g fill=${colour} stroke=${colour} stroke-width="0.3">
      <path d=${path}></path><path d=${path} transform=${MIRROR}></path></g>`,
  );
  return html`<svg class="face" data-character=${character} data-mood=${mood} viewBox="0 0 48 48" aria-hidden="true">
    ${body} ${look ? eyes(look) : nothing}
    <g stroke=${INK} stroke-width="1.6">
      <path d=${lines ?? nothing}></path>
      <path d=${lines ?? nothing} transform=${MIRROR}></path>
      <path d=${hasBeak ? nothing : mouth} fill=${mood === "happy" ? INK : "none"}></path>
    </g>
  </svg>`;
}
