import { t } from "../core/i18n.js";
import { link } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { glyph } from "../ui/icons.js";

/** @param {string} title @param {string} about @param {Node} way */
function deadEnd(title, about, way) {
  const logo = h("div", { class: "logo" }, h("i", {}, glyph("O")), h("i", {}, glyph("O")));
  return h("div", { class: "splash" }, logo, h("h1", {}, title), h("p", { role: "alert" }, about), way);
}

export const missing = () =>
  deadEnd(t("missing.title"), t("missing.about"), link("", { class: "button primary" }, t("missing.new")));

export const blocked = () =>
  deadEnd(t("link.blocked"), t("link.blocked.about"), link("", { class: "button" }, t("app.home")));

/** @type {ShowScreen} */
export const show = (main) => fill(main, missing());
