/** @import { Pace } from "../core/types.js" */
import { t } from "../core/i18n.js";
import { segments } from "./fields.js";

/**
 * The choice between playing now and taking turns over days.
 * @param {Pace} chosen
 * @param {(pace: Pace) => void} change
 */
export function paceField(chosen, change) {
  return segments({
    name: "pace",
    legend: t("option.pace"),
    hidesLegend: true,
    values: /** @type {const} */ (["live", "slow"]),
    chosen,
    label: (pace) => t(`pace.${pace}`),
    change,
  });
}
