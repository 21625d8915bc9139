import { randomInt } from "node:crypto";
import { createLobby, storedRounds, storedState } from "../support/api.js";
import { putPush } from "../support/push-service.js";
import { join } from "../system/support/crowd.js";
import { Ledger } from "../system/support/ledger.js";
import { until } from "../system/support/machine.js";
import { Player } from "../system/support/player.js";

/** A node that dies while it sends delays a push by 15 s, and the next fault can do the same. */
const PUSHED_WITHIN_MS = 60_000;
/** Spreads the move over the time around a fault's start. */
const LATEST_MOVE_MS = 100;

/** A slow game whose host is away. The guest moves once during a fault, and the host must get a push about it. */
export class AwayGame {
  #browser;
  #guest;

  /**
   * @param {import("./setups.js").Node[]} nodes
   * @param {import("./setups.js").Rig["pushService"]} pushService
   */
  static async open(nodes, pushService) {
    const lobby = await createLobby(nodes[0], { pace: "slow", mark: "O" });
    const seat = { mark: "X", key: await join(nodes[0], lobby.code) };
    const browser = await pushService.newBrowser(nodes[0]);
    const { status } = await putPush(nodes[0], lobby, browser.subscription);
    if (status !== 204) throw new Error(`subscribing to ${lobby.code} gave ${status}`);
    const ledger = new Ledger(lobby.code);
    return new AwayGame(
      ledger,
      browser,
      new Player({ ledger, seat, servers: nodes, thinkMs: randomInt(LATEST_MOVE_MS) }),
    );
  }

  constructor(ledger, browser, guest) {
    this.ledger = ledger;
    this.#browser = browser;
    this.#guest = guest;
  }

  startMove() {
    this.#guest.connect();
  }

  async finishMove(withinMs) {
    await until(
      () => this.#guest.turn === 2,
      () => `${this.ledger.code} has no move`,
      withinMs,
    );
    this.dispose();
  }

  async isPushed() {
    const hasCome = () =>
      this.#browser.messages().some(({ code, kind }) => code === this.ledger.code && kind === "turn");
    await until(hasCome, () => `the push for ${this.ledger.code} was lost`, PUSHED_WITHIN_MS);
  }

  async audit(node) {
    const { code } = this.ledger;
    this.ledger.audit(await storedState(node, code), await storedRounds(node, code));
    return this.ledger.faults;
  }

  dispose() {
    this.#guest.leave();
  }
}
