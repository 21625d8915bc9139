import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as delay } from "node:timers/promises";

/** A TCP proxy to a loopback port that can delay traffic, or lose it unseen, and that counts what it passes. */
export async function startFlakyProxy(port) {
  const links = new Set();
  const failures = [];
  const proxy = {
    /** Bytes sent towards the browser, headers and all. */
    downloaded: 0,
    /** How many of those were HTTP headers. */
    headers: 0,
    /** Every request's path, as the browser asked for it. */
    paths: [],
    /** A path prefix to strip, as a reverse proxy would. */
    prefix: "",
    refuseWebSockets: false,
    /** How long everything takes to reach the browser. */
    delayMs: 0,
    /** From now on the open WebSockets lose what goes "up", "down" or both. New ones work. */
    lose(...directions) {
      for (const link of links) if (link.isWebSocket) link.losing = directions;
    },
    /** Like `lose`, but no new WebSocket opens either, until the returned function is called. */
    strand(...directions) {
      proxy.lose(...directions);
      proxy.refuseWebSockets = true;
      return () => (proxy.refuseWebSockets = false);
    },
    /** Breaks every open connection, and loses what was on its way. */
    cut() {
      for (const link of links) link.end();
    },
    /**
     * Answers requests whose path contains `part` itself, `times` times or until the returned function is called.
     */
    fail(part, { times = Infinity, status = 503, body = "" } = {}) {
      const failure = { part, times, status, body };
      failures.push(failure);
      return () => {
        failure.times = 0;
      };
    },
    /** How many requests had `part` in their path. */
    count(part) {
      return proxy.paths.filter((path) => path.includes(part)).length;
    },
    close() {
      listener.close();
      proxy.cut();
    },
  };

  const listener = createServer({ noDelay: true }, (browser) => {
    const server = connect({ port, host: "127.0.0.1", noDelay: true });
    const link = { losing: [], end: () => [browser, server].forEach((socket) => socket.destroy()) };
    links.add(link);
    let delivered = Promise.resolve();
    const later = (deliver) => {
      delivered = Promise.all([delivered, proxy.delayMs > 0 && delay(proxy.delayMs)]).then(deliver);
    };
    browser.on("data", (data) => {
      if (link.isWebSocket) return link.losing.includes("up") || server.write(data);
      const text = data.toString("latin1");
      const path = /^[A-Z]+ (\S+) HTTP/.exec(text)?.[1];
      if (path) proxy.paths.push(path);
      const failure = failures.find(({ part, times }) => times > 0 && path?.includes(part));
      if (failure) {
        failure.times--;
        return browser.end(`HTTP/1.1 ${failure.status} Failed\r\nConnection: close\r\n\r\n${failure.body}`);
      }
      link.isWebSocket = /^upgrade: websocket/im.test(text);
      if (link.isWebSocket && proxy.refuseWebSockets) return browser.end("HTTP/1.1 403 Forbidden\r\n\r\n");
      server.write(path ? text.replace(` ${proxy.prefix}/`, " /") : text, "latin1");
    });
    server.on("data", (data) => {
      if (link.losing.includes("down")) return;
      proxy.downloaded += data.length;
      if (data.toString("latin1", 0, 5) === "HTTP/") proxy.headers += data.indexOf("\r\n\r\n") + 4;
      later(() => browser.write(data));
    });
    server.on("error", () => {}).on("close", () => later(() => browser.end()));
    browser.on("error", () => {}).on("close", () => links.delete(link) && server.destroy());
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  proxy.url = `http://127.0.0.1:${listener.address().port}/`;
  return proxy;
}
