// One address that takes all it can get, and comes straight back whenever it is refused.
// It is a process of its own, so that its pauses aren't measured: node noughts-hog.mjs LOAD PORT [CODE...]
import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";

const ORGANISER = "the-key-of-the-benchmarks-hog";
const headers = { "X-Forwarded-For": "203.0.113.1" };
const RETRY_MS = 1000;
const [load, port, ...codes] = process.argv.slice(2);
const api = `127.0.0.1:${port}/api/v1`;

/**
 * Keeps a socket open until the function that it returns is called.
 * @param {string} path
 * @param {string} key
 * @param {(send: (message: object) => void, socket: WebSocket) => void} opened
 */
function stayConnected(path, key, opened) {
  let wanted = true;
  /** @type {WebSocket} */
  let socket;
  function connect() {
    if (!wanted) return;
    const current = (socket = new WebSocket(`ws://${api}/${path}/ws`, { headers }));
    const send = (/** @type {object} */ message) => current.send(JSON.stringify(message));
    current.on("open", () => {
      send({ type: "hello", key });
      opened(send, current);
    });
    current.on("error", () => {}).on("close", () => setTimeout(connect, RETRY_MS));
  }
  connect();
  return () => {
    wanted = false;
    socket.terminate();
  };
}

/**
 * @param {WebSocket} socket
 * @param {string} type
 * @param {(message: any) => void} receive
 */
function on(socket, type, receive) {
  const start = Buffer.from(`{"type":"${type}"`);
  socket.on("message", (/** @type {Buffer} */ frame) => {
    if (frame.subarray(0, start.length).equals(start)) receive(JSON.parse(String(frame)));
  });
}

/**
 * @param {string} room
 * @param {() => void} joined
 */
function resignEveryTable(room, joined) {
  const key = randomBytes(18).toString("base64url");
  let [table, leave] = ["", () => {}];
  stayConnected(`rooms/${room}`, key, (send, socket) => {
    send({ type: "join" });
    on(socket, "you", (you) => {
      if (you.player) joined();
      if (!you.table || you.table === table) return;
      table = you.table;
      leave();
      leave = stayConnected(`lobbies/${table}`, key, (sendToTable, atTable) =>
        on(atTable, "state", ({ phase, turn }) => phase === "playing" && sendToTable({ type: "resign", turn })),
      );
    });
  });
}

/** @param {string} path */
async function get(path) {
  const reply = await fetch(`http://${api}/${path}`, { headers });
  await reply.arrayBuffer();
  return reply.ok;
}

/** @type {Record<string, (code: string) => void>} */
const LOADS = {
  async resign(room) {
    const join = () => new Promise((joined) => resignEveryTable(room, () => joined(null)));
    await Promise.all(Array.from({ length: 200 }, join));
    LOADS.start(room);
  },
  start(room) {
    stayConnected(`rooms/${room}`, ORGANISER, (send, socket) => {
      send({ type: "start" });
      on(socket, "error", ({ code }) => code === "rate_limited" && setTimeout(send, RETRY_MS, { type: "start" }));
    });
  },
  lock(room) {
    stayConnected(`rooms/${room}`, ORGANISER, (send, socket) => {
      let locked = false;
      const timer = setInterval(() => send({ type: "lock", locked: (locked = !locked) }), 200);
      socket.on("close", () => clearInterval(timer));
    });
  },
  matches(room) {
    const keepReading = async () => {
      for (;;) if (!(await get(`rooms/${room}/matches`).catch(() => false))) await sleep(RETRY_MS);
    };
    for (let reader = 0; reader < 600; reader++) keepReading();
  },
};

codes.forEach((code) => LOADS[load](code));
process.stdin.resume().on("end", () => process.exit(0));
