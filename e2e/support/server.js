import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const JAR = resolve(
  process.env.NOUGHTS_JAR ?? fileURLToPath(new URL("../../server/target/noughts.jar", import.meta.url)),
);
const START_DEADLINE_MS = 60_000;

/**
 * Java's flags for a short run of a jar. Java ignores a class archive that is missing or another jar's.
 * @param {string} jar
 */
export const fastStartFlags = (jar) => [
  "-XX:TieredStopAtLevel=1",
  "-XX:+UseParallelGC",
  `-XX:SharedArchiveFile=${jar.replace(/jar$/, "jsa")}`,
  "-Xlog:cds=off,cds+dynamic=off",
];

const running = new Set();
process.on("exit", () => running.forEach((child) => child.kill("SIGKILL")));

/**
 * Starts the real server on 127.0.0.1, on a free port and with a database of its own.
 * Options are the command line's, without dashes: `{ "bot-delay-ms": 0, "no-rate-limits": true }`.
 * `jvm` adds flags for Java, and `through` is a command that runs it, such as `["prlimit", "--nofile=1024"]`.
 */
export async function startServer(options = {}, { jar = JAR, env = {}, jvm = [], through = [] } = {}) {
  const server = new Server(options, { jar, env, jvm, through });
  try {
    await server.start();
  } catch (error) {
    await server.dispose();
    throw error;
  }
  return server;
}

class Server {
  /** Everything it has printed, over all its starts. */
  output = "";
  folder = mkdtempSync(join(tmpdir(), "noughts-"));
  #child;

  constructor(options, { jar, env, jvm, through }) {
    const database = join(this.folder, "noughts.db");
    // With a key for pushes, a browser that switches notifications on would call its maker's push service.
    this.options = { host: "127.0.0.1", port: 0, database, "push-origins": "none", ...options };
    this.jar = jar;
    this.env = env;
    this.jvm = jvm;
    this.through = through;
  }

  get port() {
    return this.options.port;
  }

  /** With a trailing slash. */
  get url() {
    return `http://127.0.0.1:${this.port}/`;
  }

  get pid() {
    return this.#child.pid;
  }

  /** Starts it, after the first time on the same port and database. */
  async start(changedOptions = {}) {
    if (!existsSync(this.jar)) throw new Error(`${this.jar} is missing. Run "mvn package" or set NOUGHTS_JAR.`);
    Object.assign(this.options, changedOptions);
    const flags = Object.entries(this.options)
      .filter(([, value]) => value !== false)
      .map(([name, value]) => (value === true ? `--${name}` : `--${name}=${value}`));
    // The SQLite driver unpacks itself into the temporary folder, and a killed process leaves that behind.
    const jvm = [...fastStartFlags(this.jar), `-Djava.io.tmpdir=${this.folder}`];
    const [command, ...args] = [...this.through, "java", ...jvm, ...this.jvm, "-jar", this.jar, ...flags];
    const child = spawn(command, args, {
      cwd: this.folder,
      env: { ...process.env, ...this.env },
      stdio: ["ignore", "pipe", "pipe"],
    });
    this.#child = child;
    running.add(child);
    child.on("close", () => running.delete(child));
    this.options.port = await this.#printedPort(child);
  }

  #printedPort(child) {
    const from = this.output.length;
    return new Promise((resolve, reject) => {
      const fail = (why) => {
        clearTimeout(deadline);
        reject(new Error(`The server ${why}:\n${this.output.slice(from)}`));
      };
      const deadline = setTimeout(() => fail("did not start in time"), START_DEADLINE_MS);
      child.on("error", (error) => fail(`could not be run (${error.message})`));
      child.on("close", (status) => fail(`exited with ${status}`));
      for (const stream of [child.stdout, child.stderr]) {
        stream.setEncoding("utf8").on("data", (text) => {
          this.output += text;
          const port = /Local:\s+http:\/\/[^\s/]+:(\d+)\//.exec(this.output.slice(from))?.[1];
          if (!port) return;
          clearTimeout(deadline);
          resolve(Number(port));
        });
      }
    });
  }

  /** Signals it and waits for it to end. Gives the exit status, or null if the signal itself ended it. */
  async stop(signal = "SIGTERM") {
    const child = this.#child;
    if (running.has(child)) {
      child.kill(signal);
      await once(child, "close");
    }
    return child?.exitCode;
  }

  kill() {
    return this.stop("SIGKILL");
  }

  async restart(changedOptions = {}) {
    await this.stop();
    await this.start(changedOptions);
  }

  /** Ends it and deletes its database. */
  async dispose() {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
