import { codeOf, fetchRounds } from "../core/api.js";
import { errorText, t } from "../core/i18n.js";
import { button, field, homeLink, languagePicker, link, select } from "../ui/controls.js";
import { fill, h, loadStyles } from "../ui/dom.js";
import { openSheet } from "../ui/sheet.js";
import { analyse } from "./analysis.js";
import { createStepper } from "./stepper.js";

const styles = () => Promise.all(["flags", "review"].map(loadStyles));

/** Fills `parent` with what `make` loads, or with the reason why not. @param {HTMLElement} parent @param {() => Promise<Child[]>} make */
async function load(parent, make) {
  const placeholder = h("p", { class: "aside" }, t("app.loading"));
  fill(parent, placeholder);
  const content = await make().catch((error) => {
    const bad = codeOf(error) === "bad_request";
    return [
      h("p", { role: "alert" }, bad ? t("review.bad") : errorText(codeOf(error))),
      bad
        ? link("", { class: "button primary" }, t("missing.new"))
        : button({ label: t("app.retry"), run: () => load(parent, make) }),
    ];
  });
  // A later load may have taken over.
  if (placeholder.parentNode) fill(parent, ...content);
}

/** @param {HTMLElement} parent @param {Line} line */
const loadLine = (parent, line) => load(parent, async () => [createStepper(line, await analyse(line))]);

/** The review that a link holds. @type {ShowScreen} */
export async function show(main, signal) {
  await styles();
  if (signal.aborted) return;
  const query = new URLSearchParams(location.search);
  const moves = (query.get("moves") ?? "").split(",").filter(Boolean).map(Number);
  const body = h("div", { class: "stack review-body" });
  document.title = `${t("review.title")} · Noughts`;
  const bar = h("div", { class: "bar" }, homeLink(), h("h1", {}, t("review.title")), languagePicker());
  fill(main, h("div", { class: "page review" }, bar, body));
  // Messengers take a sentence's closing punctuation into a link.
  const variant = /^\w+/.exec(query.get("variant") ?? "")?.[0] ?? "classic";
  await loadLine(body, { opener: query.get("opener") ?? "X", moves, variant });
}

/** Any round of a lobby, in a sheet, so that the player stays at the table. @param {Session} session */
export async function openReview(session) {
  await styles();
  const content = h("div", { class: "stack review-body" });
  load(content, async () => {
    const rounds = await fetchRounds(session.code);
    if (rounds.length === 0) return [h("p", {}, t("review.none"))];
    const body = h("div", { class: "stack" });
    const picker = select(
      rounds.map(({ match, number }, index) => [index, t("review.roundOf", { match, n: number })]),
      rounds.length - 1,
      (index) => loadLine(body, rounds[+index]),
    );
    loadLine(body, rounds[rounds.length - 1]);
    return [rounds.length > 1 && field(t("review.round"), picker), body];
  });
  const { phase } = session.game;
  return openSheet(
    t("review.title"),
    ({ close, signal }) => {
      const resumed = () => session.marks.length && phase !== "playing" && session.game.phase === "playing";
      session.addEventListener("change", () => resumed() && close(), { signal });
      return [content];
    },
    "wide review",
  );
}
