import { successiveRuns } from "../../core/lifetime.js";
import { historyEntry, queryValue, replaceAddress } from "../../core/navigation.js";
import { keepScreenOn } from "../../core/wake-lock.js";
import { RoomSession } from "../../model/room/room-session.js";
import { returnForNextEvent } from "../../model/room/taking-part.js";
import { TwoRoles } from "../../model/room/two-roles.js";
import { savedGame } from "../../model/saved-games.js";
import { roomSocket } from "../../model/sockets.js";
import { narrateRoom } from "../../parts/room/room-narrator.js";
import { keepingFocus } from "../../ui/focus.js";
import { toast } from "../../ui/notices.js";
import { closeSheet } from "../../ui/sheet.js";
import { createConnecting, showConnection } from "../connection.js";
import { chooseKey } from "../device-links.js";
import { createBlocked, createClosed, createMissing, createRefused, createUnreachable } from "../error-screens.js";
import { reloadIfUpgraded } from "../upgrade.js";
import { createHall } from "./hall.js";
import { askWithSpareKey, keepPlace } from "./place-keeping.js";
import { createProjector } from "./projector.js";
import { showRoomTable } from "./room-table.js";
import { TableFollower } from "./table-follower.js";
import { createWaitingPuzzles, hasTimeForPuzzles } from "./waiting-puzzles.js";

/** @type {Record<string, (session: RoomSession, signal: AbortSignal, showPuzzles: (isOn: boolean) => void) => Element>} */
const SCENES = {
  connecting: () => createConnecting(),
  unreachable: createUnreachable,
  missing: ({ state }) => (state ? createClosed() : createMissing()),
  blocked: createBlocked,
  refused: createRefused,
  hall: (session, signal, showPuzzles) => createHall(session, () => showPuzzles(true), signal),
  puzzles: (session, signal, showPuzzles) => createWaitingPuzzles(session, () => showPuzzles(false), signal),
  projector: createProjector,
};

/**
 * A room's one address shows the hall, puzzles, the projector or a table, as its query and the player's turn decide.
 * @param {string} code
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 * @returns {() => void} draws it again
 */
export function enterRoom(code, main, signal) {
  const { spareKey } = historyEntry();
  const { key, isOnTrial } = spareKey ? { key: spareKey.key, isOnTrial: false } : chooseKey(code);
  const organiserKey = spareKey || isOnTrial ? undefined : savedGame(code).organiserKey;
  const socket = roomSocket(code, key);
  const transport = organiserKey ? new TwoRoles(socket, roomSocket(code, organiserKey)) : socket;
  const session = new RoomSession({ code, key, organiserKey }, transport, signal);
  const follower = new TableFollower(session, signal);
  const isProjector = queryValue("view") === "projector";
  const beginScene = successiveRuns(signal);
  let current = "";
  let wantsPuzzles = false;
  let redrawScene = () => {};

  /** A scene's name, or a table's code. */
  function wantedScene() {
    const { connection, state } = session;
    if (connection === "missing" || connection === "blocked" || connection === "refused") return connection;
    if (!state) return connection === "lost" ? "unreachable" : "connecting";
    if (isProjector) return "projector";
    // Someone who is called to their own table has done with watching.
    if (follower.table && queryValue("table")) replaceAddress(`r/${code}`);
    wantsPuzzles &&= hasTimeForPuzzles(session);
    if (wantsPuzzles) return "puzzles";
    return follower.table ?? queryValue("table")?.match(/^[0-9A-Z]{8}$/)?.[0] ?? "hall";
  }

  /**
   * @param {string} name
   * @param {AbortSignal} sceneSignal
   */
  function showScene(name, sceneSignal) {
    const beginDrawing = successiveRuns(sceneSignal);
    const draw = () => main.replaceChildren(SCENES[name](session, beginDrawing(), showPuzzles));
    showConnection(session, sceneSignal);
    draw();
    return draw;
  }

  /** @param {boolean} isOn */
  function showPuzzles(isOn) {
    wantsPuzzles = isOn;
    follow();
  }

  function follow() {
    const next = wantedScene();
    if (next === current) return;
    current = next;
    closeSheet();
    keepingFocus(() => {
      redrawScene = next in SCENES ? showScene(next, beginScene()) : showRoomTable(session, next, main, beginScene());
    });
    scrollTo(0, 0);
  }

  function upgrade() {
    const { connection, requests, isPlayer, state, you } = session;
    const isBusy = !requests.isEmpty || (isPlayer && state?.phase === "running");
    if (connection === "open" && current in SCENES && !isBusy) reloadIfUpgraded(you.build);
  }

  function isWorthWatching() {
    const { state, connection, isPlayer, me, you } = session;
    if (!state || state.phase === "finished" || connection === "missing") return false;
    return isProjector || you.organiser || (isPlayer && (me?.status === "waiting" || me?.status === "playing"));
  }

  if (isProjector) session.project();
  keepScreenOn(session, isWorthWatching, signal, { evenIfIdle: isProjector });
  narrateRoom(session, signal);
  returnForNextEvent(session, signal);
  if (spareKey) askWithSpareKey(session, spareKey.player, signal);
  keepPlace(session, isOnTrial, signal);
  session.onNotice((text) => toast(text), signal);
  session.watch(follow, signal);
  session.watch(upgrade, signal);
  return () => redrawScene();
}
