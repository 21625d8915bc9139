import { once } from "node:events";
import { createServer } from "node:net";

/** A proxy that hangs up on everyone, so that whatever a browser fetches for itself stays on this machine. */
export async function startDeadEndProxy() {
  const listener = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { address: host, port } = listener.address();
  return { host, port, dispose: () => once(listener.close(), "close") };
}
