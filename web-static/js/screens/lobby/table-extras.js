/** @import { Session } from "../../model/session.js" */
/** @import { Chat } from "../../parts/chat/chat.js" */
/** @import { Coach } from "../../parts/coach/coach.js" */
/** @import { Prompts } from "../../parts/prompts/prompts.js" */
import { MARKS } from "../../model/rounds.js";
import { loadInBackground, loadOnRequest } from "../loading/loading.js";
import { lazyModule } from "../loading/modules.js";

const loadChat = lazyModule({
  url: new URL("../../parts/chat/chat.js", import.meta.url),
  load: () => import("../../parts/chat/chat.js"),
});
const loadClock = lazyModule({
  url: new URL("../../parts/clock/clock.js", import.meta.url),
  load: () => import("../../parts/clock/clock.js"),
});
const loadCoach = lazyModule({
  url: new URL("../../parts/coach/coach.js", import.meta.url),
  load: () => import("../../parts/coach/coach.js"),
  styles: ["flags"],
});
const loadPrompts = lazyModule({
  url: new URL("../../parts/prompts/prompts.js", import.meta.url),
  load: () => import("../../parts/prompts/prompts.js"),
});

/** The parts of the table that most first moves don't need. Each is undefined until it has been needed and loaded. */
export class TableExtras {
  /** @type {Chat | undefined} */
  chat;
  /** @type {Element | undefined} */
  clock;
  /** @type {Coach | undefined} */
  coach;
  /** @type {Prompts | undefined} */
  prompts;

  #requested = new Set();
  #session;
  #signal;

  /**
   * @param {Session} session
   * @param {AbortSignal} signal
   */
  constructor(session, signal) {
    this.#session = session;
    this.#signal = signal;
  }

  /** Starts loading whatever the current state calls for. */
  loadWhatIsNeeded() {
    const session = this.#session;
    const signal = this.#signal;
    const { round, rules, offer } = session.game;
    const isWithFriend = rules.opponent === "friend";
    // Fetched during the round, so that they are there at its end even if the network isn't.
    const isUnderWay = round.result !== null || round.moves.length > round.given + 1;
    const mayNeedPrompt = isUnderWay || offer !== null || MARKS.some((mark) => session.isOffline(mark));

    if (rules.turnSeconds > 0) {
      this.#loadOnce(loadClock, ({ createClock }) => {
        this.clock = createClock(session, signal);
      });
    }
    if (isWithFriend) {
      this.#loadOnce(loadChat, ({ Chat }) => {
        this.chat = new Chat(session, signal);
      });
    }
    if (isWithFriend && mayNeedPrompt) {
      this.#loadOnce(loadPrompts, ({ Prompts }) => {
        this.prompts = new Prompts(session, signal);
      });
    }
    if (isUnderWay) this.#loadOnce(loadCoach, (module) => this.#startCoach(module));
  }

  giveHint() {
    loadOnRequest(loadCoach, (module) => {
      if (!this.#signal.aborted) this.#startCoach(module).giveHint();
    });
  }

  /** @param {Awaited<ReturnType<typeof loadCoach>>} module */
  #startCoach({ Coach }) {
    this.coach ??= new Coach(this.#session, this.#signal);
    return this.coach;
  }

  /**
   * @template Module
   * @param {() => Promise<Module>} load
   * @param {(module: Module) => void} start
   */
  #loadOnce(load, start) {
    if (this.#requested.has(load)) return;
    this.#requested.add(load);
    /** @param {Module} module */
    const startAndShow = (module) => {
      start(module);
      this.#session.notify();
    };
    loadInBackground(load, startAndShow, this.#signal);
  }
}
