import { newKey, useKeyInTab } from "../core/games.js";
import { t } from "../core/i18n.js";
import { keepInHistory, redraw, siteUrl } from "../core/site.js";
import { prefer, preferences } from "../core/storage.js";
import { LEVELS } from "../home/options.js";
import { menuButton } from "../table/table.js";
import { button, field, homeLink, select } from "../ui/controls.js";
import { h, loadStyles } from "../ui/dom.js";
import { whenLoaded } from "../ui/notices.js";
import { reachNote, shareBase, shareBox } from "../ui/share.js";
import { ruleChips } from "./rule-chips.js";

/** What the host sees while the other seat is free. @param {Session} session */
export async function createInvite(session) {
  await loadStyles("invite");
  const level = select(
    LEVELS.map((each) => [each, t(`level.${each}`)]),
    preferences().level,
    (chosen) => prefer({ level: /** @type {Level} */ (chosen) }),
  );
  const addBot = () => session.send("addBot", { level: level.value });
  return h(
    "div",
    { class: "page narrow" },
    h("div", { class: "bar" }, homeLink(), menuButton(session)),
    h(
      "div",
      { class: "hero" },
      h("h1", {}, t("invite.title")),
      h("p", { class: "waiting" }, t("invite.waiting")),
      ruleChips(session.game.rules),
    ),
    !history.state?.created && secondPlayer(session.code),
    h("div", { class: "card stack" }, ...waysIn(session.code)),
    h(
      "div",
      { class: "inline-form" },
      field(t("option.level"), level),
      button({ label: t("invite.addBot"), icon: "bot", run: addBot }),
    ),
  );
}

/** The link, the code and the QR code. @param {string} code */
export function waysIn(code) {
  const src = siteUrl(`api/v1/lobbies/${code}/qr.svg?base=${encodeURIComponent(shareBase)}`);
  const qr = () => h("img", { class: "qr", src, alt: t("invite.qr") });
  const shownCode = () => h("p", { class: "code", dir: "ltr", translate: "no" }, code.replace(/.{4}/, "$&-"));
  const enlarge = () =>
    whenLoaded(import("../ui/sheet.js"), ({ openSheet }) =>
      openSheet(t("invite.qr"), () => [qr(), shownCode()], "projector"),
    );
  return [
    shareBox(`${shareBase}l/${code}`),
    reachNote(),
    h(
      "div",
      { class: "in-person" },
      h("div", {}, h("p", { class: "aside" }, t("invite.code")), shownCode()),
      h("button", { "aria-label": t("invite.qr.enlarge"), title: t("invite.qr.enlarge"), onclick: enlarge }, qr()),
    ),
  ];
}

/** @param {string} code */
function secondPlayer(code) {
  function run() {
    useKeyInTab(code, newKey());
    keepInHistory({ joinAtOnce: true });
    redraw();
  }
  const about = h("p", { class: "aside" }, t("invite.second.about"));
  return h("div", { class: "card stack" }, about, button({ label: t("invite.second"), icon: "local", run }));
}
