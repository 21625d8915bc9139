import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { AS_ORDINARY_USER, Daemon, PROJECT, makeCertificate, tempFolder } from "./machine.js";
import { PASSWORD } from "./postgres.js";

/** Stands in for the distribution's own nginx.conf, and keeps every file in the test's folder. */
const MAIN = `
  daemon off;
  pid nginx.pid;
  error_log stderr notice;
  worker_shutdown_timeout 100ms;
  include nginx-main.conf;
  http {
    access_log off;
    ${["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`).join(" ")}
    include site.conf;
  }`;

/** Runs deploy/nginx.conf, with only its addresses and its certificate changed. */
export function startTlsProxy(port, server) {
  const folder = tempFolder();
  const { certificate, key } = makeCertificate(folder.path, "noughts.test");
  return start(folder, "nginx.conf", [
    [/listen 443/g, `listen 127.0.0.1:${port}`],
    [/127\.0\.0\.1:7070/g, `127.0.0.1:${server.port}`],
    [/\S+fullchain\.pem/g, certificate],
    [/\S+privkey\.pem/g, key],
  ]);
}

/** Runs deploy/nginx-cluster.conf, with these nodes in place of its own. */
export function startBalancer(port, nodes) {
  const listNodes = (_, flags) => nodes.map((node) => `\nserver 127.0.0.1:${node.port}${flags};`).join("");
  return start(tempFolder(), "nginx-cluster.conf", [
    [/listen 80/g, `listen 127.0.0.1:${port}`],
    [/(?:\s*server [\d.]+:7070([^;]*);)+/g, listNodes],
  ]);
}

function start(folder, file, changes) {
  writeFileSync(join(folder.path, "site.conf"), deployFile(file, changes));
  writeFileSync(join(folder.path, "nginx.conf"), MAIN);
  for (const name of ["noughts-proxy.conf", "nginx-main.conf"])
    writeFileSync(join(folder.path, name), deployFile(name));

  const nginx = new Daemon(["nginx", "-p", folder.path, "-c", join(folder.path, "nginx.conf")]);
  return serveFrom(folder, nginx, "start worker process");
}

/** Runs deploy/Caddyfile, on plain http. Without its redirect it passes on /prefix as /, as Traefik does. */
export function startCaddy(port, server, { redirects }) {
  const withoutRedirect = [[/redir .*\s*handle_path \S+/g, "handle_path /games/ttt*"]];
  const folder = tempFolder();
  const site = deployFile("Caddyfile", [
    [/^example\.org \{/gm, `http://127.0.0.1:${port} {\nbind 127.0.0.1`],
    [/127\.0\.0\.1:7070/g, `127.0.0.1:${server.port}`],
    ...(redirects ? [] : withoutRedirect),
  ]);
  const file = join(folder.path, "Caddyfile");
  writeFileSync(file, `{\nadmin off\nauto_https off\n}\n${site}`);
  const home = { HOME: folder.path, XDG_CONFIG_HOME: folder.path, XDG_DATA_HOME: folder.path };
  return serveFrom(folder, new Daemon(["caddy", "run", "--config", file], home), "serving initial configuration");
}

/** Runs PgBouncer in transaction mode. */
export function startPooler(port, postgres) {
  const folder = tempFolder();
  writeFileSync(join(folder.path, "users"), `"noughts" "${PASSWORD}"\n`);
  const settings = [
    "[databases]",
    `postgres = host=127.0.0.1 port=${postgres.port}`,
    "[pgbouncer]",
    "listen_addr = 127.0.0.1",
    `listen_port = ${port}`,
    "unix_socket_dir =",
    "pool_mode = transaction",
    "auth_type = scram-sha-256",
    `auth_file = ${join(folder.path, "users")}`,
  ];
  const file = join(folder.path, "pgbouncer.ini");
  writeFileSync(file, settings.join("\n"));
  return serveFrom(folder, new Daemon([...AS_ORDINARY_USER, "pgbouncer", file]), "process up");
}

function deployFile(name, changes = []) {
  let text = readFileSync(join(PROJECT, "deploy", name), "utf8");
  for (const [pattern, replacement] of changes) {
    if (!text.match(pattern)) throw new Error(`deploy/${name} has no ${pattern} to replace`);
    text = text.replace(pattern, replacement);
  }
  return text;
}

async function serveFrom(folder, daemon, readyLine) {
  await daemon.waitUntil(() => daemon.output.includes(readyLine));
  return {
    async dispose() {
      await daemon.stop("SIGTERM");
      folder.dispose();
    },
  };
}
