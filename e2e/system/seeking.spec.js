import { newKey } from "../support/api.js";
import { logLines, startNodes } from "./support/nodes.js";
import { startPostgres } from "./support/postgres.js";
import { openSeeker } from "./support/socket.js";
import { expect, test } from "./support/test.js";

test("nobody is paired with a killed node's seeker, whose ticket is then cleared away", async ({ own }) => {
  const postgres = await own(startPostgres());
  const [doomed, ...others] = await startNodes(own, { database: postgres.url });
  await own(openSeeker(doomed, newKey()));

  await doomed.kill();
  const living = [await own(openSeeker(others[0], newKey())), await own(openSeeker(others[1], newKey()))];

  const [first, second] = await Promise.all(living.map((seeker) => seeker.sees("matched")));
  expect(first.code).toBe(second.code);
  expect(await postgres.query("SELECT code FROM lobbies")).toEqual([first.code]);

  // Makes the ticket expire a minute sooner.
  await postgres.query("UPDATE tickets SET held_until = held_until - 60000 WHERE lobby IS NULL");
  const waiting = () => postgres.query("SELECT seeker FROM tickets WHERE lobby IS NULL");
  await expect.poll(waiting, { timeout: 40_000 }).toEqual([]);
  expect(others.flatMap(logLines)).toEqual([]);
});
