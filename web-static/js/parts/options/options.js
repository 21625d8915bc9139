/** @import { Preferences, TurnSeconds } from "../../core/types.js" */
/** @import { Content } from "../../ui/types.js" */
import { dotted, duration, t } from "../../core/i18n.js";
import { canHaveTiebreak, chosenRules, LEVELS } from "../../model/new-lobby.js";
import { matchLength, ruleLabels } from "../../model/words.js";
import { face } from "../../ui/faces.js";
import { field, select, toggle } from "../../ui/fields.js";
import { html, live } from "../../ui/html.js";
import { icon, markIcon } from "../../ui/icons.js";

/**
 * @typedef {object} Choices
 * @property {Preferences} chosen
 * @property {(changes: Partial<Preferences>) => void} change
 */

/** @type {TurnSeconds[]} */
const CLOCK_SECONDS = [0, 5, 10, 15, 30, 60, 120, 300, 600];

/**
 * A row of radio buttons for one preference.
 * @template {"level" | "bestOf" | "mark"} Name
 * @param {Choices} choices
 * @param {object} row
 * @param {Name} row.name
 * @param {string} row.legend
 * @param {Preferences[Name][]} row.values
 * @param {(value: Preferences[Name]) => Content} row.label
 */
function segments({ chosen, change }, { name, legend, values, label }) {
  const radios = values.map(
    (value) =>
      html`<label>
        <input
          type="radio"
          name=${name}
          .checked=${live(chosen[name] === value)}
          @change=${() => change({ [name]: value })}
        />
        <span>${label(value)}</span>
      </label>`,
  );
  return html`<fieldset>
    <legend>${legend}</legend>
    <div class="segments ${name}">${radios}</div>
  </fieldset>`;
}

/** @param {Preferences["mark"]} mark */
function markLabel(mark) {
  if (mark === "random") return t("option.mark.random");
  return html`<span role="img" aria-label=${mark}>${markIcon(mark)}</span>`;
}

/** @param {Choices} choices */
function moreOptionsTemplate({ chosen, change }) {
  const hasTiebreak = chosen.tiebreak && canHaveTiebreak(chosen);
  const unbeatableCanLose = chosen.level === "unbeatable" && (hasTiebreak || chosen.vanishing);
  const clock = select({
    values: CLOCK_SECONDS,
    chosen: chosen.turnSeconds,
    label: (seconds) => (seconds > 0 ? duration(seconds) : t("option.clock.off")),
    change: (turnSeconds) => change({ turnSeconds }),
  });
  const switches = [
    toggle({
      label: t("variant.vanishing"),
      about: t("option.vanishing.about"),
      checked: chosen.vanishing,
      change: (vanishing) => change({ vanishing }),
    }),
    toggle({
      label: t("option.tiebreak"),
      about: t("option.tiebreak.about"),
      checked: hasTiebreak,
      disabled: !canHaveTiebreak(chosen),
      change: (tiebreak) => change({ tiebreak }),
    }),
    toggle({
      label: t("option.reactions"),
      about: t("option.reactions.about"),
      checked: chosen.reactionsOnly,
      change: (reactionsOnly) => change({ reactionsOnly }),
    }),
  ];
  return html`<div class="stack">
    ${field(t("option.clock"), clock)} ${switches}
    <p class="aside" ?hidden=${!unbeatableCanLose}>${t("level.caveat")}</p>
  </div>`;
}

/**
 * What is chosen, as one line.
 * @param {Preferences} chosen
 */
function summaryOf(chosen) {
  const mark = chosen.mark === "random" ? t("option.mark.either") : t("option.mark.chosen", { mark: chosen.mark });
  return dotted(...ruleLabels(chosenRules(chosen)), t(`level.${chosen.level}`), mark);
}

/**
 * The form for a new game, folded away behind a line that says what is chosen.
 * @param {Choices} choices
 * @param {Content} nameField
 */
export function optionsTemplate(choices, nameField) {
  const rows = [
    segments(choices, {
      name: "level",
      legend: t("option.level"),
      values: LEVELS,
      label: (level) => [face(level, level === choices.chosen.level ? "happy" : "calm"), t(`level.${level}`)],
    }),
    segments(choices, { name: "bestOf", legend: t("option.match"), values: [1, 3, 5, 0], label: matchLength }),
    segments(choices, { name: "mark", legend: t("option.mark"), values: ["X", "O", "random"], label: markLabel }),
  ];
  return html`<details class="options card">
    <summary>
      ${icon("sliders")}
      <span><b>${t("option.title")}</b><small>${summaryOf(choices.chosen)}</small></span>
      ${icon("next")}
    </summary>
    <div class="stack">${nameField} ${rows} ${moreOptionsTemplate(choices)}</div>
  </details>`;
}
