import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PROJECT, tempFolder, until } from "./machine.js";

const FILES = ["bot.py", "noughts_client.py", "bot.js", "noughts-client.js", "package.json"];

/** `waits` is a body for choose. It makes the file "thinking", and returns once the file "go" exists. */
export const PYTHON = {
  name: "Python",
  file: "bot.py",
  program: process.env.PYTHON ?? "/usr/bin/python3",
  body: /^ {4}return random.*$/m,
  indent: "    ",
  waits: [
    "import os, time",
    'open("thinking", "w").close()',
    'while not os.path.exists("go"): time.sleep(0.01)',
    "return state.legal[0]",
  ],
};

export const JAVASCRIPT = {
  name: "JavaScript",
  file: "bot.js",
  program: process.execPath,
  body: /^ {2}return state.*$/m,
  indent: "  ",
  waits: [
    'const fs = process.getBuiltinModule("node:fs");',
    'fs.writeFileSync("thinking", "");',
    'while (!fs.existsSync("go")) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);',
    "return state.legal[0];",
  ],
};

/** A pupil's own copy of the examples. `lines` replace the body of choose. */
export class PupilFolder {
  #folder = tempFolder();
  #bots = [];
  path = this.#folder.path;

  constructor(language, server, lines) {
    this.language = language;
    this.server = server;
    for (const file of FILES) copyFileSync(join(PROJECT, "examples", file), join(this.path, file));
    symlinkSync(join(PROJECT, "node_modules"), join(this.path, "node_modules"));
    const body = lines?.map((line) => language.indent + line).join("\n");
    if (body) writeFileSync(join(this.path, language.file), this.#source().replace(language.body, body));
  }

  #source() {
    return readFileSync(join(this.path, this.language.file), "utf8");
  }

  lineOf(text) {
    const lines = this.#source().split("\n");
    return lines.findIndex((line) => line.includes(text)) + 1;
  }

  start(...words) {
    const { program, file } = this.language;
    const env = { ...process.env, NOUGHTS_SERVER: this.server.url };
    this.#bots.push(new RunningBot(spawn(program, [file, ...words], { cwd: this.path, env })));
    return this.#bots.at(-1);
  }

  get isThinking() {
    return existsSync(join(this.path, "thinking"));
  }

  letChooseReturn() {
    writeFileSync(join(this.path, "go"), "");
  }

  async dispose() {
    for (const bot of this.#bots) await bot.kill();
    this.#folder.dispose();
  }
}

class RunningBot {
  output = "";
  #child;
  #closed;

  constructor(child) {
    this.#child = child;
    this.#closed = once(child, "close");
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text) => (this.output += text));
    }
  }

  prints(text, times = 1) {
    return until(
      () => this.output.split(text).length > times,
      () => `the bot has not printed "${text}" ${times} times:\n${this.output}`,
    );
  }

  /** Waits for it to end by itself. */
  async ends() {
    const [status] = await this.#closed;
    return { status, output: this.output };
  }

  async kill() {
    this.#child.kill("SIGKILL");
    await this.#closed;
  }
}
