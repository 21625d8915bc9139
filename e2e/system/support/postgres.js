import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { Daemon, PROJECT, freePort, tempFolder } from "./machine.js";

/** The one that scripts/temp-postgres sets. */
export const PASSWORD = "p@ss/w:rd+";

export const postgresUrl = (port, password = PASSWORD) =>
  `postgres://noughts:${encodeURIComponent(password)}@127.0.0.1:${port}/postgres`;

export async function startPostgres() {
  const postgres = new Postgres(await freePort());
  await postgres.start();
  return postgres;
}

class Postgres {
  #folder = tempFolder();
  #daemon;

  constructor(port) {
    this.port = port;
    this.url = postgresUrl(port);
  }

  /** What it has logged since its last start. */
  get output() {
    return this.#daemon.output;
  }

  async start() {
    this.#daemon = new Daemon(join(PROJECT, "scripts/temp-postgres"), [this.#folder.path, this.port]);
    await this.#daemon.waitUntil(() => this.output.includes("ready to accept connections"));
  }

  /** With no checkpoint, so that the next start must recover from the log. */
  crash() {
    return this.#daemon.stop("SIGQUIT");
  }

  /** Gives one line of text for each row. */
  async query(sql) {
    const { stdout } = await promisify(execFile)("psql", ["-XAt", "--command", sql, this.url]);
    return stdout.split("\n").filter(Boolean);
  }

  async dispose() {
    await this.crash();
    this.#folder.dispose();
  }
}
