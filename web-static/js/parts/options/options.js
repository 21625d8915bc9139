/** @import { Preferences } from "../../core/types.js" */
import { dotted, t } from "../../core/i18n.js";
import { site } from "../../core/site.js";
import { chosenRules } from "../../model/new-lobby.js";
import { ruleLabels } from "../../model/words.js";
import { segments, toggle } from "../../ui/fields.js";
import { html, nothing } from "../../ui/html.js";
import { icon, markIcon } from "../../ui/icons.js";
import { matchFields } from "./game-fields.js";

/**
 * What is chosen, as one line. The game is left out, since its picture shows it.
 * @param {Preferences} chosen
 */
function summaryOf(chosen) {
  const mark = chosen.mark === "random" ? t("option.mark.either") : t("option.mark.chosen", { mark: chosen.mark });
  return dotted(...ruleLabels({ ...chosenRules(chosen), variant: "classic" }), mark);
}

/**
 * The form for a new game, folded away behind a line that says what is chosen.
 * @param {Preferences} chosen
 * @param {(changes: Partial<Preferences>) => void} change
 */
export function optionsTemplate(chosen, change) {
  const marks = segments({
    name: "mark",
    legend: t("option.mark"),
    values: /** @type {const} */ (["X", "O", "random"]),
    chosen: chosen.mark,
    label: (mark) => (mark === "random" ? t("option.mark.random") : mark),
    picture: (mark) => (mark === "random" ? nothing : markIcon(mark)),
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
      ${matchFields(chosen, change, { hasLevel: true })} ${marks} ${site.typedText ? reactionsSwitch : nothing}
    </div>
  </details>`;
}
