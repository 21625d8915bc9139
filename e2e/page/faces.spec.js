import { readFileSync } from "node:fs";
import { CHARACTERS } from "../../web-static/js/ui/characters.js";
import { catalogue, PAGE_FOLDER } from "../support/catalogues.js";
import { createLobby, expect, stateOf, test } from "../support/fixtures.js";
import { button, goHome, OPENER_WINS, playRound, status } from "../support/play.js";

const faceOf = (page, mark) => page.locator(`.player.${mark} .face`);

test("the page knows every word of the server's generated names, and has a face for each animal", () => {
  const wordsIn = (path, list) => {
    const source = readFileSync(new URL(path, PAGE_FOLDER), "utf8");
    return RegExp(`${list} =([^;]+);`)
      .exec(source)[1]
      .match(/(?<=")\w+(?=")/g);
  };
  const server = "../server/src/main/java/noughts/server/common/Name.java";
  const [traits, animals] = [wordsIn(server, "TRAITS"), wordsIn(server, "ANIMALS")];
  expect(wordsIn("js/model/names.js", "TRAITS")).toEqual(traits);
  expect(wordsIn("js/model/names.js", "ANIMALS")).toEqual(animals);
  for (const trait of traits) expect(catalogue("en")[`trait.${trait.toLowerCase()}`]).toBe(trait);
  for (const animal of animals) {
    expect(catalogue("en")[`animal.${animal.toLowerCase()}`]).toBe(`{trait} ${animal}`);
    expect(CHARACTERS).toHaveProperty(animal.toLowerCase());
  }
});

test("a generated name is in each reader's language, with the same face for all", async ({ server, visit }) => {
  const lobby = await createLobby(server, { opponent: "local", name: "Gentle Lynx", bestOf: 1 });
  const words = catalogue("zh");
  const [chinese, english] = [await visit(lobby.seatUrl, { locale: "zh" }), await visit(lobby.url)];
  await playRound([chinese], OPENER_WINS);
  await expect(status(chinese)).toContainText(words["animal.lynx"].replace("{trait}", words["trait.gentle"]));
  await expect(chinese.locator(".table")).not.toContainText(/[a-z]/);
  await expect(status(english)).toHaveText("Gentle Lynx wins the match.");
  for (const page of [chinese, english]) {
    await expect(faceOf(page, "X")).toHaveAttribute("data-character", "lynx");
    await expect(faceOf(page, "X")).toHaveAttribute("data-mood", "happy");
    await expect(faceOf(page, "O")).toHaveAttribute("data-mood", "sad");
  }
});

test("players keep their names and faces from game to game", async ({ server, visit }) => {
  const page = await visit();
  const character = await page.locator(".greeting .face").getAttribute("data-character");
  async function start(way) {
    await button(page, way).click();
    await expect(faceOf(page, "X")).toHaveAttribute("data-character", character);
    const { seats } = await stateOf(server, page);
    await goHome(page);
    await page.reload();
    return seats;
  }
  const first = await start("2 players");
  expect(await start("2 players")).toEqual(first);
  expect((await start("Play the computer")).X).toEqual(first.X);
});

test("a guest can be another animal before joining", async ({ server, visit }) => {
  const page = await visit((await createLobby(server)).url);
  const shown = () => page.locator(".name-field .face").getAttribute("data-character");
  const first = await shown();
  await button(page, "Be another animal").click();
  const second = await shown();
  expect(second).not.toBe(first);
  await button(page, "Join").click();
  await expect(faceOf(page, "O")).toHaveAttribute("data-character", second);
});

test("the computer's face follows the round", async ({ visit, ownServer }) => {
  const slow = await ownServer({ "bot-delay-ms": 60_000 });
  const rules = { opponent: "bot", level: "hard" };
  for (const [moves, mood] of [
    [[0], "thinking"],
    [[0, 4, 1], "worried"],
    [[0, 4, 1, 2], "pleased"],
  ]) {
    const page = await visit((await createLobby(slow, { ...rules, start: { opener: "X", moves } })).seatUrl);
    await expect(faceOf(page, "O")).toHaveAttribute("data-character", "hard");
    await expect(faceOf(page, "O")).toHaveAttribute("data-mood", mood);
  }
});
