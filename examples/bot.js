// Plays a best of 3 against the computer, and prints how it ended.
// Usage: node examples/bot.js [http://localhost:7070/] [classic|vanishing|ultimate|fourInARow|fiveInARow]
import { randomBytes, randomInt } from "node:crypto";
import WebSocket from "ws";

const api = `${(process.argv[2] ?? "http://localhost:7070").replace(/\/$/, "")}/api/v1`;
const variant = process.argv[3] ?? "classic";
const key = randomBytes(18).toString("base64url");

async function request(path, options) {
  const response = await fetch(`${api}/${path}`, options);
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.detail);
  return answer;
}

/** Takes the coach's hint, or any legal cell in a game that has no hints. */
async function chooseCell({ opener, moves, legal }) {
  const { next } = await request(`analysis?variant=${variant}&opener=${opener}&moves=${moves}&from=${moves.length}`);
  return next?.hint.cell ?? legal[randomInt(legal.length)];
}

const body = JSON.stringify({ key, variant, opponent: "bot" });
const { code, url } = await request("lobbies", { method: "POST", body });
console.log(`Watch at ${url}`);

const socket = new WebSocket(`${api.replace("http", "ws")}/lobbies/${code}/ws`);
const send = (message) => socket.send(JSON.stringify(message));
let mark;

/** Each command quotes the state's turn, so one that comes late or twice does no harm. */
async function answer({ phase, turn, round, match }) {
  if (phase === "matchOver") {
    console.log(`Match over: X ${match.score.X}, O ${match.score.O}, draws ${match.score.draws}`);
    socket.close();
  } else if (phase === "roundOver") {
    send({ type: "ready", turn });
  } else if (round.toMove === mark) {
    send({ type: "move", turn, cell: await chooseCell(round) });
  }
}

socket.on("open", () => send({ type: "hello", key }));
socket.on("message", async (frame) => {
  const message = JSON.parse(frame);
  if (message.type === "you") [mark] = message.marks;
  if (message.type === "state") await answer(message);
  if (message.type === "error") console.error(`${message.code}: ${message.message}`);
});
