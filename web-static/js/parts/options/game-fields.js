// The fields that the home page, "Change the game" and a room's options share.
/** @import { GameChoices, TurnSeconds } from "../../core/types.js" */
/** @import { Content } from "../../ui/types.js" */
import { duration, t } from "../../core/i18n.js";
import { VARIANT_NAMES } from "../../games/variants.js";
import { fetchFilesAhead } from "../../model/game-files.js";
import { canHaveTiebreak, LEVELS } from "../../model/new-lobby.js";
import { levelName, matchLength } from "../../model/words.js";
import { face } from "../../ui/faces.js";
import { field, segments, select, toggle } from "../../ui/fields.js";
import { html, ifTrue, nothing } from "../../ui/html.js";
import { gamePicture } from "./game-picture.js";

/** @type {TurnSeconds[]} */
const CLOCK_SECONDS = [0, 5, 10, 15, 30, 60, 120, 300, 600];

/** @typedef {(changes: Partial<GameChoices>) => void} Change */

/**
 * The games as pictures, over the chosen one's name and rule. All the captions share one place, which is as tall as the
 * longest, so that picking a game moves nothing.
 * @param {GameChoices} chosen
 * @param {Change} change
 */
export function gamePicker(chosen, change) {
  const pictures = segments({
    name: "variant",
    legend: t("option.variant"),
    hidesLegend: true,
    values: VARIANT_NAMES,
    chosen: chosen.variant,
    label: (variant) => t(`variant.${variant}`),
    picture: gamePicture,
    change(variant) {
      fetchFilesAhead(variant);
      change({ variant });
    },
  });
  const captions = VARIANT_NAMES.map(
    (variant) =>
      html`<p class="aside" aria-hidden=${ifTrue(variant !== chosen.variant)}>
        <b>${t(`variant.${variant}`)}</b> ${t(`variant.${variant}.about`)}
      </p>`,
  );
  return html`<div class="games">
    ${pictures}
    <div class="captions" aria-live="polite">${captions}</div>
  </div>`;
}

/**
 * @param {GameChoices} chosen
 * @param {Change} change
 */
export function levelPicker(chosen, change) {
  return segments({
    name: "level",
    legend: t("option.level"),
    hidesLegend: true,
    values: LEVELS,
    chosen: chosen.level,
    label: (level) => levelName(level, chosen.variant),
    picture: (level) => face(level, level === chosen.level ? "happy" : "calm"),
    change: (level) => change({ level }),
  });
}

/**
 * The length of a match, its clock and its tiebreak.
 * @param {GameChoices} chosen
 * @param {Change} change
 * @param {{hasLevel: boolean, mustEnd?: boolean, needsClock?: boolean, hidesClock?: boolean, underClock?: Content}} options a game that
 *   others wait for has a length, and a clock unless something else limits a turn
 */
export function matchFields(
  chosen,
  change,
  { hasLevel, mustEnd = false, needsClock = mustEnd, hidesClock, underClock },
) {
  const hasTiebreak = chosen.tiebreak && canHaveTiebreak(chosen);
  const unbeatableCanLose = chosen.level === "unbeatable" && (hasTiebreak || chosen.variant === "vanishing");
  const clocks = [...new Set([...CLOCK_SECONDS, chosen.turnSeconds])].sort((first, second) => first - second);
  return [
    segments({
      name: "bestOf",
      legend: t("option.match"),
      values: /** @type {const} */ ([1, 3, 5, 0]).filter((bestOf) => bestOf > 0 || !mustEnd),
      chosen: chosen.bestOf,
      label: matchLength,
      change: (bestOf) => change({ bestOf }),
    }),
    hidesClock
      ? nothing
      : field(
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
