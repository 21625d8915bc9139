// Connects a bot's choose function to a Noughts server. You don't need to change this file.
import { createHash, randomBytes, randomInt } from "node:crypto";
import { on } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { unescape } from "node:querystring";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { inspect, parseArgs } from "node:util";
import { Worker, parentPort } from "node:worker_threads";
import WebSocket from "ws";

/** @import * as Api from "../target/types/protocol.js" */

/**
 * What choose is told. The comment above choose in bot.js describes each field.
 * @typedef {object} State
 * @property {number[]} legal
 * @property {string[]} board
 * @property {string} me
 * @property {string} opponent
 * @property {number[]} moves
 * @property {number} width
 * @property {string} game
 * @property {number} seconds
 */
/** @typedef {(state: State) => number | Promise<number>} Choose */
/** @typedef {{ api: string, key: string, name: string, chooser: Chooser }} Player */
/** @typedef {Api.ServerMessage | Api.RoomServerMessage} Message */

const KEYS = fileURLToPath(new URL(".noughts-keys", import.meta.url));
const CODE_LENGTH = 8;
// The server accepts 20 messages a second from a socket.
const MS_BETWEEN_COMMANDS = 50;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;
const TIMEOUT_MS = 10_000;
const USAGE = `usage: node bot.js [--server SERVER] CODE NAME
       node bot.js [SERVER [GAME]]

Joins the room or lobby with this code or link. With no code, plays the computer.
The default server is NOUGHTS_SERVER, or else http://localhost:7070.`;

/** Trying again would not help. The message is a sentence for the user. */
class Stop extends Error {}

/**
 * Plays wherever the command line says. The bot's file is run a second time, in the thread that calls choose.
 * @param {Choose} choose
 * @param {string} botUrl
 */
export async function play(choose, botUrl) {
  if (parentPort) {
    const port = parentPort;
    port.on("message", async (state) => port.postMessage(await ask(choose, state, botUrl)));
    return;
  }
  try {
    await (await readCommandLine(new Chooser(botUrl))).run();
    process.exit(0);
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
    console.error(error.message);
    process.exit(1);
  }
}

// Finding the game

