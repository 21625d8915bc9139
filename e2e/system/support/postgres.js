import { chownSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Daemon, PROJECT, freePort, output, tempFolder, until } from "./machine.js";

/** The one that scripts/temp-postgres sets. */
export const PASSWORD = "p@ss/w:rd+";

export const postgresUrl = (port, password = PASSWORD) =>
  `postgres://noughts:${encodeURIComponent(password)}@127.0.0.1:${port}/postgres`;

export async function startPostgres({ standbyOf, port } = {}) {
  const postgres = new Postgres(port ?? (await freePort()), standbyOf);
  await postgres.start();
  return postgres;
}

class Postgres {
  #folder = tempFolder();
  #daemon;

  #primaryPorts;

  constructor(port, primary) {
    this.#primaryPorts = primary ? [primary.port] : [];
    this.port = port;
    this.url = postgresUrl(port);
  }

  /** What it has logged since its last start. */
  get output() {
    return this.#daemon.output;
  }

  async start() {
    this.#daemon = new Daemon([
      join(PROJECT, "scripts/temp-postgres"),
      this.#folder.path,
      this.port,
      ...this.#primaryPorts,
    ]);
    await this.#daemon.waitUntil(() => /ready to accept (read-only )?connections/.test(this.output));
  }

  /** With no checkpoint, so that the next start must recover from the log. */
  crash() {
    return this.#daemon.stop("SIGQUIT");
  }

  /** Gives one line of text for each row. */
  async query(sql) {
    return (await output(["psql", "-XAt", "--command", sql, this.url])).split("\n").filter(Boolean);
  }

  /** Changes settings, and waits until they apply. */
  async configure(settings) {
    for (const [name, value] of Object.entries(settings)) await this.query(`ALTER SYSTEM SET ${name} = '${value}'`);
    await this.query("SELECT pg_reload_conf()");
    for (const [name, value] of Object.entries(settings)) {
      await until(
        async () => (await this.query(`SHOW ${name}`)).join() === value,
        () => `${name} is not ${value}:\n${this.output}`,
      );
    }
  }

  /** Copies a file to where it alone can read it, as it demands of its key, and gives the new path. */
  adopt(file) {
    const copy = join(this.#folder.path, "data", basename(file));
    const { uid, gid } = statSync(dirname(copy));
    writeFileSync(copy, readFileSync(file), { mode: 0o600 });
    chownSync(copy, uid, gid);
    return copy;
  }

  async dispose() {
    await this.crash();
    this.#folder.dispose();
  }
}
