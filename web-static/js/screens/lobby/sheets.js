// The sheets that open over a lobby. The code of each loads when it is first asked for.
/** @import { Session } from "../../model/session.js" */
/** @import { Action } from "../../ui/types.js" */
import { t } from "../../core/i18n.js";
import { takeBackAction } from "../../parts/table/actions.js";
import { button } from "../../ui/buttons.js";
import { loadOnRequest } from "../loading/loading.js";
import { lazyModule } from "../loading/modules.js";

const loadMenu = lazyModule({
  url: new URL("../../parts/menu/menu.js", import.meta.url),
  load: () => import("../../parts/menu/menu.js"),
});
const loadChatSheet = lazyModule({
  url: new URL("../../parts/chat/chat-sheet.js", import.meta.url),
  load: () => import("../../parts/chat/chat-sheet.js"),
  styles: ["chat"],
});
const loadWaysIn = lazyModule({
  url: new URL("../../parts/invite/ways-in.js", import.meta.url),
  load: () => import("../../parts/invite/ways-in.js"),
  styles: ["invite"],
});
const loadLearn = lazyModule({
  url: new URL("../learn/learn.js", import.meta.url),
  load: () => import("../learn/learn.js"),
  styles: ["learn"],
});
const loadReview = lazyModule({
  url: new URL("../review/review.js", import.meta.url),
  load: () => import("../review/review.js"),
  styles: ["flags", "review"],
});

/** @param {Session} session */
export function openChat(session) {
  loadOnRequest(loadChatSheet, (module) => module.openChat(session));
}

/**
 * @param {Session} session
 * @returns {Action}
 */
export function reviewAction(session) {
  function run() {
    loadOnRequest(loadReview, (module) => module.openReview(session));
  }
  return { id: "review", label: t("action.review"), icon: "review", run };
}

/** @param {Session} session */
export function menuButton(session) {
  const otherEntries = {
    takeBackAction: () => takeBackAction(session),
    reviewAction: () => reviewAction(session),
    inviteWatchers: () => loadOnRequest(loadWaysIn, (module) => module.openWatcherInvitation(session.code)),
    openLessons: () => loadOnRequest(loadLearn, (module) => module.openLessons()),
  };
  function run() {
    loadOnRequest(loadMenu, (module) => module.openMenu(session, otherEntries));
  }
  return button({ label: t("app.menu"), icon: "menu", style: "round", run });
}
