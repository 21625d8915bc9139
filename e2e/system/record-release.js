// Usage: node e2e/system/record-release.js JAR NAME
// Has a release's jar write a SQLite and a PostgreSQL database, and keeps both for release.spec.js.
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { once } from "node:events";
import WebSocket from "ws";
import { createLobby, createRoom, newKey, roomSocketUrl, storedMatches, storedRoom } from "../support/api.js";
import { startServer } from "../support/server.js";
import { join as takeSeat } from "./support/crowd.js";
import { output, until } from "./support/machine.js";
import { startPostgres } from "./support/postgres.js";
import { BOT_WAITS, DATABASE_FILES, RELEASES, act, readEverything } from "./support/released.js";
import { openSeeker, openSocket } from "./support/socket.js";

const [jar, name] = process.argv.slice(2);
if (!name) throw new Error("Usage: node e2e/system/record-release.js JAR NAME");
const folder = join(RELEASES, name);
// This fails if the release has been recorded, since what it wrote must never be replaced.
mkdirSync(folder);

for (const [kind, file] of Object.entries(DATABASE_FILES)) {
  const postgres = kind === "postgresql" ? await startPostgres() : null;
  let server;
  try {
    const options = { ...BOT_WAITS, ...(postgres && { database: postgres.url }) };
    server = await startServer(options, { jar: resolve(jar) });
    const lobbies = await makeLobbies(server);
    const stranger = await makeStrangersLobby(server);
    const { room, table } = await makeRunningKnockout(server);
    await server.stop();
    if (postgres) writeFileSync(join(folder, file), await dump(postgres));
    else copyFileSync(server.options.database, join(folder, file));
    await server.start();
    const served = await readEverything(server, { lobbies: [...lobbies, stranger, table], rooms: [room] });
    writeFileSync(join(folder, `${kind}.json`), JSON.stringify(served));
  } finally {
    await server?.dispose();
    await postgres?.dispose();
  }
}

/** Makes lobbies that between them use everything that an ordinary lobby can store. */
async function makeLobbies(server) {
  const friends = await createLobby(server, { name: "Zoë 😀", bestOf: 5, tiebreak: true });
  const guest = { ...friends, key: await takeSeat(server, friends.code) };
  const [x, o] = [await openSocket(server, friends), await openSocket(server, guest)];
  for (const [index, cell] of [0, 3, 1, 4, 2].entries()) await act([x, o], index % 2 ? o : x, { type: "move", cell });
  for (const player of [x, o]) await act([x, o], player, { type: "ready" });
  await act([x, o], o, { type: "move", cell: 4 });
  await act([x, o], x, { type: "offer", what: "draw" });
  await act([x, o], o, { type: "answer", what: "draw", accept: false });
  await act([x, o], o, { type: "offer", what: "undo" });
  x.send({ type: "chat", text: 'Good "game" 👋' });
  await o.sees("chat");
  o.send({ type: "react", id: "gg" });
  await x.sees("chat", ({ seq }) => seq === 2);
  o.dispose();
  await x.sees("presence", ({ online }) => online.length === 1);
  const asker = await openSocket(server, { ...friends, key: newKey() });
  await act([x], asker, { type: "askSeat", mark: "O" });
  [x, asker].forEach((socket) => socket.dispose());

  const start = { opener: "O", moves: [4, 0, 8, 2, 1, 7] };
  return [
    friends,
    await createLobby(server, { mark: "O", turnSeconds: 30, chat: "reactions" }),
    await createLobby(server, { opponent: "bot", level: "unbeatable", variant: "vanishing", bestOf: 0, start }),
    await createLobby(server, { opponent: "local", bestOf: 1 }),
  ];
}

/** Two strangers, one move into their match. */
async function makeStrangersLobby(server) {
  const keys = [newKey(), newKey()];
  const seekers = [await openSeeker(server, keys[0]), await openSeeker(server, keys[1])];
  const { code } = await seekers[0].sees("matched");
  const players = await seatBoth(server, code, keys);
  await act(players, players[0], { type: "move", cell: 4 });
  players[1].send({ type: "react", id: "hello" });
  await players[0].sees("chat");
  [...seekers, ...players].forEach((socket) => socket.dispose());
  return { code, key: keys[0] };
}

/** A knockout of four, with one semi-final decided and the other in its tiebreak. */
async function makeRunningKnockout(server) {
  const room = await createRoom(server, { format: "knockout", title: "Class 4b", rules: { turnSeconds: 600 } });
  const keys = [room.key, newKey(), newKey(), newKey()];
  const members = [];
  for (const key of keys) {
    const member = new WebSocket(roomSocketUrl(server, room.code));
    await once(member, "open");
    for (const message of [{ type: "hello", key }, { type: "join" }]) member.send(JSON.stringify(message));
    members.push(member);
    await until(
      async () => (await storedRoom(server, room.code)).players.length === members.length,
      () => "no join",
    );
  }
  members[0].send(JSON.stringify({ type: "start" }));
  const tablesExist = async () => (await storedRoom(server, room.code)).tables.length === 2;
  await until(tablesExist, () => "no tables");
  const [decided, level] = (await storedRoom(server, room.code)).tables;
  const keysAt = (table) => [keys[table.X - 1], keys[table.O - 1]];

  const quick = await seatBoth(server, decided.table, keysAt(decided));
  await act(quick, quick[0], { type: "resign" });
  await until(
    async () => (await storedMatches(server, room.code)).some(({ result }) => result),
    () => "no result",
  );
  const slow = await seatBoth(server, level.table, keysAt(level));
  await act(slow, slow[0], { type: "offer", what: "draw" });
  await act(slow, slow[1], { type: "answer", what: "draw", accept: true });
  for (const player of slow) await act(slow, player, { type: "ready" });

  [...quick, ...slow].forEach((socket) => socket.dispose());
  members.forEach((member) => member.terminate());
  return { room, table: { code: level.table, key: keysAt(level)[0] } };
}

/** Gives both players' sockets, X first, once their clock runs. */
async function seatBoth(server, code, keys) {
  await until(
    async () => (await fetch(`${server.url}api/v1/lobbies/${code}`)).ok,
    () => `no lobby ${code}`,
  );
  const players = [await openSocket(server, { code, key: keys[0] }), await openSocket(server, { code, key: keys[1] })];
  for (const player of players) await player.sees("state", ({ round }) => round.msLeft !== null);
  return players[0].all("you")[0].marks[0] === "X" ? players : players.reverse();
}

/** Without comments, and without the psql commands and settings that only some versions know. */
async function dump(postgres) {
  const lines = (await output(["pg_dump", "--no-owner", "--inserts", postgres.url])).split("\n");
  return `${lines.filter((line) => line && !/^(--|\\|SET (?!client_encoding))/.test(line)).join("\n")}\n`;
}
