import { join } from "node:path";
import { createLobby, readiness } from "../support/api.js";
import { startServer } from "../support/server.js";
import { startCrowd } from "./support/crowd.js";
import { freePort, makeCertificate, output, run, tempFolder } from "./support/machine.js";
import { UNDER_LOAD, logLines } from "./support/nodes.js";
import { postgresUrl, startPostgres } from "./support/postgres.js";
import { createCertificateDatabase, turnOnTls } from "./support/postgres-tls.js";
import { startPooler } from "./support/proxies.js";
import { startRelay } from "./support/relay.js";
import { openSocket } from "./support/socket.js";
import { expect, test } from "./support/test.js";

const OUR_SESSIONS = `
  SELECT DISTINCT datname, ssl FROM pg_stat_activity JOIN pg_stat_ssl USING (pid) WHERE application_name = 'noughts'`;

let postgres, folder;

test.beforeEach(async ({ own }) => {
  postgres = await own(startPostgres());
  folder = (await own(tempFolder())).path;
});

/** Gives the database and whether there is TLS, as in "postgres|t", or "refused". */
async function outcome(url, jvm = []) {
  let server;
  try {
    server = await startServer({ database: url }, { jvm: [`-Duser.home=${folder}`, ...jvm] });
  } catch (error) {
    expect(error.message).toMatch(/exited with 1:\nnoughts: [^\n]+\n$/);
    return "refused";
  }
  const sessions = await postgres.query(OUR_SESSIONS);
  await server.dispose();
  await expect.poll(() => postgres.query(OUR_SESSIONS)).toEqual([]);
  return sessions.join();
}

async function expectAsPsql(url, expected) {
  const query = "SELECT current_database(), ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()";
  const psql = await run(["psql", "-XAt", "--command", query, url], { env: { HOME: folder } });
  expect(psql.status === 0 ? psql.out.trim() : "refused", `psql ${url}`).toBe(expected);
  expect(await outcome(url), url).toBe(expected);
}

test("a URL that asks for TLS never connects without it", async () => {
  for (const query of ["sslrootcert=system", "ssl=true", "sslmode=require", "requiressl=1"]) {
    expect(await outcome(`${postgres.url}?${query}`), query).toBe("refused");
  }
});

test("with TLS, a URL connects or is refused as it is for psql", async () => {
  test.slow();
  const right = await turnOnTls(postgres, folder);
  const wrong = makeCertificate(folder, "other").certificate;
  const byName = postgres.url.replace("127.0.0.1", "localhost");

  await expectAsPsql(`${postgres.url}?sslmode=require`, "postgres|t");
  await expectAsPsql(`${postgres.url}?sslmode=disable`, "postgres|f");
  await expectAsPsql(`${postgres.url}?sslmode=require&sslrootcert=${right}`, "postgres|t");
  await expectAsPsql(`${postgres.url}?sslmode=require&sslrootcert=${wrong}`, "refused");
  await expectAsPsql(`${postgres.url}?sslmode=verify-full&sslrootcert=${right}`, "refused");
  await expectAsPsql(`${byName}?sslmode=verify-full&sslrootcert=${right}&channel_binding=require`, "postgres|t");
  await expectAsPsql(`${postgres.url}?sslmode=disable&channel_binding=require`, "refused");
  await expectAsPsql(`${postgres.url}?gssencmode=require`, "refused");
});

test("ssl=true checks the certificate and the name, as the JDBC driver documents", async () => {
  const right = await turnOnTls(postgres, folder);
  const wrong = makeCertificate(folder, "other").certificate;
  const byName = postgres.url.replace("127.0.0.1", "localhost");

  expect(await outcome(`${byName}?ssl=true&sslrootcert=${right}`)).toBe("postgres|t");
  expect(await outcome(`${byName}?ssl=true&sslrootcert=${wrong}`)).toBe("refused");
  expect(await outcome(`${byName}?ssl=true`)).toBe("refused");
  expect(await outcome(`${postgres.url}?ssl=true&sslrootcert=${right}`)).toBe("refused");
});

test("sslrootcert=system trusts Java's authorities, and checks the name", async () => {
  const authority = await turnOnTls(postgres, folder);
  const store = join(folder, "trusted.p12");
  await output(["keytool", "-importcert", "-noprompt", "-file", authority, "-keystore", store, "-storepass", "public"]);
  const trusting = [`-Djavax.net.ssl.trustStore=${store}`, "-Djavax.net.ssl.trustStorePassword=public"];
  const byName = `${postgres.url.replace("127.0.0.1", "localhost")}?sslrootcert=system`;

  expect(await outcome(byName)).toBe("refused");
  expect(await outcome(byName, trusting)).toBe("postgres|t");
  expect(await outcome(`${postgres.url}?sslrootcert=system`, trusting)).toBe("refused");
});

test("a client certificate logs in as it does for psql", async () => {
  await turnOnTls(postgres, folder);
  const { certificate, key } = makeCertificate(folder, "noughts", { authority: "authority" });
  await createCertificateDatabase(postgres, folder);
  const url = `postgres://noughts@127.0.0.1:${postgres.port}/games?sslmode=require`;

  await expectAsPsql(`${url}&sslcert=${certificate}&sslkey=${key}`, "games|t");
  await expectAsPsql(url, "refused");
});

test("the query says where to connect, as it does for psql", async () => {
  await postgres.query("CREATE DATABASE games");

  await expectAsPsql(`${postgres.url}?dbname=games`, "games|f");
  await expectAsPsql(`${postgresUrl(await freePort())}?host=localhost&port=${postgres.port}`, "postgres|f");
});

test("it starts and plays with 300 ms to the database and back", async ({ own }) => {
  test.slow();
  await turnOnTls(postgres, folder);
  // Migrating takes many round trips, so it is done from nearby.
  await (await own(startServer({ database: postgres.url }))).stop();
  const relay = await own(startRelay(postgres.port, { roundTripMs: 300 }));

  const server = await own(startServer({ database: postgresUrl(relay.port) }));
  const player = await own(openSocket(server, await createLobby(server, { opponent: "local" })));
  player.move(4);

  expect((await player.seesMoves(1)).round.moves).toEqual([4]);
  expect(await readiness(server)).toBe(200);
  expect(logLines(server)).toEqual([]);
});

test("behind PgBouncer only the node that hears no notifications warns, and both play", async ({ own }) => {
  const port = await freePort();
  await own(startPooler(port, postgres));
  const pooled = { ...UNDER_LOAD, database: `${postgresUrl(port)}?pgbouncer=true` };
  const direct = await own(startServer({ ...pooled, "notify-database": `${postgres.url}?pgbouncer=true` }));
  const deaf = await own(startServer(pooled));

  await expect.poll(() => logLines(deaf)).toEqual([expect.stringContaining("--notify-database")]);
  const crowd = await own(startCrowd([direct, deaf], { lobbies: 2, thinkMs: 20 }));

  expect(await crowd.audit(deaf)).toEqual([]);
  expect(logLines(direct)).toEqual([]);
});
