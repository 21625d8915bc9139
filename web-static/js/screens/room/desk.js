// What the organiser needs while an event runs, which fits on a phone's first screen.
/** @import { RoomSession } from "../../model/room/room-session.js" */
/** @import { Content } from "../../ui/types.js" */
import { dotted, t } from "../../core/i18n.js";
import { playersAway, playersHere } from "../../model/room/attendance.js";
import { dashedCode } from "../../model/words.js";
import { removalButton } from "../../parts/room/moderation.js";
import { registerTemplate } from "../../parts/room/standings.js";
import { html } from "../../ui/html.js";
import { icon } from "../../ui/icons.js";
import { openSheet } from "../../ui/sheet.js";

/**
 * How many players can't be paired, and why.
 * @param {RoomSession} session
 */
export function unavailableText(session) {
  const away = playersAway(session).length;
  const resting = playersHere(session).filter(({ status }) => status === "resting").length;
  return dotted(away > 0 && t("room.away", { n: away }), resting > 0 && t("room.resting", { n: resting }));
}

/** @param {RoomSession} session */
function openRegister(session) {
  const content = () => registerTemplate(session, { tools: (player) => removalButton(session, player) });
  const sheet = openSheet({ title: t("room.register"), content });
  session.watch(sheet.draw, sheet.signal);
}

/**
 * The code and the number who are here, each a button that shows more.
 * @param {RoomSession} session
 * @param {() => void} invite
 */
export function deskTemplate(session, invite) {
  return html`<div class="desk">
    <button type="button" class="button" aria-haspopup="dialog" @click=${invite}>
      <b class="code" dir="ltr" translate="no">${dashedCode(session.code)}</b>
      <small>${t(session.room.locked ? "room.code.locked" : "room.code")}</small>
    </button>
    <button type="button" class="button" aria-haspopup="dialog" @click=${() => openRegister(session)}>
      <b>${t("room.here", { n: playersHere(session).length })}</b>
      <small>${unavailableText(session) || t("room.allHere")}</small>
    </button>
  </div>`;
}

/**
 * Content that is out of sight until its title is pressed.
 * @param {string} title
 * @param {Content} content
 */
export function foldTemplate(title, content) {
  return html`<details class="fold">
    <summary>${title}${icon("next")}</summary>
    <div class="stack">${content}</div>
  </details>`;
}
