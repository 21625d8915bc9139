// What the organiser chooses for an event. Each change is sent at once.
/** @import { GameChoices, Level, RoomFormat, RoomRuleChanges } from "../../core/types.js" */
/** @import { RoomSession } from "../../model/room/room-session.js" */
import { duration, t } from "../../core/i18n.js";
import { preferences, savePreferences } from "../../core/preferences.js";
import { site } from "../../core/site.js";
import { LEVELS } from "../../model/new-lobby.js";
import { addBotToRoom, configure, FORMATS, intendedRoom } from "../../model/room/organising.js";
import { levelName } from "../../model/words.js";
import { button } from "../../ui/buttons.js";
import { field, inputOf, segments, select, toggle } from "../../ui/fields.js";
import { html, nothing } from "../../ui/html.js";
import { drawing, ICON_PATHS } from "../../ui/icons.js";
import { openConfirmation, openSheet } from "../../ui/sheet.js";
import { gamePicker, matchFields } from "./game-fields.js";

const ARENA_MINUTES = [1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 90, 120];

/** @type {Record<RoomFormat, string>} */
const EMBLEMS = {
  arena: "M12 6a8 8 0 1 0 .01 0M12 10v4l3 2M9 2h6",
  league: "M3 5v.1M8 5h13M3 12v.1M8 12h10M3 19v.1M8 19h6",
  knockout: "M2 3h6v6H2m0 6h6v6H2M8 6h7v12H8m7-6h7",
  winnerStays: ICON_PATHS.trophy,
};

/** @param {RoomSession} session */
export function formatFields(session) {
  const { format, minutes } = intendedRoom(session);
  const lengths = select({
    values: [...new Set([...ARENA_MINUTES, minutes])].sort((first, second) => first - second),
    chosen: minutes,
    label: (length) => duration(length * 60),
    change: (length) => configure(session, { minutes: length }),
  });
  return [
    segments({
      name: "format",
      legend: t("room.format"),
      values: FORMATS,
      chosen: format,
      label: (each) => t(`format.${each}`),
      picture: (each) => drawing("icon emblem", [EMBLEMS[each]]),
      change: (chosen) => configure(session, { format: chosen }),
    }),
    html`<p class="aside about-format">${t(`format.${format}.about`)}</p>`,
    format === "arena" ? field(t("room.minutes"), lengths) : nothing,
  ];
}

/** @param {RoomSession} session */
export function addBotFields(session) {
  const levels = select({
    values: LEVELS,
    chosen: preferences().level,
    label: (level) => levelName(level, session.room.rules.variant),
    change: (/** @type {Level} */ level) => savePreferences({ level }),
  });
  const run = () => addBotToRoom(session, preferences().level);
  return html`<div class="inline-form">
    ${field(t("option.level"), levels)} ${button({ label: t("invite.addBot"), icon: "bot", run })}
  </div>`;
}

/**
 * Whether players may type names and chat, which can be changed at any time.
 * @param {RoomSession} session
 */
export function typedTextSwitches(session) {
  if (!site.typedText) return nothing;
  const { rules, names, phase } = intendedRoom(session);

  /** @param {boolean} isOn */
  function switchNames(isOn) {
    const confirm = () => configure(session, { names: isOn ? "generated" : "typed" });
    if (!isOn || phase === "open") return confirm();
    // A slip of the finger would leave results that nobody can put a name to. The switch goes back until it is meant.
    session.notify();
    openConfirmation({ title: t("room.generated"), text: () => t("room.generated.confirm"), confirm });
  }

  return [
    toggle({
      label: t("room.generated"),
      about: t("room.generated.about"),
      checked: names === "generated",
      change: switchNames,
    }),
    toggle({
      label: t("option.reactions"),
      about: t("option.reactions.about"),
      checked: rules.chat === "reactions" || names === "generated",
      disabled: names === "generated",
      change: (isOn) => configure(session, { rules: { chat: isOn ? "reactions" : "all" } }),
    }),
  ];
}

/**
 * The sheet closes by itself when the event starts.
 * @param {RoomSession} session
 */
export function openRoomOptions(session) {
  const firstTitle = session.room.title ?? "";
  let [typedTitle, sentTitle] = [firstTitle, firstTitle];
  const sheet = openSheet({ title: t("option.title"), content });
  session.watch(() => (session.room.phase === "open" ? sheet.draw() : sheet.close()), sheet.signal);
  // Escape and Back take the box away before it can report a change.
  sheet.signal.addEventListener("abort", sendTitle);

  function sendTitle() {
    if (typedTitle === sentTitle || session.room.phase !== "open") return;
    sentTitle = typedTitle;
    configure(session, { title: typedTitle });
  }

  /** @param {Partial<GameChoices>} rules which `mustEnd` keeps to those that a room takes */
  function changeRules(rules) {
    configure(session, { rules: /** @type {RoomRuleChanges} */ (rules) });
  }

  function typedTextFields() {
    const type = (/** @type {Event} */ event) => (typedTitle = inputOf(event).value);
    return [
      field(
        t("room.title"),
        html`<input value=${firstTitle} dir="auto" autocomplete="off" @input=${type} @change=${sendTitle} />`,
      ),
      typedTextSwitches(session),
    ];
  }

  function content() {
    const chosen = { ...intendedRoom(session).rules, level: preferences().level };
    return [
      gamePicker(chosen, changeRules),
      matchFields(chosen, changeRules, { hasLevel: false, mustEnd: true }),
      site.typedText ? typedTextFields() : nothing,
    ];
  }
}
