/** @import { Session } from "../../model/session.js" */
import { t } from "../../core/i18n.js";
import { savePreferences } from "../../core/preferences.js";
import { isStoredAs } from "../../model/names.js";
import { otherMark } from "../../model/rounds.js";
import { canRename, rename } from "../../model/seats.js";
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
    return field(
      label,
      html`<input value=${seat.oldName} dir="auto" required pattern=".*\\S.*" autocomplete="off" @input=${edit} />`,
    );
  }

  /** The seats whose box holds neither the name that it began with nor the one that is stored. */
  function unsavedSeats() {
    return seats.filter(({ mark, oldName, typedName }) => {
      const name = typedName.normalize().trim();
      return (
        name !== oldName && !isStoredAs(session.game.seats[mark].name, name, session.game.seats[otherMark(mark)]?.name)
      );
    });
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    for (const { mark, typedName } of unsavedSeats()) rename(session, mark, typedName.trim());
    isSubmitted = true;
    closeOnceStored();
  }

  function closeOnceStored() {
    if (!canRename(session)) return sheet.close();
    if (!isSubmitted || unsavedSeats().length > 0) return;
    for (const { mark, typedName } of seats.filter(({ mark, oldName }) => seatName(session.game, mark) !== oldName)) {
      const name = typedName.normalize().trim();
      savePreferences(session.me || mark === "X" ? { name } : { partner: name });
    }
    sheet.close();
  }
}
