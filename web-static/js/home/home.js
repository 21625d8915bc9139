import { codeOf, startGame } from "../core/api.js";
import { savedGames } from "../core/games.js";
import { errorText, t } from "../core/i18n.js";
import { navigate } from "../core/site.js";
import { browserStore, preferences } from "../core/storage.js";
import { field, languagePicker, link } from "../ui/controls.js";
import { fill, h, set } from "../ui/dom.js";
import { glyph, icon } from "../ui/icons.js";
import { toast, whenLoaded } from "../ui/notices.js";
import { createOptions, lobbyOptions } from "./options.js";

/** @type {ShowScreen} */
export function show(main, signal) {
  let starting = false;

  /** @param {Opponent} opponent */
  function choice(opponent) {
    const about = h("small", { id: `about-${opponent}`, "aria-hidden": true });
    const element = h(
      "button",
      { class: `choice ${opponent}`, "aria-describedby": about.id, onclick: start },
      icon(opponent),
      h("span", {}, h("b", {}, t(`home.${opponent}`)), about),
    );
    async function start() {
      if (starting) return;
      starting = true;
      set(element, { "aria-busy": true });
      try {
        await startGame(lobbyOptions(opponent));
      } catch (error) {
        starting = false;
        set(element, { "aria-busy": null });
        toast(errorText(codeOf(error)));
        if (codeOf(error) === "bad_name") set(options.name, { "aria-invalid": true }).focus();
      }
    }
    const describe = () => fill(about, t(`home.${opponent}.about`, { level: t(`level.${preferences().level}`) }));
    describe();
    main.addEventListener("change", describe, { signal });
    return element;
  }

  const options = createOptions();
  const history = h("div", { class: "history stack" });
  const tagline = h("p", { class: "tagline" }, t("app.tagline"));
  const hero = h(
    "div",
    { class: "hero" },
    h("div", { class: "logo", dir: "ltr" }, h("i", {}, glyph("X")), h("i", {}, glyph("O"))),
    h("h1", {}, "Noughts"),
    tagline,
  );
  const learn = link("learn", { class: "button" }, icon("help"), t("learn.title"));
  fill(
    main,
    h(
      "div",
      { class: "home" },
      h("div", { class: "bar" }, learn, languagePicker()),
      hero,
      h("div", { class: "choices stack" }, choice("friend"), choice("bot"), choice("local"), codeBox()),
      options.element,
      history,
    ),
  );
  if (browserStore.get("record") || Object.values(savedGames()).some((game) => game.marks?.length)) {
    whenLoaded(import("./history.js"), (module) => module.showHistory(history, tagline, signal));
  }
}

function codeBox() {
  const input = h("input", {
    placeholder: "K7QM-2XPA",
    dir: "ltr",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    enterkeyhint: "go",
    oninput: () => set(input, { "aria-invalid": null }),
  });
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    whenLoaded(import("./codes.js"), ({ lobbyPath }) => {
      const path = lobbyPath(input.value);
      if (path) return navigate(path);
      toast(t("home.code.bad"));
      set(input, { "aria-invalid": true }).focus();
    });
  }
  const go = h("button", { class: "button" }, t("home.code.go"));
  return h("form", { class: "inline-form", onsubmit }, field(t("home.code"), input), go);
}
