import { t } from "../core/i18n.js";
import { other, seatName } from "../table/words.js";
import { cue } from "../ui/cues.js";

/**
 * The questions of a friend game: offers, seat requests, and what to do about a player who left.
 * @param {Session} session @param {AbortSignal} signal @returns {() => Note | null} the most pressing one
 */
export function createPrompts(session, signal) {
  let keepWaiting = false;
  let lastQuestion = "";
  const countdown = setInterval(() => {
    if (session.claimAt < Infinity && performance.now() < session.claimAt + 2000) session.changed();
  }, 500);
  signal.addEventListener("abort", () => clearInterval(countdown));

  /** @param {Mark} me @returns {Note | null} */
  function claim(me) {
    const away = session.isOffline(other(me)) && session.claimAt < Infinity;
    keepWaiting &&= away;
    if (!away || keepWaiting) return null;
    const name = seatName(session.game, other(me));
    const count = Math.ceil((session.claimAt - performance.now()) / 1000);
    if (count > 0) return session.game.round.result ? null : { text: t("claim.soon", { name, count }), silent: true };
    const wait = () => ((keepWaiting = true), session.changed());
    return question(t("claim.now", { name }), "claim", ["claim.wait", "claim.claim"], (yes) =>
      yes ? session.act("claim") : wait(),
    );
  }

  return () => {
    const { me } = session;
    if (!me) return lostSeat(session);
    const note = seatRequest(session) ?? offer(session, me) ?? claim(me);
    const asked = note?.actions ? note.text : "";
    if (asked && asked !== lastQuestion) cue("message");
    lastQuestion = asked;
    return note;
  };
}

/** @param {string} text @param {string} id @param {string[]} labels no, then yes @param {(yes: boolean) => void} answer @returns {Note} */
function question(text, id, [no, yes], answer) {
  /** @type {Action[]} */
  const actions = [
    { id: `${id}-no`, label: t(no), run: () => answer(false) },
    { id: `${id}-yes`, label: t(yes), style: "primary", run: () => answer(true) },
  ];
  return { text, id, tone: "ask", actions };
}

/** @param {Session} session */
function seatRequest(session) {
  const [open] = session.seatRequests;
  if (!open) return null;
  const text = t("seat.request", { name: seatName(session.game, open.mark) });
  return question(text, `seat-${open.request}`, ["offer.decline", "seat.grant"], (accept) =>
    session.send("grantSeat", { request: open.request, accept }),
  );
}

/** @param {Session} session @param {Mark} me @returns {Note | null} */
function offer(session, me) {
  const { game } = session;
  if (!game.offer) return null;
  const { by, what } = game.offer;
  const id = `${what}-${by}-${game.turn}`;
  if (by === me) return { id, text: t(`offer.${what}.sent`) };
  return question(t(`offer.${what}`, { name: seatName(game, by) }), id, ["offer.decline", "offer.accept"], (accept) =>
    session.act("answer", { what, accept }),
  );
}

/** A watcher may be a player who lost their key. @param {Session} session @returns {Note | null} */
function lostSeat(session) {
  const offline = /** @type {Mark[]} */ (["X", "O"]).filter((mark) => session.isOffline(mark));
  if (offline.length === 0) return null;
  if (session.askedSeat) return { text: t("seat.asked"), actions: [] };
  const actions = offline.map((mark) => ({
    id: `ask-${mark}`,
    label: t("seat.ask", { name: seatName(session.game, mark) }),
    run() {
      if (session.send("askSeat", { mark })) session.askedSeat = mark;
      session.changed();
    },
  }));
  return { text: t("seat.lost"), actions };
}
