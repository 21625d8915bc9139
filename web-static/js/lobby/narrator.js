import { sentences, t } from "../core/i18n.js";
import { assetUrl } from "../core/site.js";
import { markOfMove, other, roundId, roundLabel, seatName, statusText } from "../table/words.js";
import { cue } from "../ui/cues.js";
import { set } from "../ui/dom.js";
import { announce, toast, whenLoaded } from "../ui/notices.js";

/** Turns each change into words, sound, and the tab's title and icon, once. @param {Session} session */
export function narrate(session) {
  /** @type {State | null} */
  let before = null;
  let [away, joined] = [false, ""];

  /** @param {boolean} alert */
  const setIcon = (alert) =>
    set(/** @type {Element} */ (document.querySelector("link[rel=icon]")), {
      href: assetUrl(`icons/${alert ? "alert" : "icon"}.svg`),
    });
  session.signal.addEventListener("abort", () => setIcon(false));

  session.watch(() => {
    const { state, me, game } = session;
    const last = before;
    before = state;
    if (!state?.round) return;
    const name = me ? seatName(game, other(me)) : "";

    if (state.turn !== last?.turn) {
      const arrived = last?.phase === "waiting" && me === state.host && state.rules.opponent === "friend";
      joined = arrived ? t("say.joined", { name }) : "";
      announce(sentences(joined, ...describeTurn(session, last?.round)));
      if (joined) cue("joined");
      else if (last?.round) react(session, last);
    } else if (me) {
      const [seat, declined] = [game.seats[other(me)], game.declined.slice(last.declined.length)];
      if (seat.ready && !last.seats[other(me)]?.ready) announce(t("say.ready", { name }));
      for (const { by, what } of declined) if (by === me) toast(t(`offer.${what}.declined`, { name }));
    }

    if (me && session.link === "open" && away !== session.isOffline(other(me))) {
      away = !away;
      announce(t(away ? "say.offline" : "say.online", { name }));
    }
    const alert = me && session.mover ? t("status.yourTurn") : joined;
    document.title = alert ? `${alert} · Noughts` : "Noughts";
    setIcon(!!alert);
  });
}

/** @param {Session} session @param {Round | null} [last] */
function describeTurn({ game, me }, last) {
  const { round, match } = game;
  const sameRound = last && roundId(last) === roundId(round);
  const known = sameRound ? last.moves.length : last === undefined ? round.moves.length - 1 : 0;
  const moves = round.moves.map((cell, index) => {
    const mark = markOfMove(round, index);
    const values = { mark, name: seatName(game, mark), square: t(`square.${cell}`) };
    return index >= known && t(mark === me ? "say.move.you" : "say.move", values);
  });
  const { X: x, O: o, draws } = match.score;
  const fading = round.toMove && round.nextToVanish?.[round.toMove];
  return [
    !sameRound && `${roundLabel(game)}.`,
    sameRound && round.takeBacks > last.takeBacks && t("say.takenBack"),
    ...moves,
    typeof fading === "number" && t("say.vanishes", { mark: `${round.toMove}`, square: t(`square.${fading}`) }),
    statusText(game, me),
    round.result && t("say.score", { name: seatName(game, "X"), other: seatName(game, "O"), x, o, draws }),
  ];
}

/** @param {Session} session @param {State} last */
function react({ game, marks, mover }, last) {
  const { round, match } = game;
  const result = match.result ?? round.result;
  if (!result) {
    const move = round.moves.length - 1;
    return cue(move < 0 ? "start" : markOfMove(round, move), !!mover);
  }
  const won = marks.some((mark) => mark === result.winner);
  cue(won ? "won" : result.winner && marks.length ? "lost" : "drawn");
  if (won && match.result && !last.match.result) {
    whenLoaded(import("../table/celebration.js"), (module) => module.celebrate());
  }
}
