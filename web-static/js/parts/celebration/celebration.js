/** @import { Mark } from "../../core/types.js" */
import { html, toElement } from "../../ui/html.js";
import { markIcon } from "../../ui/icons.js";

const PIECES = { round: 14, match: 48 };

/**
 * @param {number} least
 * @param {number} most
 */
function randomBetween(least, most) {
  return least + Math.random() * (most - least);
}

/** @param {Element} piece */
function fling(piece) {
  const sideways = randomBetween(-55, 55);
  const rise = randomBetween(15, 50);
  const spin = randomBetween(-450, 450);
  const frames = [
    { transform: "scale(0.3)", easing: "cubic-bezier(0.1, 0.7, 0.4, 1)" },
    {
      transform: `translate(${sideways * 0.7}vmin, ${-rise}vh) rotate(${spin / 2}deg)`,
      opacity: 1,
      offset: 0.35,
      easing: "ease-in",
    },
    { transform: `translate(${sideways}vmin, 45vh) rotate(${spin}deg)`, opacity: 0 },
  ];
  return piece.animate(frames, { duration: randomBetween(1600, 2500), delay: 250, fill: "both" }).finished;
}

/**
 * Throws a handful of the winner's marks over the board.
 * @param {Mark} winner
 * @param {keyof typeof PIECES} what was won
 */
export async function celebrate(winner, what) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const pieces = Array.from({ length: PIECES[what] }, () => markIcon(winner));
  const layer = toElement(html`<div class="confetti">${pieces}</div>`);
  document.body.append(layer);
  await Promise.allSettled([...layer.children].map(fling));
  layer.remove();
}