/** @param {Chooser} chooser */
async function readCommandLine(chooser) {
  const { values, positionals: words } = parseOptions();
  const server = values.server ?? (process.env.NOUGHTS_SERVER || "http://localhost:7070");
  const [first = server, ...rest] = words;

  const link = /([\w[]\S*)\/[lr]\/([^/?#]+)/i.exec(first);
  if (!link && (first.includes("://") || words.length === 0)) return practise(first, rest[0] ?? "classic", chooser);
  let code = link ? unescape(link[2]) : first;
  // A code that was typed with spaces arrives as several words.
  while (!link && rest.length > 1 && code.replace(/[^\p{L}\p{N}]/gu, "").length < CODE_LENGTH) code += rest.shift();
  const name = rest.join(" ").trim();
  if (!name) throw new Stop("Give the code and then your bot's name, such as: ABCD-1234 Ada");
  return find(link?.[1] ?? server, code, name, chooser);
}

function parseOptions() {
  try {
    return parseArgs({ options: { server: { type: "string" } }, allowPositionals: true });
  } catch {
    throw new Stop(USAGE);
  }
}

/**
 * @param {string} server
 * @param {string} game
 * @param {Chooser} chooser
 */
async function practise(server, game, chooser) {
  const key = newKey();
  const lobby = await request(server, "lobbies", { key, variant: game, opponent: "bot" });
  if (!lobby) throw new Stop(`There is no Noughts server at ${server}.`);
  console.log(`Watch at ${lobby.url}`);
  return new Lobby({ api: lobby.api, key, name: "", chooser }, lobby.code);
}

/**
 * @param {string} server
 * @param {string} code
 * @param {string} name
 * @param {Chooser} chooser
 */
async function find(server, code, name, chooser) {
  for (const [plural, Kind] of Object.entries({ rooms: Room, lobbies: Lobby })) {
    const found = await request(server, `${plural}/${encodeURIComponent(code)}`);
    if (found) return new Kind({ api: found.api, key: keptKey(found.code, name), name, chooser }, found.code);
  }
  throw new Stop(`No room or lobby at ${server} has the code ${code}.`);
}

/**
 * Gives the answer with the API's address after any redirect, or null if nothing was found.
 * @param {string} server
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<{ api: string, code: string, url?: string } | null>}
 */
async function request(server, path, body) {
  const url = `${server.includes("://") ? "" : "http://"}${server.replace(/\/+$/, "")}/api/v1/${path}`;
  const options = body && { method: "POST", body: JSON.stringify(body) };
  let response, answer;
  try {
    response = await fetch(url, { ...options, signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (response.status === 404) return null;
    answer = JSON.parse(await response.text());
  } catch {
    throw new Stop(`No Noughts server answers at ${server}. Use the whole link, or name one with --server.`);
  }
  if (!response.ok) throw new Stop(`The server refused: ${answer.detail}.`);
  return { ...answer, api: response.url.slice(0, -path.length) };
}

const newKey = () => randomBytes(18).toString("base64url");

/**
 * The secret by which the server knows this player. It is made on the first run.
 * @param {string} code
 * @param {string} name
 */
function keptKey(code, name) {
  const file = join(KEYS, `${code}-${createHash("sha256").update(name.toLowerCase()).digest("hex").slice(0, 16)}`);
  try {
    if (!existsSync(file) || !readFileSync(file, "utf8")) {
      mkdirSync(KEYS, { mode: 0o700, recursive: true });
      writeFileSync(join(KEYS, ".gitignore"), "*\n");
      writeFileSync(file, newKey(), { mode: 0o600 });
    }
    return readFileSync(file, "utf8").trim();
  } catch (error) {
    throw new Stop(`The bot can't keep its key in ${KEYS}: ${/** @type {Error} */ (error).message}.`);
  }
}

// Asking choose

/** Calls choose in a thread of its own, so that the sockets keep working however long it takes. */
class Chooser {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {((answer: number | string) => void) | undefined} */
  #waiting;

  /** @param {string} botUrl */
  constructor(botUrl) {
    this.botUrl = botUrl;
  }

  /**
   * Gives a legal cell, whatever choose does.
   * @param {State} state
   * @returns {Promise<number>}
   */
  async choose(state) {
    this.#worker ??= this.#start();
    this.#worker.postMessage(state);
    /** @type {number | string} */
    const answer = await new Promise((resolve) => (this.#waiting = resolve));
    if (typeof answer === "number") return answer;
    const cell = state.legal[randomInt(state.legal.length)];
    console.log(`${answer}\n  The board was ${state.board.join("")}\n  Playing ${cell} at random instead.`);
    return cell;
  }

  /** Ends a call that is still running, so that an endless loop costs only one round. */
  abandon() {
    if (!this.#waiting) return;
    console.log("The turn ended while choose was still thinking.");
    this.#worker?.terminate();
    this.#worker = this.#waiting = undefined;
  }

  #start() {
    const worker = new Worker(new URL(this.botUrl));
    /** @param {number | string} answer */
    const settle = (answer) => {
      if (worker !== this.#worker) return;
      this.#waiting?.(answer);
      this.#waiting = undefined;
    };
    let problem = "choose ended the program instead of returning a cell.";
    worker.on("message", settle);
    worker.on("error", (error) => (problem = whyFailed(error, this.botUrl)));
    worker.on("exit", () => {
      settle(problem);
      if (worker === this.#worker) this.#worker = undefined;
    });
    return worker;
  }
}

/**
 * Gives the cell that choose returns if it is legal, or else a sentence that says what went wrong.
 * @param {Choose} choose
 * @param {State} state
 * @param {string} botUrl
 */
async function ask(choose, state, botUrl) {
  try {
    const cell = await choose(structuredClone(state));
    return state.legal.includes(cell) ? cell : whyIllegal(cell, state);
  } catch (error) {
    return whyFailed(error, botUrl);
  }
}

/**
 * @param {number} cell
 * @param {State} state
 */
function whyIllegal(cell, { board, game }) {
  if (cell === undefined) return "choose returned nothing. Is a return missing?";
  const start = `choose returned ${inspect(cell)}, but`;
  if (!Number.isInteger(cell)) return `${start} a cell is a whole number.`;
  if (cell < 0 || cell >= board.length) return `${start} the cells go from 0 to ${board.length - 1}.`;
  if (board[cell] !== ".") return `${start} that cell already has an ${board[cell]}.`;
  if (game === "fourInARow") return `${start} that is not the lowest empty cell of its column.`;
  return `${start} that cell is on a small board where you may not play now.`;
}

/**
 * Names the error, and the last line that ran in the bot's file.
 * @param {unknown} error
 * @param {string} botUrl
 */
function whyFailed(error, botUrl) {
  if (!(error instanceof Error)) return `choose failed, with ${inspect(error)}`;
  const line = error.stack?.split(`${botUrl}:`)[1];
  const where = line ? ` at line ${parseInt(line)} of ${basename(fileURLToPath(botUrl))}` : "";
  return `choose failed${where}, with ${error}`;
}

/**
 * @param {Api.Round} round
 * @param {Api.Rules} rules
 * @param {Api.Mark} me
 * @returns {State}
 */
function describe({ legal, board, moves, width = 9, variant }, { turnSeconds }, me) {
  return { legal, board: [...board], me, opponent: other(me), moves, width, game: variant, seconds: turnSeconds };
}

/** @param {Api.Mark} mark */
const other = (mark) => (mark === "X" ? "O" : "X");

// Talking to the server

/** A socket that says hello, and opens again whenever it breaks. */
class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  #greeted = false;
  #lost = false;
  #finished = false;

  /**
   * @param {Player} player
   * @param {string} path
   */
  constructor(player, path) {
    this.player = player;
    this.url = `${player.api.replace(/^http/, "ws")}${path}/ws`;
  }

  async run() {
    for (let delay = FIRST_RETRY_MS; !this.#finished; delay = Math.min(2 * delay, LONGEST_RETRY_MS)) {
      const began = performance.now();
      await this.#listen();
      if (this.#finished) return;
      if (!this.#lost) console.log("Lost the connection. Trying again until it is back.");
      this.#lost = true;
      if (this.#greeted && performance.now() - began > TIMEOUT_MS) delay = FIRST_RETRY_MS;
      // The random part keeps a whole class from coming back at the same moment.
      await sleep(randomInt(delay / 2, delay));
    }
  }

  async #listen() {
    this.#greeted = false;
    const socket = (this.#socket = new WebSocket(this.url, { handshakeTimeout: TIMEOUT_MS }));
    // A close follows every error.
    socket.on("error", () => {});
    socket.on("open", () => {
      closeWhenSilent(socket);
      this.reset();
      this.send({ type: "hello", key: this.player.key });
    });
    try {
      for await (const message of messagesOn(socket)) {
        if (this.#finished) return;
        if (message.type !== "error") {
          if (this.#lost) console.log("Connected again.");
          [this.#greeted, this.#lost] = [true, false];
        } else if (this.#shouldReconnectAfter(message)) {
          return;
        }
        this.receive(message);
      }
    } finally {
      socket.terminate();
    }
  }

  /** @param {Api.ErrorMessage} error */
  #shouldReconnectAfter({ code, message }) {
    // Before the greeting it is the server that is full, and after it the room.
    if (code === "rate_limited" || code === "unavailable" || (code === "full" && !this.#greeted)) return true;
    // The game moved on, or was paused, while a command was on its way.
    if (code === "stale_turn" || code === "wrong_phase") return false;
    throw new Stop(code === "lobby_not_found" ? "The game has been deleted." : `The bot can't play: ${message}.`);
  }

  /** @param {Api.ClientMessage | Api.RoomClientMessage} message */
  send(message) {
    // Otherwise the next socket starts from the server's state.
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  finish() {
    this.#finished = true;
    this.#socket?.terminate();
  }

  /** Forgets what was sent on the previous socket, since it may not have arrived. */
  reset() {}

  /** @param {Message} message */
  receive(message) {
    throw new Error(`A subclass must handle ${message.type}.`);
  }
}

/**
 * Gives a socket's messages until it closes or fails.
 * @param {WebSocket} socket
 * @returns {AsyncGenerator<Message>}
 */
async function* messagesOn(socket) {
  try {
    for await (const [frame] of on(socket, "message", { close: ["close"] })) yield JSON.parse(frame);
  } catch {
    // The caller treats a failed socket like a closed one.
  }
}

/**
 * Notices a link that has dropped without closing.
 * @param {WebSocket} socket
 */
function closeWhenSilent(socket) {
  const pinging = setInterval(() => socket.ping(), TIMEOUT_MS / 2);
  const deadline = setTimeout(() => socket.terminate(), 1.5 * TIMEOUT_MS);
  socket.on("pong", () => deadline.refresh());
  socket.on("close", () => [pinging, deadline].forEach(clearTimeout));
}

/** Plays one match. */
class Lobby extends Connection {
  /** @type {Api.Mark | undefined} */
  #mark;
  /** @type {Api.State | undefined} */
  #state;
  /** @type {Promise<number> | undefined} */
  #choice;
  /** @type {number | undefined} */
  #answeredTurn;
  #answeredAt = 0;
  /**
   * The state that is being answered. An answer to any other is dropped.
   * @type {Api.State | undefined}
   */
  #answering;

  /**
   * @param {Player} player
   * @param {string} code
   */
  constructor(player, code) {
    super(player, `lobbies/${code}`);
  }

  finish() {
    super.finish();
    this.reset();
    this.#abandonChoice();
  }

  reset() {
    this.#answeredTurn = this.#answering = undefined;
  }

  #abandonChoice() {
    if (this.#choice) this.player.chooser.abandon();
    this.#choice = undefined;
  }

  /** @param {Message} message */
  receive(message) {
    if (message.type === "you" && "marks" in message) {
      [this.#mark] = message.marks;
      if (!this.#mark) this.send({ type: "join", name: this.player.name });
    } else if (message.type === "state") {
      this.#update(message);
    } else if (message.type === "error" && message.code === "wrong_phase" && this.#state) {
      // A pause refused the command. The turn is the same afterwards, so it needs answering again.
      this.#answeredTurn = undefined;
      this.#update(this.#state);
    }
  }

  /** @param {Api.State} state */
  #update(state) {
    const mark = this.#mark;
    if (!mark || !state.round) return;
    if (!this.#state) console.log(`Playing ${mark} against ${state.seats[other(mark)]?.name}.`);
    else if (position(state) !== position(this.#state)) this.#abandonChoice();
    this.#state = state;
    this.#answering = undefined;
    if (state.phase === "matchOver") {
      this.finish();
      const { X, O, draws } = state.match.score;
      if (!state.room) console.log(`Match over: X ${X}, O ${O}, draws ${draws}`);
    } else if (!state.paused && state.turn !== this.#answeredTurn) {
      this.#answer(state, mark);
    }
  }

  /**
   * @param {Api.State} state
   * @param {Api.Mark} mark
   */
  async #answer(state, mark) {
    this.#answering = state;
    const { phase, turn, round, rules, seats } = state;
    /** @type {Api.ClientMessage} */
    let command;
    if (phase === "roundOver" && !seats[mark]?.ready) {
      command = { type: "ready", turn };
    } else if (phase === "playing" && round?.toMove === mark) {
      this.#choice ??= this.player.chooser.choose(describe(round, rules, mark));
      command = { type: "move", turn, cell: await this.#choice };
    } else {
      return;
    }
    await sleep(Math.max(0, this.#answeredAt + MS_BETWEEN_COMMANDS - performance.now()));
    if (this.#answering !== state) return;
    this.#answering = undefined;
    this.#answeredTurn = turn;
    this.#answeredAt = performance.now();
    this.send(command);
  }
}

/** @param {Api.State} state */
const position = ({ turn, round }) => `${turn}:${round?.moves}`;

/** Plays at every table that the room gives it, in one event after another. */
class Room extends Connection {
  /** @type {Api.RoomYouMessage | undefined} */
  #you;
  /** @type {string | undefined} */
  #status;
  #news = "";
  /** @type {Lobby | undefined} */
  #table;

  /**
   * @param {Player} player
   * @param {string} code
   */
  constructor(player, code) {
    super(player, `rooms/${code}`);
  }

  reset() {
    this.#status = undefined;
  }

  /** @param {Message} message */
  receive(message) {
    if (message.type === "you" && "table" in message) {
      this.#report(message);
      if (message.table !== this.#you?.table) this.#goTo(message.table);
      this.#you = message;
      this.#takePart(message.standing?.status ?? "outside");
    } else if (message.type === "room" && this.#you?.standing) {
      const news = roomNews(message, this.#you.standing);
      if (news !== this.#news) console.log(news);
      this.#news = news;
    }
  }

  /** @param {string} status */
  #takePart(status) {
    if (status === this.#status) return;
    this.#status = status;
    // If the organiser has removed the bot, the refusal says so and ends it.
    if (status === "outside" || status === "left") this.send({ type: "join", name: this.player.name });
    // The room sits out a player who missed a match.
    if (status === "resting") this.send({ type: "rest", resting: false });
  }

  /** @param {Api.RoomYouMessage} you */
  #report({ standing, last, player }) {
    if (standing && !this.#you?.standing) console.log(`Joined as ${standing.name}.`);
    else if (last?.result && last.table !== this.#you?.last?.table) console.log(matchNews(last.result, player));
  }

  /** @param {string | null} table */
  #goTo(table) {
    this.#table?.finish();
    this.#table = table ? new Lobby(this.player, table) : undefined;
    this.#table?.run().catch((error) => {
      if (!(error instanceof Stop)) throw error;
      console.log(error.message);
    });
  }
}

/**
 * @param {Api.Room} room
 * @param {Api.RoomPlayer} standing
 */
function roomNews({ phase, paused }, { rank, points }) {
  if (phase === "open") return "Waiting for the organiser to start.";
  if (phase === "running") return paused ? "The event is paused." : "The event is running.";
  return `The event is over. Rank: ${rank}. Points: ${points}. Waiting for the next one.`;
}

/**
 * @param {Api.PairingResult} result
 * @param {Api.PlayerId | null} player
 */
function matchNews({ winner, reason, onTime }, player) {
  if (winner === null) return reason === "score" ? "The match was drawn." : "The match ended with no winner.";
  return `You ${winner === player ? "won" : "lost"}${onTime ? " on time" : ""}.`;
}
