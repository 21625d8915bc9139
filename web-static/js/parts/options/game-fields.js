// The fields that the home page, "Change the game" and a room's options share.
/** @import { GameChoices, TurnSeconds, Variant } from "../../core/types.js" */
/** @import { Content } from "../../ui/types.js" */
import { duration, t } from "../../core/i18n.js";
import { VARIANT_NAMES } from "../../games/variants.js";
import { canHaveTiebreak, LEVELS } from "../../model/new-lobby.js";
import { levelName, matchLength } from "../../model/words.js";
import { face } from "../../ui/faces.js";
import { field, segments, select, toggle } from "../../ui/fields.js";
import { html, nothing } from "../../ui/html.js";
import { drawing } from "../../ui/icons.js";

/** @type {TurnSeconds[]} */
const CLOCK_SECONDS = [0, 5, 10, 15, 30, 60, 120, 300, 600];

/** @type {Record<Variant, string[]>} */
const EMBLEMS = {
  classic: ["M9 2v20M15 2v20M2 9h20M2 15h20"],
  vanishing: ["M3 8l7 8M10 8l-7 8", "M14 8v.1M21 8v.1M17.5 12v.1M14 16v.1M21 16v.1"],
  ultimate: ["M12 1v22M1 12h22", "M4 2v8M7 2v8M2 4h8M2 7h8M17 14v8M20 14v8M14 17h8M14 20h8M15 3l6 6M21 3l-6 6"],
  fourInARow: ["M2 4v18h20V4M7 4v18M12 4v18M17 4v18"],
  fiveInARow: ["M3 21v.1M7.5 16.5v.1M12 12v.1M16.5 7.5v.1M21 3v.1"],
};

/**
 * @param {GameChoices} chosen
 * @param {(changes: Partial<GameChoices>) => void} change
 * @param {{hasLevel: boolean, mustEnd?: boolean, needsClock?: boolean, underClock?: Content}} options a game that
 *   others wait for has a length, and a clock unless something else limits a turn
 */
export function gameFields(chosen, change, { hasLevel, mustEnd = false, needsClock = mustEnd, underClock }) {
  const hasTiebreak = chosen.tiebreak && canHaveTiebreak(chosen);
  const unbeatableCanLose = chosen.level === "unbeatable" && (hasTiebreak || chosen.variant === "vanishing");
  const levels = segments({
    name: "level",
    legend: t("option.level"),
    values: LEVELS,
    chosen: chosen.level,
    label: (level) => [face(level, level === chosen.level ? "happy" : "calm"), levelName(level, chosen.variant)],
    change: (level) => change({ level }),
  });
  const clocks = [...new Set([...CLOCK_SECONDS, chosen.turnSeconds])].sort((first, second) => first - second);
  return [
    segments({
      name: "variant",
      legend: t("option.variant"),
      values: VARIANT_NAMES,
      chosen: chosen.variant,
      label: (variant) => [drawing(`icon emblem ${variant}`, EMBLEMS[variant]), t(`variant.${variant}`)],
      change: (variant) => change({ variant }),
    }),
    html`<p class="aside about-variant">${t(`variant.${chosen.variant}.about`)}</p>`,
    hasLevel ? levels : nothing,
    segments({
      name: "bestOf",
      legend: t("option.match"),
      values: /** @type {const} */ ([1, 3, 5, 0]).filter((bestOf) => bestOf > 0 || !mustEnd),
      chosen: chosen.bestOf,
      label: matchLength,
      change: (bestOf) => change({ bestOf }),
    }),
    field(
      t("option.clock"),
      select({
        values: clocks.filter((seconds) => seconds > 0 || !needsClock),
        chosen: chosen.turnSeconds,
        label: (seconds) => (seconds > 0 ? duration(seconds) : t("option.clock.off")),
        change: (turnSeconds) => change({ turnSeconds }),
      }),
    ),
    underClock,
    toggle({
      label: t("option.tiebreak"),
      about: t("option.tiebreak.about"),
      checked: hasTiebreak,
      disabled: !canHaveTiebreak(chosen),
      change: (tiebreak) => change({ tiebreak }),
    }),
    html`<p class="aside" ?hidden=${!hasLevel || !unbeatableCanLose}>${t("level.caveat")}</p>`,
  ];
}
