import { Owner } from "../system/support/owner.js";
import { postgresUrl, startPostgres } from "../system/support/postgres.js";
import { startRelay } from "../system/support/relay.js";

/** Each standby copies these with its primary's data, so a promoted one too commits nothing without a standby. */
const SETTINGS = { wal_retrieve_retry_interval: "100ms", wal_keep_size: "64MB", synchronous_standby_names: "*" };

/** A PostgreSQL primary and its synchronous standby, each behind a relay. They can swap roles again and again. */
export class Failover {
  primary;
  standby;
  /** By the port behind each. */
  #relays = new Map();
  #owner = new Owner();

  async start() {
    this.primary = await this.#owner.own(startPostgres());
    await this.primary.configure(SETTINGS);
    this.standby = await this.#owner.own(startPostgres({ standbyOf: this.primary }));
    for (const { port } of [this.primary, this.standby]) {
      this.#relays.set(port, await this.#owner.own(startRelay(port)));
    }
  }

  /** For the nodes. It lists both servers. */
  get url() {
    const [first, second] = this.#relays.values();
    return postgresUrl(second.port).replace("@", `@127.0.0.1:${first.port},`);
  }

  /** The one in front of the primary. */
  get relay() {
    return this.#relays.get(this.primary.port);
  }

  /** Promotes the standby. The old primary's data is thrown away, and a new standby takes its port. */
  async promote() {
    const old = this.primary;
    await old.dispose();
    const [promoted] = await this.standby.query("SELECT pg_promote()");
    if (promoted !== "t") throw new Error(`the standby was not promoted:\n${this.standby.output}`);
    this.primary = this.standby;
    this.standby = await this.#owner.own(startPostgres({ standbyOf: this.primary, port: old.port }));
  }

  dispose() {
    return this.#owner.dispose();
  }
}
