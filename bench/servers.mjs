// Starts the processes under test, pinned, and makes sure that none outlives the driver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import net from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

/** @typedef {{ pid: number, port: number, startMs: number, stop: () => Promise<void> }} Server */

async function freePort() {
  const probe = net.createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = /** @type {net.AddressInfo} */ (probe.address());
  await once(probe.close(), "close");
  return port;
}

/**
 * Any answer will do, even a refusal, so that this suits every server.
 * @param {number} port
 */
async function answers(port) {
  const socket = net.connect(port, "127.0.0.1");
  try {
    await once(socket, "connect");
    socket.write("GET / HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n");
    await Promise.race([once(socket, "data"), once(socket, "end")]);
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}

/**
 * Runs a shell command that listens on $PORT, and waits for its first answer.
 * @param {string} command
 * @param {string} cpus
 * @param {NodeJS.Signals} stopSignal
 * @returns {Promise<Server>}
 */
export async function startServer(command, cpus, stopSignal = "SIGTERM") {
  const port = await freePort();
  const started = performance.now();
  const child = spawn("taskset", ["-c", cpus, "sh", "-c", `exec ${command}`], {
    cwd: import.meta.dirname,
    env: { ...process.env, PORT: String(port), NODE_ENV: "production" },
    stdio: ["ignore", "ignore", "inherit"],
  });
  const died = () => {
    throw new Error(`${command} ended early`);
  };
  child.on("exit", died);
  const kill = () => child.kill("SIGKILL");
  process.on("exit", kill);
  child.on("exit", () => process.off("exit", kill));
  while (!(await answers(port))) await sleep(5);
  return {
    pid: Number(child.pid),
    port,
    startMs: Math.round(performance.now() - started),
    async stop() {
      child.off("exit", died).kill(stopSignal);
      await Promise.race([once(child, "exit"), sleep(5000, null, { ref: false })]);
    },
  };
}
