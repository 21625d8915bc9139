/** @import { RoomSession } from "../../model/room/room-session.js" */
import { sentences, t } from "../../core/i18n.js";
import { presentPlayers } from "../../model/room/organising.js";
import { playerName } from "../../model/room/room-words.js";
import { playCue } from "../../ui/cues.js";
import { announce } from "../../ui/notices.js";
import { placeQuestion } from "./controls.js";
import { askingText } from "./joining.js";
import { outlookText, ownStandingText } from "./outlook.js";

/** More arrivals than this at once are told as a number. */
const MOST_NAMED = 3;

/**
 * Tells a screen reader what changes in a room: this tab's outlook, and for the organiser who comes and who asks.
 * @param {RoomSession} session
 * @param {AbortSignal} signal
 */
export function herald(session, signal) {
  let lastOutlook = "";
  let lastQuestion = "";
  let known = new Set(session.room.players.map((player) => player.id));

  function tellOutlook() {
    const outlook = askingText(session) || outlookText(session);
    if (outlook !== lastOutlook) announce(sentences(outlook, ownStandingText(session)));
    lastOutlook = outlook;
  }

  function tellQuestion() {
    const { id = "", text, more } = placeQuestion(session) ?? {};
    if (id && id !== lastQuestion) {
      announce(sentences(text, more));
      playCue("message");
    }
    lastQuestion = id;
  }

  function tellArrivals() {
    const present = presentPlayers(session.room);
    const arrivals = present.filter((player) => !known.has(player.id));
    known = new Set(session.room.players.map((player) => player.id));
    if (arrivals.length > MOST_NAMED) announce(t("room.players", { count: present.length }));
    else announce(sentences(...arrivals.map((player) => t("say.joined", { name: playerName(player) }))));
  }

  session.watch(() => {
    tellOutlook();
    tellQuestion();
    if (session.you.organiser) tellArrivals();
  }, signal);
}
