/** @import { Level, Variant } from "../../core/types.js" */
/** @import { LevelRecord } from "../../model/record.js" */
import { dotted, t } from "../../core/i18n.js";
import { VARIANTS } from "../../games/variants.js";
import { LEVELS } from "../../model/new-lobby.js";
import { playedRecords, recordOf } from "../../model/record.js";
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
 * @param {Variant[]} variants that share the record
 * @param {boolean} isOpen
 */
function tableTemplate(variants, isOpen) {
  const [variant] = variants;
  const title = dotted(...variants.map((each) => t(`variant.${each}`)));
  const rows = LEVELS.map((level) => {
    const record = recordOf(level, variant);
    return record ? rowTemplate(level, variant, record) : nothing;
  });
  const columns = VARIANTS[variant].isSolved ? ["won", "drawn", "lost", "streak"] : ["won", "drawn", "lost"];
  return html`<details ?open=${isOpen}>
    <summary>${title}</summary>
    <div class="record-box" tabindex="0" role="group" aria-label=${title}>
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
  </details>`;
}

/**
 * A table for each record that has rounds in it. All but one are folded away.
 * @param {Variant} preferred whose table is open, if it has one
 */
export function recordTemplate(preferred) {
  const played = playedRecords();
  if (played.length === 0) return nothing;
  const open = played.find((variants) => variants.includes(preferred)) ?? played[0];
  return html`<section class="card">
    <h2>${t("record.title")}</h2>
    ${played.map((variants) => tableTemplate(variants, variants === open))}
  </section>`;
}
