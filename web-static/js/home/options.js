import { duration, matchLength, t } from "../core/i18n.js";
import { prefer, preferences } from "../core/storage.js";
import { field, nameInput, select, toggle } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { glyph } from "../ui/icons.js";

export const LEVELS = /** @type {const} */ (["easy", "medium", "hard", "unbeatable"]);

const canSettleTie = () => preferences().bestOf !== 0 && !preferences().vanishing;

/** The body of the request for a new lobby. @param {Opponent} opponent */
export function lobbyOptions(opponent) {
  const { name, level, mark, bestOf, turnSeconds, vanishing, tiebreak, reactionsOnly } = preferences();
  return {
    ...{ opponent, name, level, mark, bestOf, turnSeconds },
    variant: vanishing ? "vanishing" : "classic",
    tiebreak: tiebreak && canSettleTie(),
    chat: reactionsOnly ? "reactions" : "all",
  };
}

/** @template {"level" | "bestOf" | "mark"} N @param {string} legend @param {N} name @param {readonly Preferences[N][]} values @param {(value: Preferences[N]) => Child} label */
function segments(legend, name, values, label) {
  const choices = values.map((value) => {
    const checked = preferences()[name] === value;
    const input = h("input", { type: "radio", name, checked, onchange: () => prefer({ [name]: value }) });
    return h("label", {}, input, h("span", {}, label(value)));
  });
  return h("fieldset", {}, h("legend", {}, legend), h("div", { class: `segments ${name}` }, ...choices));
}

/** @param {string} key @param {"vanishing" | "tiebreak" | "reactionsOnly"} name */
const option = (key, name) => toggle(t(key), preferences()[name], (on) => prefer({ [name]: on }), t(`${key}.about`));

export function createOptions() {
  const { turnSeconds, vanishing, tiebreak, reactionsOnly } = preferences();
  const name = nameInput();
  const clock = select(
    [0, 5, 10, 15, 30, 60, 120, 300, 600].map((time) => [time, time ? duration(time) : t("option.clock.off")]),
    turnSeconds,
    (time) => prefer({ turnSeconds: +time }),
  );
  const settle = option("option.tiebreak", "tiebreak");
  const caveat = h("p", { class: "aside" }, t("level.caveat"));
  const element = h(
    "section",
    { class: "options card stack", "aria-label": t("option.title"), onchange: update },
    segments(t("option.level"), "level", LEVELS, (level) => t(`level.${level}`)),
    segments(t("option.match"), "bestOf", [1, 3, 5, 0], matchLength),
    segments(t("option.mark"), "mark", ["X", "O", "random"], (mark) =>
      mark === "random" ? t("option.mark.random") : h("span", { role: "img", "aria-label": mark }, glyph(mark)),
    ),
    field(t("option.name"), name),
    h(
      "details",
      // Nobody should be surprised by a remembered rule that is folded away.
      { open: turnSeconds > 0 || vanishing || tiebreak || reactionsOnly },
      h("summary", {}, t("option.more")),
      h(
        "div",
        { class: "stack" },
        field(t("option.clock"), clock),
        option("option.vanishing", "vanishing"),
        settle,
        option("option.reactions", "reactionsOnly"),
        caveat,
      ),
    ),
  );
  function update() {
    const chosen = lobbyOptions("bot");
    Object.assign(settle.control ?? {}, { disabled: !canSettleTie(), checked: chosen.tiebreak });
    caveat.hidden = chosen.level !== "unbeatable" || !(chosen.tiebreak || preferences().vanishing);
  }
  update();
  return { element, name };
}
