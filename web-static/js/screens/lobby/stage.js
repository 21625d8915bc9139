/** @import { Session } from "../../model/session.js" */
import { t } from "../../core/i18n.js";
import { historyEntry, keepInHistory, restartScreen } from "../../core/navigation.js";
import { useNewKeyInTab } from "../../model/keys.js";
import { html, toElement } from "../../ui/html.js";
import { createBlocked, createMissing, createRefused } from "../dead-ends.js";
import { loadInBackground } from "../loading/loading.js";
import { lazyModule } from "../loading/modules.js";
import { menuButton } from "./sheets.js";
import { createTableScene } from "./table-scene.js";

/**
 * Makes a scene's element and hands it to `show`, at once or when its code has loaded.
 * @typedef {(session: Session, show: (element: Element) => void, signal: AbortSignal) => void} Scene
 */

const loadInvite = lazyModule({
  url: new URL("../../parts/invite/invite.js", import.meta.url),
  load: () => import("../../parts/invite/invite.js"),
  styles: ["invite"],
});
const loadJoin = lazyModule({
  url: new URL("../../parts/invite/join.js", import.meta.url),
  load: () => import("../../parts/invite/join.js"),
  styles: ["invite"],
});

/** @satisfies {Record<string, Scene>} */
const SCENES = {
  connecting: (_, show) => show(toElement(html`<div class="splash"><h1>${t("link.connecting")}</h1></div>`)),
  missing: (_, show) => show(createMissing()),
  blocked: (_, show) => show(createBlocked()),
  refused: (_, show) => show(createRefused()),
  table: (session, show, signal) => show(createTableScene(session, signal)),
  join(session, show, signal) {
    loadInBackground(loadJoin, ({ createJoin }) => show(createJoin(session, signal)), signal);
  },
  invite(session, show, signal) {
    const options = {
      tools: menuButton(session),
      joinAsSecondPlayer: historyEntry().created ? null : () => joinAsSecondPlayer(session.code),
    };
    loadInBackground(loadInvite, ({ createInvite }) => show(createInvite(session, options, signal)), signal);
  },
};

/** @param {string} code */
function joinAsSecondPlayer(code) {
  useNewKeyInTab(code);
  keepInHistory({ joinAtOnce: true });
  restartScreen();
}

/**
 * @param {Session} session
 * @returns {keyof typeof SCENES}
 */
function sceneFor({ connection, state, marks }) {
  if (connection === "missing" || connection === "blocked" || connection === "refused") return connection;
  if (!state) return "connecting";
  if (state.phase !== "waiting") return "table";
  return marks.includes(state.host) ? "invite" : "join";
}

/**
 * Holds whichever scene suits the session. A scene's signal aborts when another takes over.
 * @param {Session} session
 * @param {HTMLElement} main takes the focus if the scene that had it goes
 * @param {AbortSignal} signal
 */
export function createStage(session, main, signal) {
  const stage = toElement(html`<div></div>`);
  let currentScene = "";
  let sceneLifetime = new AbortController();

  /** @param {Element} element */
  function show(element) {
    const hadFocus = stage.contains(document.activeElement);
    stage.replaceChildren(element);
    if (hadFocus) main.focus({ preventScroll: true });
  }

  session.watch(() => {
    const scene = sceneFor(session);
    if (scene === currentScene) return;
    currentScene = scene;
    sceneLifetime.abort();
    sceneLifetime = new AbortController();
    SCENES[scene](session, show, sceneLifetime.signal);
  }, signal);
  signal.addEventListener("abort", () => sceneLifetime.abort());
  return stage;
}
