/** @import { Preferences } from "../../core/types.js" */
/** @import { Content } from "../../ui/types.js" */
import { dotted, t } from "../../core/i18n.js";
import { site } from "../../core/site.js";
import { chosenRules } from "../../model/new-lobby.js";
import { levelName, ruleLabels } from "../../model/words.js";
import { segments, toggle } from "../../ui/fields.js";
import { html, nothing } from "../../ui/html.js";
import { icon, markIcon } from "../../ui/icons.js";
import { gameFields } from "./game-fields.js";

/** @param {Preferences["mark"]} mark */
function markLabel(mark) {
  if (mark === "random") return t("option.mark.random");
  return html`<span role="img" aria-label=${mark}>${markIcon(mark)}</span>`;
}

/**
 * What is chosen, as one line.
 * @param {Preferences} chosen
 */
function summaryOf(chosen) {
  const mark = chosen.mark === "random" ? t("option.mark.either") : t("option.mark.chosen", { mark: chosen.mark });
  return dotted(...ruleLabels(chosenRules(chosen)), levelName(chosen.level, chosen.variant), mark);
}

/**
 * The form for a new game, folded away behind a line that says what is chosen.
 * @param {Preferences} chosen
 * @param {(changes: Partial<Preferences>) => void} change
 * @param {Content} nameField
 */
export function optionsTemplate(chosen, change, nameField) {
  const marks = segments({
    name: "mark",
    legend: t("option.mark"),
    values: /** @type {const} */ (["X", "O", "random"]),
    chosen: chosen.mark,
    label: markLabel,
    change: (mark) => change({ mark }),
  });
  const reactionsSwitch = toggle({
    label: t("option.reactions"),
    about: t("option.reactions.about"),
    checked: chosen.reactionsOnly,
    change: (reactionsOnly) => change({ reactionsOnly }),
  });
  return html`<details class="options card">
    <summary>
      ${icon("sliders")}
      <span><b>${t("option.title")}</b><small>${summaryOf(chosen)}</small></span>
      ${icon("next")}
    </summary>
    <div class="stack">
      ${nameField} ${gameFields(chosen, change, { hasLevel: true })} ${marks}
      ${site.typedText ? reactionsSwitch : nothing}
    </div>
  </details>`;
}
