/** @import { Level } from "../../core/types.js" */
/** @import { LevelRecord } from "../../model/record.js" */
import { t } from "../../core/i18n.js";
import { LEVELS } from "../../model/new-lobby.js";
import { face } from "../../ui/faces.js";
import { html, nothing } from "../../ui/html.js";

const COLUMNS = ["won", "drawn", "lost", "streak"];

/**
 * @param {Level} level
 * @param {LevelRecord} record
 */
function rowTemplate(level, { won, drawn, lost, streak, best }) {
  return html`<tr>
    <th scope="row">${face(level)}${t(`level.${level}`)}</th>
    <td>${won}</td>
    <td>${drawn}</td>
    <td>${lost}</td>
    <td>${streak} <small>${t("record.best", { n: best })}</small></td>
  </tr>`;
}

/** @param {Partial<Record<Level, LevelRecord>>} records */
export function recordTemplate(records) {
  const rows = LEVELS.flatMap((level) => (records[level] ? [rowTemplate(level, records[level])] : []));
  if (rows.length === 0) return nothing;
  return html`<section class="card stack">
    <h2 id="record-title">${t("record.title")}</h2>
    <div class="record-box" tabindex="0" role="group" aria-labelledby="record-title">
      <table class="record">
        <thead>
          <tr>
            <td></td>
            ${COLUMNS.map((column) => html`<th scope="col">${t(`record.${column}`)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rows}
        </tbody>
      </table>
    </div>
  </section>`;
}
