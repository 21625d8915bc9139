// The ways for a newcomer to get a place: a new one, or one whose key was lost.
/** @import { RoomSession } from "../../model/room/room-session.js" */
import { t } from "../../core/i18n.js";
import { historyEntry, keepInHistory, restartScreen } from "../../core/navigation.js";
import { newKey, replaceKey } from "../../model/keys.js";
import { byName, playerCharacter, playerName } from "../../model/room/room-words.js";
import { joinRoom, recoverablePlayers } from "../../model/room/taking-part.js";
import { button } from "../../ui/buttons.js";
import { face } from "../../ui/faces.js";
import { html, ifTrue, nothing, repeat, verbatim, withBdi } from "../../ui/html.js";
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

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    joinRoom(session, nameField.showRefused);
  }

  const isLate = room.phase === "finished" || room.ending || (room.phase === "running" && room.format === "knockout");
  const form = html`${room.names === "typed" ? nameField.element : html`<p class="aside">${t("room.generatedName")}</p>`}
    <button class="button ${you.organiser ? "" : "primary large"}" aria-busy=${ifTrue(requests.has("join"))}>
      ${t("join.join")}
    </button>
    <p class="aside" ?hidden=${!isLate}>${t("room.join.late")}</p>`;
  const refusal = historyEntry().spareKey ? t("outlook.removed") : room.locked && t("room.locked");
  return html`<form class="card stack" @submit=${submit}>
    ${you.organiser ? html`<h2>${t("room.playToo")}</h2>` : nothing}
    <p class="warning" ?hidden=${!you.asking}>${withBdi(askingText(session))}</p>
    ${refusal ? html`<p>${refusal}</p>` : form} ${recoverButton(session)}
  </form>`;
}
