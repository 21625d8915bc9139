/** @import { Action, Button, Content } from "./types.js" */
import { t } from "../core/i18n.js";
import { navigate } from "../core/navigation.js";
import { siteUrl } from "../core/site.js";
import { html, ifTrue, nothing, repeat, withBdi } from "./html.js";
import { icon } from "./icons.js";

/**
 * A disabled button stays focusable, so that the focus isn't lost when the state changes.
 * @param {Button} options
 */
export function button({
  label,
  run,
  id,
  icon: iconName,
  symbol,
  style,
  disabled,
  settling,
  hidden,
  count,
  ignoresSecondTap,
}) {
  const isRound = Boolean(symbol) || style === "round";
  const picture = iconName ? icon(iconName) : symbol;
  const words = isRound ? nothing : html`<span>${withBdi(label)}</span>`;
  /** @param {MouseEvent} event */
  function press({ detail }) {
    const isRepeat = ignoresSecondTap && detail >= 2;
    if (!disabled && !settling && !isRepeat) run();
  }
  return html`<button
    type="button"
    class="button ${isRound ? "round" : style}"
    data-action=${id ?? nothing}
    data-count=${count || nothing}
    aria-label=${isRound ? label : nothing}
    title=${isRound ? label : nothing}
    aria-disabled=${ifTrue(disabled || settling)}
    data-settling=${ifTrue(settling && !disabled)}
    ?hidden=${hidden}
    @click=${press}
  >
    ${picture}${words}
  </button>`;
}

/**
 * @param {Action[]} actions
 * @param {(arrangement: string) => boolean} [isSettling] for a row that changes by itself
 */
export function buttons(actions, isSettling) {
  const settling = isSettling?.(actions.map((action) => action.id).join());
  return repeat(
    actions,
    (action) => action.id,
    (action) => button({ ...action, settling }),
  );
}

/**
 * A link within the site, which changes the screen without loading the page again.
 * @param {string} path
 * @param {Content} content
 * @param {{className?: string, label?: string, settling?: boolean}} [options]
 */
export function link(path, content, { className, label, settling } = {}) {
  /** @param {MouseEvent} event */
  function follow(event) {
    const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
    if (opensElsewhere) return;
    event.preventDefault();
    if (!settling) navigate(path);
  }
  const href = siteUrl(path);
  return html`<a
    href=${href}
    class=${className ?? nothing}
    aria-label=${label ?? nothing}
    aria-disabled=${ifTrue(settling)}
    @click=${follow}
    >${content}</a
  >`;
}

export function homeLink() {
  return link("", icon("home"), { className: "button round", label: t("app.home") });
}
