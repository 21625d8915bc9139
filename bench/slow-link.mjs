// A loopback relay that behaves like a distant mobile link.
import { once } from "node:events";
import net from "node:net";

const PACKET_BYTES = 1460;

/**
 * Each connection pays a round trip for its handshake, and all of them share the bandwidth. Nothing is lost, and there
 * is no slow start.
 * @param {number} port the server's
 * @param {{ roundTripMs: number, bitsASecond: number }} link
 */
export async function startSlowLink(port, { roundTripMs, bitsASecond }) {
  const freeAt = { up: 0, down: 0 };

  /**
   * @param {net.Socket} from
   * @param {net.Socket} to
   * @param {"up" | "down"} direction
   */
  function carry(from, to, direction) {
    const readyAt = performance.now() + roundTripMs;
    let queue = Promise.resolve();
    /**
     * @param {number} bytes
     * @param {() => void} deliver
     */
    function later(bytes, deliver) {
      freeAt[direction] = Math.max(freeAt[direction], performance.now()) + (8000 * bytes) / bitsASecond;
      const dueAt = Math.max(freeAt[direction], readyAt) + roundTripMs / 2;
      const due = new Promise((resolve) => setTimeout(resolve, dueAt - performance.now()));
      queue = queue.then(() => due).then(deliver);
    }
    from.on("data", (/** @type {Buffer} */ data) => {
      for (let start = 0; start < data.length; start += PACKET_BYTES) {
        const packet = data.subarray(start, start + PACKET_BYTES);
        later(packet.length, () => to.write(packet));
      }
    });
    from.on("close", () => later(0, () => to.end()));
    from.on("error", () => {});
  }

  const relay = net.createServer({ noDelay: true }, (browser) => {
    const server = net.connect({ port, host: "127.0.0.1", noDelay: true });
    carry(browser, server, "up");
    carry(server, browser, "down");
  });
  await once(relay.listen(0, "127.0.0.1").unref(), "listening");
  return /** @type {net.AddressInfo} */ (relay.address()).port;
}
