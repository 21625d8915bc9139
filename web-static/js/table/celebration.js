import { h } from "../ui/dom.js";
import { glyph } from "../ui/icons.js";

/** Throws a handful of noughts and crosses over the board. */
export async function celebrate() {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const pieces = Array.from({ length: 36 }, (_, index) => glyph(index % 2 ? "X" : "O"));
  const layer = h("div", { class: "confetti" }, ...pieces);
  document.body.append(layer);
  const flights = pieces.map((piece) => {
    const [x, rise, spin] = [(Math.random() - 0.5) * 110, 15 + Math.random() * 35, (Math.random() - 0.5) * 900];
    const frames = [
      { transform: "scale(0.3)", easing: "cubic-bezier(0.1, 0.7, 0.4, 1)" },
      {
        transform: `translate(${x * 0.7}vmin, ${-rise}vh) rotate(${spin / 2}deg)`,
        opacity: 1,
        offset: 0.35,
        easing: "ease-in",
      },
      { transform: `translate(${x}vmin, 45vh) rotate(${spin}deg)`, opacity: 0 },
    ];
    return piece.animate(frames, { duration: 1600 + Math.random() * 900, delay: 250, fill: "both" }).finished;
  });
  await Promise.allSettled(flights);
  layer.remove();
}
