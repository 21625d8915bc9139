/** @import { RoomSession } from "../../model/room/room-session.js" */
/** @import { Action } from "../../ui/types.js" */
import { codeOf } from "../../core/errors.js";
import { errorText, t } from "../../core/i18n.js";
import { ownName } from "../../model/names.js";
import { intendedRoom } from "../../model/room/organising.js";
import { closeRoom } from "../../model/room/rooms.js";
import { departAfter } from "../../ui/departures.js";
import { toggle } from "../../ui/fields.js";
import { openHandOver } from "../../ui/hand-over.js";
import { html, nothing } from "../../ui/html.js";
import { openMenuSheet } from "../../ui/menu-sheet.js";
import { toast } from "../../ui/notices.js";
import { notifySwitch } from "../../ui/notify-switch.js";
import { openConfirmation, openSheet } from "../../ui/sheet.js";
import { otherPersonActions } from "./other-person.js";
import { restActions } from "./own-card.js";

/**
 * The menu's entries that belong to other parts.
 * @typedef {object} OtherEntries
 * @property {() => {element: Element, showRefused: () => void}} createNameField
 * @property {Action} invite
 * @property {() => void} openLessons
 */

/**
 * @param {RoomSession} session
 * @returns {Action[]} none unless this tab has a place
 */
export function leaveActions(session) {
  const { isPlayer, requests, you } = session;
  const confirm = () => requests.add({ type: "leave" });
  const text = () => t(you.table ? "room.leave.match" : "room.leave.about");
  const run = () => openConfirmation({ title: t("room.leave"), text, confirm });
  return isPlayer ? [...otherPersonActions(session), { id: "leave", label: t("room.leave"), icon: "leave", run }] : [];
}

/**
 * @param {RoomSession} session
 * @returns {Action}
 */
export function handOverAction({ code, organiserKey, you }) {
  const run = () =>
    openHandOver(`r/${code}`, organiserKey, t(you.organiser ? "room.device.about" : "menu.device.about"));
  return { id: "device", label: t("menu.device"), icon: "device", run };
}

/** @param {RoomSession} session */
export function lockSwitch(session) {
  const change = (/** @type {boolean} */ locked) => session.requests.add({ type: "lock", locked });
  return toggle({ label: t("room.lock"), checked: intendedRoom(session).locked, change });
}

/** @param {RoomSession} session */
function confirmDeletion(session) {
  async function work() {
    toast(t("app.sending"));
    await closeRoom(session);
    toast(t("room.deleted"));
    return "";
  }
  const confirm = () => departAfter(work).catch((error) => toast(errorText(codeOf(error))));
  openConfirmation({ title: t("room.delete"), text: () => t("room.delete.about"), confirm });
}

/**
 * The sheet stays open until the name is stored, so that a refused one can be corrected.
 * @param {RoomSession} session
 * @param {ReturnType<OtherEntries["createNameField"]>} nameField
 */
function openRename(session, nameField) {
  let isSubmitted = false;
  const content = () =>
    html`<form class="stack" @submit=${submit}>
      ${nameField.element}<button class="button primary">${t("menu.save")}</button>
    </form>`;
  const sheet = openSheet({ title: t("menu.rename"), content });
  session.watch(() => isSubmitted && !session.requests.has("rename") && sheet.close(), sheet.signal);

  function onRefusal() {
    isSubmitted = false;
    nameField.showRefused();
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    session.requests.add({ type: "rename", name: ownName() }, { onRefusal });
    isSubmitted = true;
  }
}

/**
 * @param {RoomSession} session
 * @param {OtherEntries} others
 */
function usualActions(session, others) {
  const { room, you, isPlayer } = session;
  /** @type {Action[]} */
  const actions = [others.invite];
  if (isPlayer && room.phase === "open" && room.names === "typed") {
    const run = () => openRename(session, others.createNameField());
    actions.push({ id: "rename", label: t("menu.rename"), icon: "edit", run });
  }
  if (isPlayer || you.organiser) actions.push(handOverAction(session));
  actions.push({ id: "learn", label: t("learn.title"), icon: "help", run: others.openLessons });
  return actions;
}

/**
 * @param {RoomSession} session
 * @param {OtherEntries} others
 */
export function openRoomMenu(session, others) {
  /** @type {Action} */
  const deletion = { id: "delete", label: t("room.delete"), icon: "bin", run: () => confirmDeletion(session) };
  openMenuSheet(session, {
    groups: () => [
      usualActions(session, others),
      [...restActions(session), ...leaveActions(session), ...(session.you.organiser ? [deletion] : [])],
    ],
    switches: (redraw) => (session.isPlayer ? notifySwitch(redraw) : nothing),
  });
}
