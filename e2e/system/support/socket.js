import { once } from "node:events";
import WebSocket from "ws";
import { roomSocketUrl, socketUrl } from "../../support/api.js";
import { readFrame } from "../../support/spec.js";
import { until } from "./machine.js";

/** Opens one socket that does only what the test says, sends any commands right after its hello, and waits to be greeted. */
export async function openSocket(server, { code, key }, commands = []) {
  const socket = new WebSocket(socketUrl(server, code));
  await once(socket, "open");
  const client = new Socket(socket);
  for (const message of [{ type: "hello", key }, ...commands]) client.send(message);
  await client.sees("presence");
  return client;
}

/** Like `openSocket`, for a room. */
export async function openRoomSocket(server, { code, key }, commands = []) {
  const socket = new WebSocket(roomSocketUrl(server, code));
  await once(socket, "open");
  const client = new Socket(socket);
  for (const message of [{ type: "hello", key }, ...commands]) client.send(message);
  await client.sees("room");
  return client;
}

/** Opens a socket that seeks a stranger, and waits until it is in the queue. */
export async function openSeeker(server, key) {
  const socket = new WebSocket(`${server.url.replace(/^http/, "ws")}api/v1/seek/ws`);
  await once(socket, "open");
  const client = new Socket(socket);
  client.send({ type: "seek", key });
  await client.sees("seeking");
  return client;
}

class Socket {
  #socket;
  messages = [];

  constructor(socket) {
    this.#socket = socket;
    socket.on("message", (frame) => this.messages.push(readFrame(frame, socket.url)));
    socket.on("error", () => socket.terminate());
  }

  all(type) {
    return this.messages.filter((message) => message.type === type);
  }

  get state() {
    return this.all("state").at(-1);
  }

  send(message) {
    this.#socket.send(JSON.stringify(message));
  }

  move(cell) {
    this.send({ type: "move", turn: this.state.turn, cell });
  }

  /** Waits until the latest message of a type fits, and gives it. */
  async sees(type, fits = () => true, withinMs = undefined) {
    const latest = () => this.all(type).at(-1);
    await until(
      () => latest() && fits(latest()),
      () => `no ${type} fits ${fits}. The last messages: ${JSON.stringify(this.messages.slice(-3))}`,
      withinMs,
    );
    return latest();
  }

  seesMoves(count) {
    return this.sees("state", (state) => state.round?.moves.length >= count);
  }

  dispose() {
    this.#socket.terminate();
  }
}
