/** @import { RoomSession } from "../../model/room/room-session.js" */
import { isolate, sentences, t } from "../../core/i18n.js";
import { presentPlayers } from "../../model/room/organising.js";
import { playerName } from "../../model/room/room-words.js";
import { playCue } from "../../ui/cues.js";
import { announce, withdrawAnnouncements } from "../../ui/notices.js";
import { askingText } from "./joining.js";
import { outlookText, ownStandingText } from "./outlook.js";
import { placeQuestion } from "./place-requests.js";

/** More arrivals than this at once are told as a number. */
const MOST_NAMED = 3;
/** A player's own row comes just before the room that it belongs to, and the two must be told as one. */
const GATHER_MS = 300;

/**
 * Tells a screen reader what changes in a room: this tab's outlook, and for the organiser who comes and who asks.
 * @param {RoomSession} session
 * @param {AbortSignal} signal
 */
export function narrateRoom(session, signal) {
  let lastOutlook = "";
  let lastQuestion = "";
  let wasPaused = false;
  /**
   * Everyone who has been in the room's list, here or not.
   * @type {Set<string>}
   */
  const listed = new Set();
  /** @type {Set<string> | null} */
  let known = null;
  /** @type {string[]} */
  let names = [];
  let timer = 0;

  function withdrawReplacedNames() {
    const before = names;
    names = session.room.players.map(playerName);
    for (const name of before) if (!names.includes(name)) withdrawAnnouncements(isolate(name));
  }

  function tellOutlook() {
    const { room, me } = session;
    const onlookers =
      room.phase === "running" ? t("room.started") : t("room.players", { count: presentPlayers(room).length });
    const outlook = askingText(session) || outlookText(session);
    const id = outlook || `${room.event}.${room.phase}`;
    if (wasPaused && !room.paused && room.phase === "running") announce(t("room.resumed"));
    else if (id !== lastOutlook) announce(me || outlook ? sentences(outlook, ownStandingText(session)) : onlookers);
    lastOutlook = id;
    wasPaused = room.paused;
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
    const before = known;
    known = new Set(present.map((player) => player.id));
    if (!before) return;
    const arrivals = present.filter((player) => !before.has(player.id));
    const someoneWent = present.length < before.size + arrivals.length;
    const told = arrivals.map((player) =>
      t(listed.has(player.id) ? "say.online" : "say.joined", { name: playerName(player) }),
    );
    if (someoneWent || arrivals.length > MOST_NAMED) announce(t("room.here", { n: present.length }));
    else announce(sentences(...told));
  }

  function tell() {
    timer = 0;
    if (signal.aborted) return;
    withdrawReplacedNames();
    tellOutlook();
    tellQuestion();
    if (session.you.organiser) tellArrivals();
    for (const { id } of session.room.players) listed.add(id);
  }

  session.watch(() => session.state && (timer ||= setTimeout(tell, GATHER_MS)), signal);
}
