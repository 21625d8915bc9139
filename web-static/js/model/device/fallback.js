/** @import { Session } from "../session.js" */
import { every, isTabHidden, onWake } from "../../core/lifetime.js";
import { engine } from "../engine.js";
import { isBotToMove, isSolo } from "../rounds.js";
import { checkServer } from "../server-status.js";
import { copyOf, isOnDevice, keepCopy, onCopyChangedElsewhere } from "./copies.js";
import { DeviceTransport } from "./device-transport.js";
import { prepareSoon } from "./preparing.js";
import { settleServerCopies } from "./server-copies.js";

const TICK_MS = 250;
/** Long enough for a socket to come back from a hiccup. */
const PATIENT_TICKS = 6;

/**
 * Whether the server owes this tab something: a connection, an answer, the computer's move or a loss on time.
 * @param {Session} session
 */
function isKeptWaiting(session) {
  const { connection, outbox, msLeft } = session;
  if (connection !== "open") return connection === "connecting" || connection === "lost";
  return !outbox.isEmpty || isBotToMove(session.state) || msLeft === 0;
}

/**
 * Keeps a spare copy of a solo or one-device game, and moves the session to it when the server is lost.
 * @param {Session} session on the server's socket
 * @param {AbortSignal} sessionSignal
 */
export function fallBackWhenLost(session, sessionSignal) {
  const { code } = session;
  const watching = new AbortController();
  const { signal } = watching;
  /** The present wait. A new one begins whenever the server is heard from, or nobody is looking. */
  let wait = { ticks: 0 };
  /** @type {unknown} */
  let copied = null;

  function beginWait() {
    wait = { ticks: 0 };
  }

  function moveToDevice() {
    watching.abort();
    session.moveTo(new DeviceTransport(code));
  }

  function keepSpare() {
    const { state, isSeated } = session;
    if (state === copied && session.connection !== "missing") return;
    if (isOnDevice(code)) return queueMicrotask(() => signal.aborted || moveToDevice());
    if (state === copied || !state || !isSeated || !isSolo(state)) return;
    if (!copied) prepareSoon(signal);
    copied = state;
    keepCopy(session.game);
    session.mayFallBack = true;
    beginWait();
  }

  async function canOnlyGoOnHere() {
    if (await checkServer(`lobbies/${code}`)) return false;
    return engine.start().then(
      () => true,
      () => false,
    );
  }

  async function decide() {
    const thisWait = wait;
    const mustMove = await canOnlyGoOnHere();
    const copy = copyOf(code);
    if (signal.aborted || wait !== thisWait) return;
    if (mustMove && copy) {
      if (copy.kind === "spare") keepCopy(copy.state, { kind: "moved", movedIn: copy.state.round });
      settleServerCopies();
      return moveToDevice();
    }
    session.mayFallBack = false;
    session.notify();
    beginWait();
  }

  // A phone drops the sockets of a hidden tab all the time, and that is no reason to leave the server.
  function tick() {
    if (isTabHidden() || !isKeptWaiting(session) || !copyOf(code)) return beginWait();
    wait.ticks++;
    if (wait.ticks === PATIENT_TICKS) decide();
  }

  sessionSignal.addEventListener("abort", () => watching.abort());
  session.mayFallBack = copyOf(code) !== null;
  session.watch(keepSpare, signal);
  every(TICK_MS, tick, signal);
  onWake(beginWait, signal);
  onCopyChangedElsewhere(code, () => isOnDevice(code) && moveToDevice(), signal);
}
