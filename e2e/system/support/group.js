import { createRoom, newKey, storedMatches, storedRoom, storedRounds, storedState } from "../../support/api.js";
import { Books } from "./books.js";
import { until } from "./machine.js";
import { Member } from "./member.js";

const GOES_ON_WITHIN_MS = 30_000;
const ENDS_WITHIN_MS = 60_000;

/** Makes a room and fills it. Its members start on different servers, if there are several. */
export async function gather(servers, settings, { people, bots = 0, thinkMs = 0, seated = true }) {
  const { code, key } = await createRoom(servers[0], settings);
  const books = new Books(code);
  const from = (first) => servers.map((_, step) => servers[(first + step) % servers.length]);
  const [organiser, ...members] = [key, ...Array.from({ length: people }, newKey)].map(
    (key, index) => new Member({ books, key, servers: from(index), thinkMs, seated }),
  );
  const group = new Group(books, organiser, members);
  organiser.connect(Array(bots).fill({ type: "addBot", level: "easy" }));
  members.forEach((member) => member.connect([{ type: "join" }]));
  try {
    await group.reaches(
      "a full room",
      () => group.room?.players.length === people + bots && members.every(({ you }) => you?.player),
    );
  } catch (error) {
    group.dispose();
    throw error;
  }
  return group;
}

class Group {
  constructor(books, organiser, members) {
    this.books = books;
    this.code = books.code;
    this.organiser = organiser;
    this.members = members;
  }

  /** As the organiser last saw it. */
  get room() {
    return this.organiser.room;
  }

  reaches(goal, isReached, withinMs = GOES_ON_WITHIN_MS) {
    return until(
      isReached,
      () => `${this.code} didn't reach ${goal}: ${JSON.stringify(this.room)} ${this.books.faults}`,
      withinMs,
    );
  }

  start() {
    this.organiser.send({ type: "start" });
    return this.reaches("its start", () => this.room.phase !== "open");
  }

  sitDown() {
    this.members.forEach((member) => member.sitDown());
  }

  /** Waits for one more result, unless the event has had its last. */
  goesOn() {
    const before = this.books.results;
    return this.reaches("another result", () => this.books.results > before || this.room.phase === "finished");
  }

  /** Waits until everyone knows that it has finished. A format with no last match is stopped first. */
  async ends() {
    if (["arena", "winnerStays"].includes(this.room.format)) {
      await this.reaches("its organiser", () => this.organiser.isConnected);
      this.organiser.send({ type: "finish" });
    }
    const everyone = [this.organiser, ...this.members];
    await this.reaches("its end", () => everyone.every(({ room }) => room.phase === "finished"), ENDS_WITHIN_MS);
  }

  /** Lists everything that was lost, counted twice, forfeited or contradicted. */
  async audit(server) {
    const matches = await storedMatches(server, this.code);
    for (const match of matches) {
      match.state = await storedState(server, match.table);
      match.rounds = await storedRounds(server, match.table);
    }
    return this.books.audit(await storedRoom(server, this.code), matches);
  }

  dispose() {
    [this.organiser, ...this.members].forEach((member) => member.leave());
  }
}
