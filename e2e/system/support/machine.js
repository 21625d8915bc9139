import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const PROJECT = fileURLToPath(new URL("../../../", import.meta.url));

/** Waits for a condition. `complaint` is called only if the deadline passes. */
export async function until(condition, complaint, withinMs = 30_000) {
  const deadline = performance.now() + withinMs;
  while (!(await condition())) {
    if (performance.now() > deadline) throw new Error(`After ${withinMs} ms, ${complaint()}`);
    await pause(20);
  }
}

/** Other users can enter it, since nginx and PostgreSQL give up root. */
export function tempFolder() {
  const path = mkdtempSync(join(tmpdir(), "noughts-"));
  chmodSync(path, 0o755);
  return { path, dispose: () => rmSync(path, { recursive: true, force: true }) };
}

export async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

const limitFiles = (server, bytes) => execFileSync("prlimit", [`--pid=${server.pid}`, `--fsize=${bytes}:`]);

/** Makes every write to a file fail, for this server alone. */
export const fillDisk = (server) => limitFiles(server, 1);
export const freeDisk = (server) => limitFiles(server, "unlimited");

/** A program that runs until it gets a signal, or until the tests end. */
export class Daemon {
  output = "";
  #child;
  #ended;
  #running = true;

  constructor(command, args) {
    // Debian keeps nginx outside an ordinary user's path.
    const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` };
    this.#child = spawn(command, args, { env, stdio: ["ignore", "pipe", "pipe"] });
    for (const stream of [this.#child.stdout, this.#child.stderr]) stream.on("data", (text) => (this.output += text));
    this.#child.on("error", (error) => (this.output += error.message));

    // Unlike SIGKILL, this takes the program's own children with it.
    const quit = () => this.#child.kill("SIGQUIT");
    process.on("exit", quit);
    this.#ended = new Promise((resolve) => this.#child.on("close", resolve)).then(() => {
      this.#running = false;
      process.off("exit", quit);
    });
  }

  async waitUntil(ready) {
    const complaint = () => `${this.#child.spawnfile} is not ready:\n${this.output}`;
    await until(async () => !this.#running || (await ready()), complaint, 60_000);
    if (!this.#running) throw new Error(complaint());
  }

  async stop(signal) {
    this.#child.kill(signal);
    await this.#ended;
  }
}
