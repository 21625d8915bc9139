/** @import { Session } from "../../model/session.js" */
import { t } from "../../core/i18n.js";
import { savePreferences } from "../../core/preferences.js";
import { seatName } from "../../model/words.js";
import { field, inputOf } from "../../ui/fields.js";
import { html } from "../../ui/html.js";
import { openSheet } from "../../ui/sheet.js";

/**
 * The sheet stays open until the names are stored, so that a refused one can be corrected.
 * @param {Session} session
 */
export function openRename(session) {
  const seats = session.marks.map((mark) => {
    const oldName = seatName(session.game, mark);
    return { mark, oldName, typedName: oldName };
  });
  let isSubmitted = false;

  const sheet = openSheet({
    title: t("menu.rename"),
    content: () =>
      html`<form class="stack" @submit=${submit}>
        ${seats.map(nameField)}
        <button class="button primary">${t("menu.save")}</button>
      </form>`,
  });
  session.watch(closeOnceStored, sheet.signal);

  /** @param {(typeof seats)[number]} seat */
  function nameField(seat) {
    /** @param {Event} event */
    function edit(event) {
      seat.typedName = inputOf(event).value;
    }
    const label = session.me ? t("option.name") : t("menu.rename.mark", { mark: seat.mark });
    return field(label, html`<input value=${seat.oldName} dir="auto" required autocomplete="off" @input=${edit} />`);
  }

  function editedSeats() {
    return seats.filter(({ oldName, typedName }) => typedName.normalize().trim() !== oldName);
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    for (const { mark, typedName } of editedSeats()) session.send({ type: "rename", name: typedName, mark });
    isSubmitted = true;
    closeOnceStored();
  }

  function closeOnceStored() {
    const edited = editedSeats();
    if (!isSubmitted || edited.some(({ mark, oldName }) => seatName(session.game, mark) === oldName)) return;
    if (session.me && edited.length > 0) savePreferences({ name: seatName(session.game, session.me) });
    sheet.close();
  }
}
