import { t } from "../core/i18n.js";
import { prefer, preferences } from "../core/storage.js";
import { button, field, languagePicker, syncButtons, toggle } from "../ui/controls.js";
import { h, loadStyles } from "../ui/dom.js";
import { whenLoaded } from "../ui/notices.js";
import { reachNote, shareBase, shareBox } from "../ui/share.js";
import { openSheet } from "../ui/sheet.js";
import { canOffer, reviewAction, undoAction } from "./actions.js";
import { roundId, seatName } from "./words.js";

/** @param {Session} session */
export function openMenu(session) {
  return openSheet(t("app.menu"), ({ close, signal }) => {
    const [round, lobby] = [h("div", { class: "menu" }), h("div", { class: "menu" })];
    /** @param {(Action | false)[]} actions @returns {Action[]} */
    const closing = (actions) =>
      actions.flatMap((action) => (action ? { ...action, run: () => (close(), action.run()) } : []));
    session.watch(() => {
      syncButtons(round, closing(roundActions(session)));
      syncButtons(lobby, closing(lobbyActions(session)));
    }, signal);
    return [round, lobby, toggle(t("menu.sound"), preferences().sound, (sound) => prefer({ sound })), languagePicker()];
  });
}

/** @param {Session} session @returns {(Action | false)[]} */
function roundActions(session) {
  const { phase, rules } = session.game;
  if (!session.marks.length) return [];
  const playing = phase === "playing";
  return [
    performance.now() >= session.claimAt && {
      id: "claim",
      label: t("claim.claim"),
      icon: "flag",
      run: () => session.act("claim"),
    },
    playing && undoAction(session),
    playing && {
      id: "draw",
      label: t(rules.opponent === "local" ? "action.draw.local" : "action.draw"),
      icon: "equal",
      disabled: !canOffer(session, "draw"),
      run: () => session.act("offer", { what: "draw" }),
    },
    playing && { id: "resign", label: t("action.resign"), icon: "flag", run: () => confirmResign(session) },
  ];
}

/** @param {Session} session @returns {(Action | false)[]} */
function lobbyActions(session) {
  const { phase, rules } = session.game;
  const seated = session.marks.length > 0;
  const started = phase !== "waiting";
  const facingFriend = seated && phase === "playing" && rules.opponent === "friend";
  const learn = () => whenLoaded(import("../learn/learn.js"), (module) => module.openLessons());
  return [
    started && !facingFriend && reviewAction(session),
    seated && { id: "rename", label: t("menu.rename"), icon: "edit", run: () => rename(session) },
    started && { id: "watch", label: t("menu.watch"), icon: "eye", run: () => inviteWatchers(session) },
    seated && { id: "device", label: t("menu.device"), icon: "device", run: () => handOver(session) },
    { id: "learn", label: t("learn.title"), icon: "help", run: learn },
  ];
}

/** @param {Session} session */
function confirmResign(session) {
  const asked = roundId(session.game.round);
  const name = seatName(session.game, session.me ?? session.mover ?? "X");
  return openSheet(t("action.resign"), ({ close, signal }) => {
    const over = () => session.game.round.result || roundId(session.game.round) !== asked;
    session.addEventListener("change", () => over() && close(), { signal });
    const resign = () => (close(), session.act("resign"));
    return [
      h("p", {}, t("action.resign.confirm", { name })),
      h(
        "div",
        { class: "row" },
        button({ label: t("app.cancel"), run: close }),
        button({ label: t("action.resign"), style: "danger", run: resign }),
      ),
    ];
  });
}

/** The sheet stays open until the names are stored, so a refused one can be corrected. @param {Session} session */
function rename(session) {
  return openSheet(t("menu.rename"), ({ close, signal }) => {
    const seats = session.marks.map((mark) => {
      const old = seatName(session.game, mark);
      return { mark, old, input: h("input", { value: old, dir: "auto", required: true, autocomplete: "off" }) };
    });
    const edited = () => seats.filter(({ old, input }) => input.value.normalize().trim() !== old);
    function closeOnceStored() {
      if (edited().some(({ mark, old }) => seatName(session.game, mark) === old)) return;
      if (session.me && edited().length) prefer({ name: seatName(session.game, session.me) });
      close();
    }
    /** @param {Event} event */
    function onsubmit(event) {
      event.preventDefault();
      for (const { mark, input } of edited()) session.send("rename", { name: input.value, mark });
      session.addEventListener("change", closeOnceStored, { signal });
      closeOnceStored();
    }
    const fields = seats.map(({ mark, input }) =>
      field(t(session.me ? "option.name" : "menu.rename.mark", { mark }), input),
    );
    return [
      h("form", { class: "stack", onsubmit }, ...fields, h("button", { class: "button primary" }, t("menu.save"))),
    ];
  });
}

/** @param {Session} session */
function inviteWatchers({ code }) {
  const parts = Promise.all([import("../lobby/invite.js"), loadStyles("invite")]);
  return whenLoaded(parts, ([{ waysIn }]) => openSheet(t("menu.watch"), () => waysIn(code)));
}

/** The key goes in the fragment, which no server or proxy sees. @param {Session} session */
function handOver({ code, key }) {
  return openSheet(t("menu.device"), () => [
    h("p", {}, t("menu.device.about")),
    shareBox(`${shareBase}l/${code}#key=${key}`),
    reachNote(),
  ]);
}
