/** @import { Level, Variant } from "../../core/types.js" */
/** @import { LevelRecord } from "../../model/record.js" */
import { dotted, t } from "../../core/i18n.js";
import { VARIANTS } from "../../games/variants.js";
import { LEVELS } from "../../model/new-lobby.js";
import { recordOf } from "../../model/record.js";
import { levelName } from "../../model/words.js";
import { face } from "../../ui/faces.js";
import { html, nothing } from "../../ui/html.js";

/**
 * @param {Level} level
 * @param {Variant} variant
 * @param {LevelRecord} record
 */
function rowTemplate(level, variant, { won, drawn, lost, streak, best }) {
  const streaks = html`<td>${streak} <small>${t("record.best", { n: best })}</small></td>`;
  return html`<tr>
    <th scope="row">${face(level)}${levelName(level, variant)}</th>
    <td>${won}</td>
    <td>${drawn}</td>
    <td>${lost}</td>
    ${VARIANTS[variant].isSolved ? streaks : nothing}
  </tr>`;
}

/**
 * Only a solved game has perfect rounds to count.
 * @param {Variant} variant
 */
export function recordTemplate(variant) {
  const rows = LEVELS.flatMap((level) => {
    const record = recordOf(level, variant);
    return record ? [rowTemplate(level, variant, record)] : [];
  });
  if (rows.length === 0) return nothing;
  const { isSolved } = VARIANTS[variant];
  const columns = isSolved ? ["won", "drawn", "lost", "streak"] : ["won", "drawn", "lost"];
  return html`<section class="card stack">
    <h2 id="record-${variant}">${dotted(t("record.title"), !isSolved && t(`variant.${variant}`))}</h2>
    <div class="record-box" tabindex="0" role="group" aria-labelledby="record-${variant}">
      <table class="record">
        <thead>
          <tr>
            <td></td>
            ${columns.map((column) => html`<th scope="col">${t(`record.${column}`)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rows}
        </tbody>
      </table>
    </div>
  </section>`;
}
