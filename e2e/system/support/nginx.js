import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Daemon, PROJECT, tempFolder } from "./machine.js";

/** Stands in for the distribution's own nginx.conf, and keeps every file in the test's folder. */
const MAIN = `
  daemon off;
  pid nginx.pid;
  error_log stderr notice;
  worker_shutdown_timeout 100ms;
  events { worker_connections 1024; }
  http {
    access_log off;
    ${["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`).join(" ")}
    include site.conf;
  }`;

/** Runs deploy/nginx.conf, with only its addresses and its certificate changed. */
export function startTlsProxy(port, server) {
  const folder = tempFolder();
  const certificate = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=noughts.test";
  execFileSync("openssl", `${certificate} -keyout privkey.pem -out fullchain.pem`.split(" "), {
    cwd: folder.path,
    stdio: "pipe",
  });
  return start(folder, "nginx.conf", [
    [/listen 443/g, `listen 127.0.0.1:${port}`],
    [/127\.0\.0\.1:7070/g, `127.0.0.1:${server.port}`],
    [/\/etc\/letsencrypt\/live\/example\.org/g, folder.path],
  ]);
}

/** Runs deploy/nginx-cluster.conf, with these nodes in place of its own. */
export function startBalancer(port, nodes) {
  const listNodes = (_, flags) => nodes.map((node) => `server 127.0.0.1:${node.port}${flags};`).join("\n");
  return start(tempFolder(), "nginx-cluster.conf", [
    [/listen 80/g, `listen 127.0.0.1:${port}`],
    [/(?:\s*server [\d.]+:7070([^;]*);)+/g, listNodes],
  ]);
}

async function start(folder, file, changes) {
  let site = readFileSync(join(PROJECT, "deploy", file), "utf8");
  for (const [pattern, replacement] of changes) {
    if (!site.match(pattern)) throw new Error(`deploy/${file} has no ${pattern} to replace`);
    site = site.replace(pattern, replacement);
  }
  writeFileSync(join(folder.path, "site.conf"), site);
  writeFileSync(join(folder.path, "nginx.conf"), MAIN);
  copyFileSync(join(PROJECT, "deploy/noughts-proxy.conf"), join(folder.path, "noughts-proxy.conf"));

  const nginx = new Daemon("nginx", ["-p", folder.path, "-c", join(folder.path, "nginx.conf")]);
  await nginx.waitUntil(() => nginx.output.includes("start worker process"));
  return {
    async dispose() {
      await nginx.stop("SIGTERM");
      folder.dispose();
    },
  };
}
