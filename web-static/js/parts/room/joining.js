// The ways for a newcomer to get a place: a new one, or one whose key was lost.
/** @import { RoomPlayer } from "../../core/types.js" */
/** @import { RoomSession } from "../../model/room/room-session.js" */
import { t } from "../../core/i18n.js";
import { historyEntry, keepInHistory, restartScreen } from "../../core/navigation.js";
import { preferences } from "../../core/preferences.js";
import { newKey, replaceKey } from "../../model/keys.js";
import { namesakes, recoverablePlayers } from "../../model/room/places.js";
import { byName, playerCharacter, playerName } from "../../model/room/room-words.js";
import { joinRoom } from "../../model/room/taking-part.js";
import { button } from "../../ui/buttons.js";
import { face } from "../../ui/faces.js";
import { html, ifTrue, nothing, repeat, verbatim, withBdi } from "../../ui/html.js";
import { toast } from "../../ui/notices.js";
import { createSettling } from "../../ui/settling.js";
import { openSheet } from "../../ui/sheet.js";

/** @param {RoomSession} session */
function openPlacePicker(session) {
  const sheet = openSheet({ title: t("recover.title"), content });
  session.watch(sheet.draw, sheet.signal);

  function content() {
    const choices = repeat(
      byName(recoverablePlayers(session)),
      (player) => player.id,
      (player) =>
        html`<button class="button who" @click=${() => ask(player.id)}>
          ${face(playerCharacter(player))}${verbatim(playerName(player))}
        </button>`,
    );
    return html`<p>${t("recover.about")}</p>
      <div class="menu">${choices}</div>`;
  }

  /** @param {string} player */
  function ask(player) {
    sheet.close();
    if (!session.me?.removed) return session.requests.add({ type: "askPlace", player });
    keepInHistory({ spareKey: { key: newKey(), player } });
    restartScreen();
  }
}

/**
 * Asks somebody who has typed a player's name whether they are that player.
 * @param {RoomSession} session
 * @param {RoomPlayer[]} players the likeliest first
 * @param {() => void} onNo
 */
function openAreYou(session, [likeliest, ...others], onNo) {
  const name = playerName(likeliest);
  const isSettling = createSettling(() => sheet.draw());
  const sheet = openSheet({ title: t("recover.areYou", { name }), content });
  // The organiser may replace the name or remove the player meanwhile.
  session.watch(() => playerName(session.player(likeliest.id)) !== name && sheet.close(), sheet.signal);

  /** @param {RoomPlayer} [player] */
  function answer(player) {
    sheet.close();
    if (player) session.requests.add({ type: "askPlace", player: player.id });
    else onNo();
  }

  function content() {
    const settling = isSettling(name);
    const alternatives = others.map((player) => {
      const label = t("seat.ask", { name: playerName(player) });
      return button({ label, settling, run: () => answer(player) });
    });
    return html`<div class="namesake">
        ${face(playerCharacter(likeliest))}
        <p>${withBdi(t("recover.areYou.about", { name }))}</p>
      </div>
      <div class="row">
        ${button({ label: t("recover.no"), settling, run: () => answer() })}
        ${button({ label: t("recover.yes"), style: "primary", settling, run: () => answer(likeliest) })}
      </div>
      ${alternatives}`;
  }
}

/**
 * What an asker is told to do, with the number by which the organiser knows them.
 * @param {RoomSession} session
 */
export function askingText(session) {
  const { asking } = session.you;
  return asking ? t("recover.asked", { name: playerName(session.player(asking.player)), n: asking.request }) : "";
}

/**
 * A key that has left is spent, so coming back takes a new one. Whoever was removed may only ask for an earlier place.
 * @param {RoomSession} session
 */
export function startAfreshTemplate(session) {
  const { code, me, you } = session;
  if (!me || session.isPlayer || you.organiser) return nothing;
  function rejoin() {
    replaceKey(code);
    restartScreen();
  }
  if (session.room.locked && !me.removed) return html`<p class="aside">${t("room.locked")}</p>`;
  return me.removed ? recoverButton(session) : button({ label: t("room.rejoin"), run: rejoin });
}

/** @param {RoomSession} session */
function recoverButton(session) {
  const hidden = session.you.organiser || recoverablePlayers(session).length === 0;
  return button({ label: t("recover.title"), style: "quiet", hidden, run: () => openPlacePicker(session) });
}

/**
 * @param {RoomSession} session
 * @param {{element: Element, showRefused: () => void}} nameField
 */
export function joinTemplate(session, nameField) {
  const { room, me, you, requests } = session;
  if (me) return nothing;

  function joinAsNew() {
    if (session.room.locked) toast(t("room.locked"));
    else joinRoom(session, nameField.showRefused);
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    if (requests.has("join")) return;
    // Two people can be offered the same animal's name by chance, so only a typed name counts.
    const typed = room.names === "typed" && !you.organiser ? preferences().name.trim() : "";
    const players = typed ? namesakes(session, typed) : [];
    if (players.length > 0) openAreYou(session, players, joinAsNew);
    else if (room.locked) openPlacePicker(session);
    else joinAsNew();
  }

  function fields() {
    if (historyEntry().spareKey) return [html`<p>${t("outlook.removed")}</p>`, recoverButton(session)];
    return room.locked ? lockedFields(session, nameField.element) : openFields(session, nameField.element);
  }

  return html`<form class="card stack" @submit=${submit}>
    ${you.organiser ? html`<h2>${t("room.playToo")}</h2>` : nothing}
    <p class="warning asking" ?hidden=${!you.asking}>
      <b class="code" aria-hidden="true" translate="no">${you.asking?.request}</b>
      <span>${withBdi(askingText(session))}</span>
    </p>
    ${fields()}
  </form>`;
}

/**
 * @param {RoomSession} session
 * @param {Element} nameField
 */
function openFields(session, nameField) {
  const { room, you, requests } = session;
  const isLate = room.phase === "finished" || room.ending || (room.phase === "running" && room.format === "knockout");
  const style = you.organiser || you.asking ? "" : "primary large";
  return html`${room.names === "typed" ? nameField : html`<p class="aside">${t("room.generatedName")}</p>`}
    <button class="button ${style}" aria-busy=${ifTrue(requests.has("join"))}>${t("join.join")}</button>
    <p class="aside" ?hidden=${!isLate}>${t("room.join.late")}</p>
    ${recoverButton(session)}`;
}

/**
 * A group that is closed to newcomers still takes a name, from somebody who has a place in it.
 * @param {RoomSession} session
 * @param {Element} nameField
 */
function lockedFields(session, nameField) {
  const { room, you } = session;
  const notice = html`<p>${t("room.locked")}</p>`;
  if (you.organiser || recoverablePlayers(session).length === 0) return notice;
  return html`${notice} ${room.names === "typed" ? nameField : nothing}
    <button class="button ${you.asking ? "" : "primary"}">${t("recover.title")}</button>`;
}
