import { execFile, execFileSync, spawn } from "node:child_process";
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

/** File permissions don't bind root, and some programs refuse it, so root runs those as nobody. */
export const AS_ORDINARY_USER =
  process.getuid() === 0 ? ["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"] : [];

/** Runs a program to its end, and gives its exit status and what it printed. */
export function run([command, ...args], { env, ...options } = {}) {
  const settings = { timeout: 60_000, ...options, env: { ...process.env, ...env } };
  return new Promise((resolve) => {
    const child = execFile(command, args, settings, (_, out, err) => resolve({ status: child.exitCode, out, err }));
  });
}

/** Runs a program that must succeed, and gives what it printed. */
export async function output(command, options) {
  const { status, out, err } = await run(command, options);
  if (status !== 0) throw new Error(`${command.join(" ")} exited with ${status}:\n${out}${err}`);
  return out;
}

/** Makes NAME.crt and NAME.key in a folder, signed by the authority of that name or else by itself. */
export function makeCertificate(folder, name, { authority, host = name } = {}) {
  const request = `req -x509 -newkey rsa:2048 -nodes -subj /CN=${host} -keyout ${name}.key -out ${name}.crt`;
  const signed = authority ? ` -CA ${authority}.crt -CAkey ${authority}.key -addext subjectAltName=DNS:${host}` : "";
  execFileSync("openssl", (request + signed).split(" "), { cwd: folder, stdio: "pipe" });
  return { certificate: join(folder, `${name}.crt`), key: join(folder, `${name}.key`) };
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

  constructor([command, ...args], variables = {}) {
    // Debian keeps nginx outside an ordinary user's path.
    const env = { ...process.env, ...variables, PATH: `${process.env.PATH}:/usr/sbin` };
    this.#child = spawn(command, args, { env, stdio: ["ignore", "pipe", "pipe"] });
    for (const stream of [this.#child.stdout, this.#child.stderr]) stream.on("data", (text) => (this.output += text));
    this.#child.on("error", (error) => (this.output += error.message));

    // Unlike SIGKILL, this also ends the program's own children.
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
