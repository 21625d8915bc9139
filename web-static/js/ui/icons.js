/** @import { Mark } from "../core/types.js" */
/** @import { IconName } from "./types.js" */
import { html, svg } from "./html.js";

export const ICON_PATHS = {
  friend: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1m2 4a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
  bot: "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3m5 0V4M9 13v2m6-2v2",
  local: "M9 4a4 4 0 1 0 .01 0M2 21a7 6 0 0 1 14 0m1-16a3 3 0 0 1 0 7m2 4q3 1 3 5",
  home: "M4 11l8-7 8 7v9h-5v-6H9v6H4z",
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6 6 18",
  globe: "M12 3a9 9 0 1 0 .01 0M3 12h18m-9-9q-8 9 0 18 8-9 0-18",
  help: "M12 3a9 9 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 2.5 2.5v1m0 3.5v.1",
  hint: "M9 17v-2a6 6 0 1 1 6 0v2zm1 4h4",
  undo: "M8 4 4 9l4 5M4 9h10a5 5 0 0 1 0 11h-3",
  review: "M11 4a7 7 0 1 0 .01 0M16 16l5 5",
  chat: "M7 4h10a4 4 0 0 1 4 4v5a4 4 0 0 1-4 4h-5l-5 4v-4a4 4 0 0 1-4-4V8a4 4 0 0 1 4-4",
  eye: "M2 12q10-14 20 0-10 14-20 0m10-2a2 2 0 1 0 .01 0",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  flag: "M5 21V4h14l-3 5 3 5H5",
  equal: "M5 9h14M5 15h14",
  edit: "M4 20l1-5L16 4l4 4L9 19z",
  device: "M7 3h10v18H7zm5 14v.1",
  tick: "M5 13l5 5 9-12",
  dice: "M8 4h8a4 4 0 0 1 4 4v8a4 4 0 0 1-4 4H8a4 4 0 0 1-4-4V8a4 4 0 0 1 4-4m.5 4.5v.1M12 12v.1m3.5 3.4v.1",
  sliders: "M4 7h8m6 0h2M4 17h2m6 0h8M15 4.5a2.5 2.5 0 1 0 .01 0M9 14.5a2.5 2.5 0 1 0 .01 0",
  leave: "M10 4H5v16h5M10 12h11M17 8l4 4-4 4",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  trophy: "M7 4h10v5a5 5 0 0 1-10 0zm0 2H4v1a4 4 0 0 0 4 4m9-5h3v1a4 4 0 0 1-4 4m-4 3v6m-4 0h8",
  puzzle: "M4 8h4.5a3 3 0 1 1 3 0H16v4.5a3 3 0 1 1 0 3V20H4v-4.5a2 2 0 1 0 0-3z",
  flame:
    "M13 1c0 5 7 7.5 7 14a8 7.5 0 0 1-16 0q0-4 3-7 0 3 2 4Q8 5 13 1M12 13q-3.5 3-3 5.5a3 2.5 0 0 0 6 0q.5-2.5-3-5.5",
  screen: "M3 5h18v11H3zm9 11v4m-4 0h8",
  download: "M12 4v11m-4-4 4 4 4-4M5 20h14",
  pause: "M9 6v12m6-12v12",
  play: "M8 5v14l11-7z",
  first: "M6 5v14M18 5l-7 7 7 7",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  last: "M18 5v14M6 5l7 7-7 7",
};
const MARK_PATHS = { X: ["M5.5 5.5l13 13", "M18.5 5.5l-13 13"], O: ["M12 4.5a7.5 7.5 0 1 0 .01 0"] };

/**
 * A decorative drawing on a 24 x 24 grid.
 * @param {string} className
 * @param {string[]} paths
 */
export function drawing(className, paths) {
  const strokes = paths.map((path) => svg`<path d=${path} pathLength="1"></path>`);
  return html`<svg class=${className} viewBox="0 0 24 24" aria-hidden="true">${strokes}</svg>`;
}

/** @param {IconName} name */
export function icon(name) {
  return drawing("icon", [ICON_PATHS[name]]);
}

/** @param {Mark} mark */
export function markIcon(mark) {
  return drawing(`mark ${mark}`, MARK_PATHS[mark]);
}

export function logo() {
  return html`<div class="logo" dir="ltr"><i>${markIcon("X")}</i><i>${markIcon("O")}</i></div>`;
}
