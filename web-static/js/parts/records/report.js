// The class's report as a picture. Only the organiser's own sheet draws it.
/** @import { RoomPlayer } from "../../core/types.js" */
/** @import { ClassReport, Progress, Skill } from "../../model/room/report.js" */
/** @import { RoomSession } from "../../model/room/room-session.js" */
import { dotted, language, percent, t } from "../../core/i18n.js";
import { SKILL_KEYS } from "../../model/room/record-words.js";
import { withPresentName } from "../../model/room/records.js";
import { changeIn, mistakesIn, rateOf } from "../../model/room/report.js";
import { playerName } from "../../model/room/room-words.js";
import { toggle } from "../../ui/fields.js";
import { cssVariable, html, nothing, verbatim } from "../../ui/html.js";

/**
 * A share of the chances, or for forks an average.
 * @param {Skill} skill
 * @param {number} rate
 */
function figureOf(skill, rate) {
  if (skill !== "forks") return percent(Math.round(100 * rate));
  return rate.toLocaleString(`${language}-u-nu-latn`, { maximumFractionDigits: 2 });
}

/**
 * @param {Progress} progress
 * @param {Skill} skill
 * @returns {"better" | "worse" | "same" | null}
 */
function trendOf(progress, skill) {
  const change = changeIn(progress, skill);
  if (change === null) return null;
  if (change === 0) return "same";
  const isBetter = skill === "forks" ? change < 0 : change > 0;
  return isBetter ? "better" : "worse";
}

/**
 * @param {Progress} progress
 * @param {Skill} skill
 */
function earlierText(progress, skill) {
  const rate = rateOf(progress.earlier[skill]);
  return rate !== null && trendOf(progress, skill) && t("report.earlier", { value: figureOf(skill, rate) });
}

/**
 * All that a cell's picture shows, in words.
 * @param {Progress} progress
 * @param {Skill} skill
 */
function description(progress, skill) {
  const { count, total } = progress.now[skill];
  if (total === 0) return t("report.noChance");
  const [trend, figure] = [trendOf(progress, skill), figureOf(skill, count / total)];
  return dotted(
    skill === "forks" ? String(count) : t("report.of", { n: count, total }),
    skill === "forks" ? t("report.perMatch", { n: figure }) : figure,
    trend && t(`report.${trend}`),
    earlierText(progress, skill),
  );
}

/**
 * The arrow points the way that the rate has gone. Its colour adds whether that is good, which for forks is down.
 * @param {Progress} progress
 * @param {Skill} skill
 */
function trendTemplate(progress, skill) {
  const change = changeIn(progress, skill);
  if (change === null) return nothing;
  return html`<i class="trend" data-sign=${Math.sign(change)} data-trend=${trendOf(progress, skill)}></i>`;
}

/** @param {number} share of the bar that is solid; the rest is striped */
function barTemplate(share) {
  return html`<span class="meter" ${cssVariable("--share", share)}></span>`;
}

/**
 * @param {Progress} progress
 * @param {Skill} skill
 */
function cellTemplate(progress, skill) {
  const { count, total } = progress.now[skill];
  const label = description(progress, skill);
  const trend = trendTemplate(progress, skill);
  const figure =
    skill === "forks" ? html`<b data-forks=${count}>${count}</b>` : html`<b dir="ltr">${count}/${total}</b>`;
  const picture = html`${skill === "forks" ? nothing : barTemplate(count / total)}<span>${figure}${trend}</span>`;
  return html`<td data-skill=${skill}>
    <span class="skill" role="img" aria-label=${label} title=${label}>${total > 0 ? picture : "–"}</span>
  </td>`;
}

/**
 * @param {Progress} together
 * @param {Skill} skill
 */
function summaryTemplate(together, skill) {
  const { count, total } = together.now[skill];
  const isShare = skill !== "forks";
  const basis = isShare ? t("report.of", { n: count, total }) : t("report.perPupil");
  const picture = html`<b>${figureOf(skill, count / total)}${trendTemplate(together, skill)}</b>
    ${isShare ? barTemplate(count / total) : nothing}
    <small>${basis}</small><small>${earlierText(together, skill) || nothing}</small>`;
  return html`<li>
    <span>${t(SKILL_KEYS[skill].counted)}</span>
    <div role="img" aria-label=${description(together, skill)}>${total > 0 ? picture : html`<b>–</b>`}</div>
  </li>`;
}

/** @param {ClassReport} report */
function legendTemplate({ skills, pupils }) {
  const hasTrends = pupils.some((pupil) => skills.some((skill) => trendOf(pupil, skill)));
  const trends = hasTrends ? Object.entries({ "report.higher": 1, "report.same": 0, "report.lower": -1 }) : [];
  return html`<p class="report-legend" aria-hidden="true">
    <span>${barTemplate(1)}${t("report.found")}</span>
    <span>${barTemplate(0)}${t("report.missed")}</span>
    ${trends.map(([key, sign]) => html`<span><i class="trend" data-sign=${sign}></i>${t(key)}</span>`)}
  </p>`;
}

/**
 * @param {RoomSession} session
 * @param {ClassReport} report
 * @param {object} controls
 * @param {boolean} controls.isByMistakes
 * @param {(isByMistakes: boolean) => void} controls.sort
 * @param {(player: RoomPlayer) => void} controls.openMatches
 */
export function reportTemplate(session, report, { isByMistakes, sort, openMatches }) {
  const { skills, together } = report;
  if (report.pupils.length === 0) return html`<p>${t("matches.none")}</p>`;
  const { compare } = new Intl.Collator(language, { numeric: true });
  const pupils = report.pupils
    .map((pupil) => ({ ...pupil, name: playerName(withPresentName(session, pupil.player)) }))
    .sort((first, second) => compare(first.name, second.name));
  if (isByMistakes) pupils.sort((first, second) => mistakesIn(second) - mistakesIn(first));

  /** @param {(typeof pupils)[number]} pupil */
  const rowTemplate = (pupil) =>
    html`<tr>
      <th scope="row">
        <button type="button" title=${t("matches.title")} @click=${() => openMatches(pupil.player)}>
          ${verbatim(pupil.name)}
        </button>
      </th>
      ${skills.map((skill) => cellTemplate(pupil, skill))}
    </tr>`;
  return html`<ul class="class-summary" aria-label=${t("report.class")}>
      ${skills.map((skill) => summaryTemplate(together, skill))}
    </ul>
    ${toggle({ label: t("report.sort"), checked: isByMistakes, change: sort })} ${legendTemplate(report)}
    <table class="report" aria-label=${t("report.title")}>
      <thead>
        <tr>
          <th scope="col"><span class="hidden-visually">${t("room.player")}</span></th>
          ${skills.map((skill) => html`<th scope="col" data-skill=${skill}>${t(SKILL_KEYS[skill].counted)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${pupils.map(rowTemplate)}
      </tbody>
    </table>
    <p class="aside">
      ${skills.map((skill) => `${t(`report.about.${skill}`)} `)}${t("report.samePupils")} ${t("report.private")}
    </p>`;
}
