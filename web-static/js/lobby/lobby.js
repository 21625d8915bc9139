import { t } from "../core/i18n.js";
import { keepInHistory, served } from "../core/site.js";
import { createTable } from "../table/table.js";
import { fill, h, refill } from "../ui/dom.js";
import { announce, whenLoaded } from "../ui/notices.js";
import { narrate } from "./narrator.js";
import { Session } from "./session.js";

/** @typedef {(session: Session, signal: AbortSignal) => Node | Promise<Node>} View */

/** @type {Record<string, View>} */
const VIEWS = {
  connecting: () => h("div", { class: "splash" }, h("h1", {}, t("link.connecting"))),
  table: createTable,
  invite: async (session) => (await import("./invite.js")).createInvite(session),
  join: async (session, signal) => (await import("./join.js")).createJoin(session, signal),
  missing: async () => (await import("./dead-ends.js")).missing(),
  blocked: async () => (await import("./dead-ends.js")).blocked(),
};

/** @param {Session} session */
function viewName({ link, state, marks }) {
  if (link === "missing" || link === "blocked") return link;
  if (!state) return "connecting";
  if (state.phase !== "waiting") return "table";
  return marks.includes(state.host) ? "invite" : "join";
}

/** @type {ShowScreen} */
export function show(main, signal) {
  const session = new Session(location.pathname.replace(/\/$/, "").slice(-8), signal);
  const banner = h("div", { class: "link-status", role: "status" });
  const stage = h("div");
  let current = { name: "", life: new AbortController() };
  let wasLost = false;
  fill(main, banner, stage);
  signal.addEventListener("abort", () => current.life.abort());
  if (history.state?.joinAtOnce) {
    keepInHistory({ joinAtOnce: false });
    session.insist({ type: "join" });
  }

  narrate(session);
  session.watch(() => {
    const lost = session.link === "lost";
    refill(banner, `${lost}`, () => [lost && h("p", { class: "toast" }, t("link.lost"))]);
    if (wasLost && session.link === "open") announce(t("link.back"));
    wasLost = lost;
    reloadIfUpgraded(session);

    const name = viewName(session);
    if (name === current.name) return;
    current.life.abort();
    const { life } = (current = { name, life: new AbortController() });
    whenLoaded(Promise.resolve(VIEWS[name](session, life.signal)), (view) => {
      if (life.signal.aborted) return;
      const hadFocus = stage.contains(document.activeElement);
      fill(stage, view);
      if (hadFocus) main.focus({ preventScroll: true });
    });
  });
}

/** Picks up a new version of the page when that interrupts nothing. @param {Session} session */
function reloadIfUpgraded({ build, state, pending, link }) {
  if (link !== "open" || build === served.build || build === history.state?.reloadedFor) return;
  const busy = pending || state?.phase === "playing" || document.querySelector("dialog, input:focus");
  if (busy) return;
  keepInHistory({ reloadedFor: build });
  location.reload();
}
