/** @import { Session } from "../../model/session.js" */
/** @import { Surroundings } from "../types.js" */
import { successiveRuns } from "../../core/lifetime.js";
import { historyEntry, keepInHistory, restartScreen } from "../../core/navigation.js";
import { wasDeletedHere } from "../../model/closing.js";
import { hasFilesOf } from "../../model/game-files.js";
import { useNewKeyInTab } from "../../model/keys.js";
import { isArranged } from "../../model/rounds.js";
import { createNameField } from "../../parts/identity/name-field.js";
import { createInvite } from "../../parts/invite/invite.js";
import { createJoin } from "../../parts/invite/join.js";
import { createSecondPlayerOffer } from "../../parts/invite/second-player.js";
import { button } from "../../ui/buttons.js";
import { msSinceLastTap } from "../../ui/double-taps.js";
import { keepingFocus } from "../../ui/focus.js";
import { html, nothing, toElement } from "../../ui/html.js";
import { SETTLE_MS } from "../../ui/settling.js";
import { closeSheet } from "../../ui/sheet.js";
import { createConnecting } from "../connection.js";
import { createBlocked, createClosed, createMissing, createRefused, createUnreachable } from "../error-screens.js";
import { changeAction, menuButton } from "./sheets.js";
import { createTableScene } from "./table-scene.js";

/** @typedef {"connecting" | "unreachable" | "missing" | "blocked" | "refused" | "invite" | "join" | "table"} SceneName */

/**
 * @typedef {object} Entrance
 * @property {Surroundings} surroundings
 * @property {SceneName | null} replaces
 */

/** @type {Record<SceneName, (session: Session, signal: AbortSignal, entrance: Entrance) => Element>} */
const SCENES = {
  connecting: (session, signal, { surroundings }) => createConnecting(surroundings.arrival?.()),
  unreachable: createUnreachable,
  missing: ({ state, code }) => (state || wasDeletedHere(code) ? createClosed() : createMissing()),
  blocked: createBlocked,
  refused: createRefused,
  join(session, signal) {
    const nameField = createNameField(() => session.notify());
    return createJoin(session, nameField, signal);
  },
  invite(session, signal, { surroundings }) {
    const { code } = session;
    const extras = historyEntry().created ? nothing : createSecondPlayerOffer(code, () => joinAsSecond(code), signal);
    const changeButton = button(changeAction(session));
    return createInvite(session, { tools: menuButton(session, surroundings, signal), changeButton, extras }, signal);
  },
  table(session, signal, { surroundings, replaces }) {
    // A tap that was meant for what was there before must not be a move.
    const cameByItself = replaces === "invite" || isArranged(session.game);
    const settleMs = cameByItself ? SETTLE_MS : SETTLE_MS - msSinceLastTap();
    return createTableScene(session, { surroundings, settleMs }, signal);
  },
};

/** @param {string} code */
function joinAsSecond(code) {
  useNewKeyInTab(code);
  keepInHistory({ joinAtOnce: true });
  restartScreen();
}

/**
 * @param {Session} session
 * @returns {SceneName}
 */
function sceneFor({ connection, state, marks, mayFallBack }) {
  if (connection === "missing" || connection === "blocked" || connection === "refused") return connection;
  if (!state) return connection === "lost" && !mayFallBack ? "unreachable" : "connecting";
  if (state.phase !== "waiting") return hasFilesOf(state.rules.variant) ? "table" : "connecting";
  return marks.includes(state.host) ? "invite" : "join";
}

/**
 * Holds whichever scene suits the session. A scene's signal aborts when another takes over.
 * @param {Session} session
 * @param {Surroundings} surroundings
 * @param {AbortSignal} signal
 */
export function createSceneHolder(session, surroundings, signal) {
  const holder = toElement(html`<div></div>`);
  const beginScene = successiveRuns(signal);
  /** @type {SceneName | null} */
  let current = null;

  session.watch(() => {
    const [previous, next] = [current, sceneFor(session)];
    if (next === previous) return;
    current = next;
    closeSheet();
    keepingFocus(() =>
      holder.replaceChildren(SCENES[next](session, beginScene(), { surroundings, replaces: previous })),
    );
  }, signal);
  return holder;
}
