import { readiness } from "../support/api.js";
import { faults as departuresFromSpec } from "../support/spec.js";
import { until } from "../system/support/machine.js";
import { logLines } from "../system/support/nodes.js";
import { becomesIdle, leaks, measure } from "./footprint.js";
import { Load } from "./load.js";

/** @typedef {import("./footprint.js").Footprint} Footprint */

/** One setup's run: its faults one after another, with the checks between and after them. */
export class Soak {
  /** @type {{ name: string, recoveryMs: number }[]} The faults that took effect and were recovered from. */
  injected = [];
  /** @type {Record<string, number>} What the last audit compared with the store. */
  checked = {};
  /** @type {{ faults: number, before: Footprint, after: Footprint } | undefined} The first node's first process. */
  veteran;
  /** Where the run is, for a failure's message. */
  doing = "warming up";
  #rig;
  #load;

  /** @param {import("./setups.js").Rig} rig */
  constructor(rig) {
    this.#rig = rig;
    this.#load = new Load(rig);
  }

  /**
   * Fails at the first check that does.
   *
   * @param {import("./plan.js").Step[][]} stages
   * @param {() => boolean} isOutOfTime
   */
  async run(stages, isOutOfTime = () => false) {
    const [first] = this.#rig.nodes;
    const { pid } = first.server;
    try {
      // A first game loads classes and solves the board, and a node's first subscription starts its HTTP client.
      for (let node = 0; node < this.#rig.nodes.length; node++) await (await this.#load.startBesideFault())();
      await this.#play([], isOutOfTime);
      const before = await measure(first);
      for (const steps of stages) {
        await this.#play(steps, isOutOfTime);
        if (first.server.pid === pid) this.#compare(before, await measure(first));
      }
      this.doing = "in the last audit";
      this.checked = await this.#load.auditAll();
      this.#expectNoComplaints();
    } finally {
      this.#load.dispose();
    }
  }

  async #play(steps, isOutOfTime) {
    await this.#load.fill();
    for (const step of steps) {
      if (isOutOfTime()) break;
      await this.#inject(step);
    }
    this.doing = `coming to rest after ${this.injected.length} faults`;
    await this.#load.empty();
    for (const node of this.#rig.nodes) await becomesIdle(node);
  }

  async #inject({ fault, node, ms }) {
    const { nodes, database } = this.#rig;
    this.doing = `at fault ${this.injected.length + 1}, "${fault.name}" (node ${node + 1}, ${ms} ms)`;
    const completeCommands = await this.#load.startBesideFault();
    await fault.inject({ node: nodes[node], database, load: this.#load, ms });
    const endedAt = performance.now();
    await completeCommands();
    await this.#load.resumes();
    const recoveryMs = performance.now() - endedAt;
    for (const { server } of nodes) {
      await until(
        async () => (await readiness(server)) === 200,
        () => `${server.url} is not ready`,
      );
    }
    await this.#load.renew();
    this.#expectNoComplaints();
    this.injected.push({ name: fault.name, recoveryMs });
  }

  #compare(before, after) {
    this.veteran = { faults: this.injected.length, before, after };
    const grown = leaks(before, after);
    if (grown.length > 0) throw new Error(grown.join("\n"));
  }

  #expectNoComplaints() {
    const logged = this.#rig.nodes.flatMap(({ server }) => logLines(server));
    const complaints = [...departuresFromSpec, ...logged.filter((line) => /Unexpected failure|\tat /.test(line))];
    if (complaints.length > 0) throw new Error(complaints.join("\n"));
  }
}
