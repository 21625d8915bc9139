import { t } from "../core/i18n.js";
import { other, seatName } from "../table/words.js";
import { field, homeLink, languagePicker, nameInput } from "../ui/controls.js";
import { h, loadStyles, refill, set } from "../ui/dom.js";
import { glyph } from "../ui/icons.js";
import { ruleChips } from "./rule-chips.js";

/** What the invited friend sees. @param {Session} session @param {AbortSignal} signal */
export async function createJoin(session, signal) {
  await loadStyles("invite");
  const { host, rules } = session.game;
  const title = h("h1");
  const name = nameInput();
  const join = h("button", { class: "button primary large" }, t("join.join"));
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    session.insist({ type: "join", name: name.value });
  }
  session.watch(() => {
    refill(title, t("join.title", { name: seatName(session.game, host) }));
    set(join, { "aria-busy": !!session.pending });
  }, signal);
  session.addEventListener("refusal", () => session.pending || set(name, { "aria-invalid": true }).focus(), { signal });
  return h(
    "div",
    { class: "page narrow" },
    h("div", { class: "bar" }, homeLink(), languagePicker()),
    h(
      "div",
      { class: "hero" },
      h("div", { class: "logo", dir: "ltr" }, h("i", {}, glyph("X")), h("i", {}, glyph("O"))),
      title,
      ruleChips(rules),
      h("p", {}, t("join.mark", { mark: other(host) })),
    ),
    h("form", { class: "card stack", onsubmit }, field(t("option.name"), name), join),
  );
}
