import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Parser } from "@asyncapi/parser";
import { call, createLobby } from "../support/api.js";
import { checkAnswer, checkClientFrame, faults, readFrame } from "../support/spec.js";
import { PROJECT, run, tempFolder } from "./support/machine.js";
import { openSocket } from "./support/socket.js";
import { expect, test } from "./support/test.js";

test("the OpenAPI document is whole, and passes Redocly's recommended rules", async ({ server, own }) => {
  const file = join((await own(tempFolder())).path, "openapi.json");
  writeFileSync(file, await (await call(server, "openapi.json")).text());
  // The socket's messages share its schemas, some routes can't fail or only upgrade, and this server is on loopback.
  const skipped = ["no-unused-components", "operation-4xx-response", "operation-2xx-response", "no-server-example.com"];
  const lint = ["lint", "--extends=recommended-strict", ...skipped.map((rule) => `--skip-rule=${rule}`), file];
  const env = { REDOCLY_TELEMETRY: "off", REDOCLY_SUPPRESS_UPDATE_NOTICE: "true" };

  const { status, out, err } = await run([join(PROJECT, "node_modules/.bin/redocly"), ...lint], { env });

  expect(status, out + err).toBe(0);
});

test("the AsyncAPI document is whole, passes its parser's rules, and lists every message", async ({ server }) => {
  const spec = await (await call(server, "asyncapi.json")).json();

  const { document, diagnostics } = await new Parser().parse(JSON.stringify(spec));

  const WARNING = 1;
  expect(diagnostics.filter(({ severity }) => severity <= WARNING)).toEqual([]);
  const { ClientMessage, ServerMessage, RoomClientMessage, RoomServerMessage, SeekClientMessage, SeekServerMessage } =
    spec.components.schemas;
  expect(document.operations().get("receiveFromClient").messages()).toHaveLength(ClientMessage.oneOf.length);
  expect(document.operations().get("sendToClient").messages()).toHaveLength(ServerMessage.oneOf.length);
  expect(document.operations().get("receiveFromRoomClient").messages()).toHaveLength(RoomClientMessage.oneOf.length);
  expect(document.operations().get("sendToRoomClient").messages()).toHaveLength(RoomServerMessage.oneOf.length);
  expect(document.operations().get("receiveFromSeeker").messages()).toHaveLength(SeekClientMessage.oneOf.length);
  expect(document.operations().get("sendToSeeker").messages()).toHaveLength(SeekServerMessage.oneOf.length);
});

test("the tests' own check notices traffic that the documents don't describe", () => {
  const answer = { method: "GET", url: "http://127.0.0.1/api/v1/analysis", type: "application/json", body: "{}" };

  readFrame('{"type": "pong", "late": true}');
  checkClientFrame('{"type": "move", "turn": 1, "cell": -1}');
  checkClientFrame('{"type": "move", "turn": 1, "cell": 4}', "ws://127.0.0.1/api/v1/rooms/AAAAAAAA/ws");
  checkAnswer({ ...answer, status: 200 });
  checkAnswer({ ...answer, status: 418 });

  expect(faults.splice(0)).toHaveLength(5);
});

test("the sample exchange in the docs is what the server says", async ({ server, own }) => {
  const [, sample] = /```text\n([^`]*)```/.exec(readFileSync(join(PROJECT, "docs/protocol.md"), "utf8"));
  const lines = (arrow) =>
    sample
      .split("\n")
      .filter((line) => line.startsWith(arrow))
      .map((line) => JSON.parse(line.slice(1).replaceAll(", …", "")));
  const [hello, ...commands] = lines("→");
  const lobby = await createLobby(server, { mark: "O" });
  await own(openSocket(server, lobby));

  const guest = await own(openSocket(server, { code: lobby.code, key: hello.key }, commands));
  await guest.sees("pong");

  expect(guest.messages).toMatchObject(lines("←"));
});
