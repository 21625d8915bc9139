// Taking, naming and recovering seats.
/** @import { Level, Mark } from "../core/types.js" */
/** @import { PendingCommand } from "./outbox.js" */
/** @import { Session } from "./session.js" */
import { t } from "../core/i18n.js";
import { site } from "../core/site.js";
import { isArranged } from "./rounds.js";

/**
 * @param {Session} session
 * @returns {PendingCommand["progress"]}
 */
function untilSeatIsTaken(session) {
  return () => (session.state?.round ? "done" : "open");
}

/**
 * @param {Session} session
 * @param {string} name
 * @param {PendingCommand["onRefusal"]} [onRefusal]
 */
export function join(session, name, onRefusal) {
  const progress = untilSeatIsTaken(session);
  session.send({ id: "join", lane: "game", message: () => ({ type: "join", name }), progress, onRefusal });
}

/**
 * @param {Session} session
 * @param {Level} level
 */
export function addBot(session, level) {
  const progress = untilSeatIsTaken(session);
  session.send({ id: "addBot", lane: "game", message: () => ({ type: "addBot", level }), progress });
}

/**
 * Where nothing typed may pass between the players, a name is fixed once both are there.
 * @param {Session} session
 */
export function canRename({ game, isSeated }) {
  const { phase, rules } = game;
  const isGuarded = rules.chat === "reactions" && rules.opponent === "friend";
  return isSeated && site.typedText && !isArranged(game) && (phase === "waiting" || !isGuarded);
}

/**
 * @param {Session} session
 * @param {Mark} mark
 * @param {string} name not the seat's present one
 * @param {string} [oldName]
 */
export function rename(session, mark, name, oldName = session.game.seats[mark].name) {
  session.send({
    id: `rename-${mark}`,
    lane: "talk",
    message: () => ({ type: "rename", name, mark }),
    meantFor: oldName,
    progress: () => (session.game.seats[mark].name === oldName ? "open" : "done"),
  });
}

/**
 * The session drops this command when the request is declined or lapses.
 * @param {Session} session
 * @param {Mark} mark
 */
export function askForSeat(session, mark) {
  session.send({
    id: "askSeat",
    lane: "game",
    message: () => ({ type: "askSeat", mark }),
    progress: () => (session.isSeated ? "done" : "open"),
    onRefusal: (code) => (code === "not_allowed" ? t("seat.notNow") : undefined),
  });
}

/**
 * The seat that this tab has asked to be let into.
 * @param {Session} session
 */
export function askedSeat({ outbox }) {
  return outbox.messages().find((message) => message.type === "askSeat")?.mark ?? null;
}

/**
 * @param {Session} session
 * @param {string} request
 * @param {boolean} accept
 */
export function answerSeatRequest(session, request, accept) {
  const isClosed = () =>
    session.connection === "open" && session.seatRequests.every((open) => open.request !== request);
  session.send({
    id: "grantSeat",
    lane: "game",
    message: () => ({ type: "grantSeat", request, accept }),
    progress: () => (isClosed() ? "done" : "open"),
  });
}
