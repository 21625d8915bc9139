import { duration, matchLength, t } from "../core/i18n.js";
import { h } from "../ui/dom.js";

/** What a friend is being invited to. @param {Rules} rules */
export function ruleChips(rules) {
  const chips = [
    matchLength(rules.bestOf),
    rules.turnSeconds > 0 && t("rules.clock", { time: duration(rules.turnSeconds) }),
    rules.variant !== "classic" && t(`option.${rules.variant}`),
    rules.tiebreak && t("option.tiebreak"),
    rules.chat === "reactions" && t("option.reactions"),
  ];
  return h("ul", { class: "chips" }, ...chips.map((chip) => chip && h("li", {}, chip)));
}
