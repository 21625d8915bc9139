import { codeOf, request } from "../core/api.js";
import { siteUrl } from "../core/site.js";

const CONNECT_MS = 10_000;
const ANSWER_MS = 5000;
const HEARTBEAT_MS = 15_000;

/**
 * Keeps a socket to a lobby until the signal aborts, replacing it whenever it closes or stops answering.
 * @param {string} code @param {string} key @param {AbortSignal} signal
 * @param {(message: ServerMessage) => void} receive @param {(status: LinkStatus) => void} report
 */
export function connect(code, key, signal, receive, report) {
  /** @type {WebSocket | null} */
  let socket = null;
  let [failures, unopened, retry, deadline] = [0, 0, 0, 0];
  let [ready, ended, everOpened] = [false, false, false];

  function open() {
    drop();
    try {
      socket = new WebSocket(siteUrl(`api/v1/lobbies/${code}/ws`).replace("http", "ws"));
    } catch {
      return void queueMicrotask(fail);
    }
    deadline = setTimeout(fail, CONNECT_MS);
    socket.onclose = fail;
    socket.onopen = () => {
      everOpened = true;
      socket?.send(JSON.stringify({ type: "hello", key }));
    };
    socket.onmessage = ({ data }) => {
      /** @type {ServerMessage} */
      const message = JSON.parse(data);
      if (message.type === "error" && message.code === "lobby_not_found") return missing();
      const greeted = !ready && message.type === "state";
      ready ||= greeted;
      if (ready) {
        clearTimeout(deadline);
        deadline = failures = 0;
      }
      receive(message);
      if (greeted) report("open");
    };
  }

  function drop() {
    clearTimeout(retry);
    clearTimeout(deadline);
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    socket?.close();
    [socket, ready, deadline] = [null, false, 0];
  }

  function end() {
    ended = true;
    drop();
    clearInterval(heartbeat);
  }

  function missing() {
    end();
    report("missing");
  }

  function fail() {
    drop();
    if (ended) return;
    // Jitter keeps a whole class from coming back in the same instant.
    retry = setTimeout(open, Math.min(8000, 400 * 2 ** failures++) * (0.5 + Math.random() / 2));
    report("lost");
    if (!everOpened && ++unopened > 1) diagnose();
  }

  /** If HTTP gets through and sockets never have, something on the way blocks them. */
  async function diagnose() {
    const problem = await request(`lobbies/${code}`).then(() => null, codeOf);
    if (ended || everOpened) return;
    if (problem === "lobby_not_found") missing();
    else if (problem) unopened = 0;
    else if (unopened > 2) report("blocked");
  }

  /** A socket can look open and be dead, so whatever is sent must be answered in time. @param {Command} command */
  function send(command) {
    if (!ready) return false;
    socket?.send(JSON.stringify(command));
    if (command.type !== "ping") socket?.send('{"type":"ping"}');
    deadline ||= setTimeout(fail, ANSWER_MS);
    return true;
  }

  function probe() {
    if (ended || document.hidden) return;
    if (socket) send({ type: "ping" });
    else open();
  }

  const heartbeat = setInterval(() => send({ type: "ping" }), HEARTBEAT_MS);
  document.addEventListener("visibilitychange", probe, { signal });
  addEventListener("pageshow", probe, { signal });
  addEventListener("online", probe, { signal });
  signal.addEventListener("abort", end);
  open();
  return send;
}
