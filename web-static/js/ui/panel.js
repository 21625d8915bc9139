/** @import { Content } from "./types.js" */
import { codeOf } from "../core/errors.js";
import { errorText, loadReading, t } from "../core/i18n.js";
import { button, link } from "./buttons.js";
import { createView, html, nothing } from "./html.js";

/**
 * @param {string} code
 * @param {() => void} retry
 */
function failureTemplate(code, retry) {
  if (code === "bad_request") {
    return html`<p role="alert">${t("review.bad")}</p>
      ${link("", t("missing.new"), { className: "button primary" })}`;
  }
  // The server has been upgraded, and no longer has this page's files.
  const wayOn = code === "file_refused" ? { label: t("app.reload"), run: () => location.reload() } : null;
  return html`<p role="alert">${errorText(code)}</p>
    ${button(wayOn ?? { label: t("app.retry"), run: retry })}`;
}

/**
 * A box for content that has to be fetched. It shows "Loading…", and then the content or the reason why not.
 * @param {string} className
 */
export function createPanel(className) {
  /** @type {Content} */
  let content = nothing;
  let loads = 0;
  const view = createView(() => html`<div class=${className}>${content}</div>`);

  /** @param {Content} next */
  function show(next) {
    content = next;
    view.draw();
  }

  /** @param {() => Promise<Content>} fetchContent */
  async function load(fetchContent) {
    loads++;
    const thisLoad = loads;
    show(html`<p class="aside">${t("app.loading")}</p>`);
    const fetched = await fetchContent().catch((error) => failureTemplate(codeOf(error), () => load(fetchContent)));
    const wasOvertaken = thisLoad !== loads;
    if (!wasOvertaken) show(fetched);
  }

  return { element: view.element, load };
}

/**
 * Content that needs the long texts.
 * @param {() => Content} draw
 */
export function createReading(draw) {
  const panel = createPanel("contents");
  panel.load(() => loadReading().then(draw));
  return panel.element;
}
