import { LANGUAGES, language, loadLanguage, t } from "../core/i18n.js";
import { navigate, redraw, siteUrl } from "../core/site.js";
import { prefer, preferences } from "../core/storage.js";
import { h, refill, set } from "./dom.js";
import { icon } from "./icons.js";
import { toast } from "./notices.js";

/** Disabled buttons stay focusable. @param {Omit<Action, "id"> & {id?: string}} action @param {HTMLElement} [element] */
export function button(action, element = h("button", { type: "button" })) {
  const bare = action.symbol || action.style === "round";
  refill(element, action.label, () => [
    action.icon && icon(action.icon),
    action.symbol,
    !bare && h("span", {}, action.label),
  ]);
  return set(element, {
    class: `button ${bare ? "round" : (action.style ?? "")}`,
    "data-action": action.id,
    "aria-label": bare && action.label,
    title: bare && action.label,
    "aria-disabled": action.disabled,
    onclick: () => void (action.disabled || action.run()),
  });
}

/** Keeps the buttons that stay, and so their focus. @param {HTMLElement} row @param {Action[]} actions */
export function syncButtons(row, actions) {
  const old = /** @type {HTMLElement[]} */ ([...row.children]);
  const wanted = actions.map((action) =>
    button(
      action,
      old.find((each) => each.dataset.action === action.id),
    ),
  );
  for (const each of old) if (!wanted.includes(each)) each.remove();
  wanted.forEach((each, index) => row.children[index] === each || row.insertBefore(each, row.children[index]));
}

/** A link within the site. @param {string} path @param {object} attributes @param {Child[]} children */
export function link(path, attributes, ...children) {
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(path);
  };
  return h("a", { href: siteUrl(path), onclick, ...attributes }, ...children);
}

export const homeLink = () => link("", { class: "button round", "aria-label": t("app.home") }, icon("home"));

/** @param {string} label @param {boolean} checked @param {(on: boolean) => void} change @param {string} [about] */
export function toggle(label, checked, change, about) {
  const input = h("input", { type: "checkbox", role: "switch", checked, onchange: () => change(input.checked) });
  return h("label", { class: "toggle" }, h("span", {}, label, about && h("small", {}, about)), input);
}

/** @param {string} label @param {Child[]} controls */
export const field = (label, ...controls) => h("label", { class: "field" }, h("span", {}, label), ...controls);

/** @param {[string | number, string][]} choices @param {string | number} chosen @param {(value: string) => void} change */
export function select(choices, chosen, change) {
  const options = choices.map(([value, label]) => h("option", { value, selected: value === chosen }, label));
  const element = h("select", { onchange: () => change(element.value) }, ...options);
  return element;
}

export function nameInput() {
  const input = h("input", {
    value: preferences().name,
    placeholder: t("option.name.optional"),
    autocomplete: "nickname",
    oninput: () => {
      set(input, { dir: input.value ? "auto" : null, "aria-invalid": null });
      prefer({ name: input.value });
    },
  });
  return input;
}

export function languagePicker() {
  const picker = select(Object.entries(LANGUAGES), language, async (code) => {
    try {
      await loadLanguage(code);
    } catch {
      picker.value = language;
      return toast(t("error.network"));
    }
    prefer({ language: code });
    redraw();
  });
  for (const option of picker.options) option.lang = option.value;
  return h("div", { class: "language" }, icon("globe"), set(picker, { "aria-label": t("app.language") }));
}
