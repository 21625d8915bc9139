import { once } from "node:events";
import { connect } from "node:net";
import WebSocket from "ws";
import { socketUrl } from "../../support/api.js";
import { readFrame } from "../../support/spec.js";

const AT_ONCE = 100;

/** Gives the results of calling `make` so many times, a hundred at once. */
export async function times(count, make) {
  const results = [];
  while (results.length < count) {
    const batch = Array.from({ length: Math.min(AT_ONCE, count - results.length) }, (_, i) => make(results.length + i));
    results.push(...(await Promise.all(batch)));
  }
  return results;
}

/** Connections to a server from loopback addresses, which do only what a test says and end with it. */
export class Flood {
  #server;
  #connections = [];

  constructor(server) {
    this.#server = server;
  }

  /** A plain connection that has sent this text, and reads nothing by itself. */
  async connect(text, from = "127.0.0.2") {
    const connection = connect({ host: "127.0.0.1", port: this.#server.port, localAddress: from });
    this.#connections.push(connection);
    connection.on("error", () => connection.destroy());
    await Promise.race([once(connection, "connect"), once(connection, "close")]).catch(() => {});
    connection.write(text);
    return connection;
  }

  /** A connection that has had an answer or been closed, and stays open if it may. */
  async ask(text, from) {
    const connection = await this.connect(text, from);
    if (!connection.destroyed) await new Promise((resolve) => connection.on("data", resolve).on("close", resolve));
    return connection;
  }

  /** A WebSocket that has been greeted or closed. Its `refusals` are the codes of the errors that it has had. */
  async socket({ code, key }, from = "127.0.0.2") {
    const socket = new WebSocket(socketUrl(this.#server, code), { localAddress: from });
    this.#connections.push({ destroy: () => socket.terminate() });
    socket.refusals = new Set();
    socket.on("error", () => socket.terminate());
    socket.on("open", () => socket.send(JSON.stringify({ type: "hello", key })));
    await new Promise((resolve) => {
      socket.on("close", resolve).on("message", (frame) => {
        const message = readFrame(frame);
        if (message.type === "error") socket.refusals.add(message.code);
        if (message.type === "presence") resolve();
      });
    });
    return socket;
  }

  dispose() {
    this.#connections.forEach((connection) => connection.destroy());
  }
}
