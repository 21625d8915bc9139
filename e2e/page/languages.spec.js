import { readdirSync, readFileSync } from "node:fs";
import { catalogue, catalogueParts, FOLDERS, LANGUAGES, PAGE_FOLDER } from "../support/catalogues.js";
import { expectAccessible, expectNoOverflow, expectNoScrolling } from "../support/checks.js";
import { createLobby, expect, PHONE, test } from "../support/fixtures.js";
import {
  button,
  DRAW,
  expectBoard,
  move,
  note,
  openOptions,
  playRound,
  sheet,
  square,
  status,
  toast,
} from "../support/play.js";

const english = catalogue("en");
// An animal picks the form of its trait by a number.
const placeholders = (text) => [...new Set(text.replace(/{trait\d}/, "{trait}").match(/{\w*}/g))].sort();

const languagesAskedFor = (relay) => [...new Set(relay.paths.join().match(/\w+(?=\.json)/g))];

test("every catalogue is offered", () => {
  const files = readdirSync(new URL("locales", PAGE_FOLDER), { recursive: true }).filter((name) =>
    name.endsWith(".json"),
  );
  expect(files.sort()).toEqual(LANGUAGES.flatMap((code) => FOLDERS.map((folder) => `${folder}${code}.json`)).sort());
});

test("every key that the code names is in the catalogue", { tag: "@quick" }, () => {
  const files = readdirSync(new URL("js", PAGE_FOLDER), { recursive: true }).filter((file) => file.endsWith(".js"));
  const source = files.map((file) => readFileSync(new URL(`js/${file}`, PAGE_FOLDER), "utf8")).join("");
  const groups = [...new Set(Object.keys(english).map((key) => key.split(".")[0]))];
  const named = [...source.matchAll(new RegExp(`"((?:${groups.join("|")})\\.[\\w.]+)"`, "g"))].map((match) => match[1]);
  expect(named.length).toBeGreaterThan(100);
  expect(named.filter((key) => !(key in english))).toEqual([]);
});

/** Three buttons in a row, the form for a change, and a first round of Ultimate. */
async function fitsAfterLevelMatch(server, page, words) {
  const start = { opener: "X", moves: DRAW.slice(0, -1) };
  await page.goto((await createLobby(server, { opponent: "local", bestOf: 1, start })).seatUrl);
  await move(page, DRAW.at(-1));
  await button(page, words["change.title"]).waitFor();
  await expectNoOverflow(page);
  await button(page, words["change.title"]).click();
  await page.getByRole("radio", { name: words["variant.ultimate"] }).check();
  await expectNoOverflow(page);
  await button(page, words["change.start"]).click();
  await square(page, 80).waitFor();
  await expectNoOverflow(page);
  await expectNoScrolling(page);
}

for (const language of LANGUAGES) {
  test(`${language} has every key, placeholder and plural form`, { tag: "@quick" }, () => {
    const words = catalogue(language);
    const keysOf = (code) => catalogueParts(code).map((part) => Object.keys(part).sort());
    expect(keysOf(language)).toEqual(keysOf("en"));
    const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories.sort();
    for (const [key, model] of Object.entries(english)) {
      if (typeof model === "string") {
        expect(words[key], key).toMatch(/\S/);
        expect(placeholders(words[key]), key).toEqual(placeholders(model));
        continue;
      }
      expect(Object.keys(words[key]).sort(), key).toEqual(forms);
      for (const [form, text] of Object.entries(words[key])) {
        // A form such as Arabic's dual may spell its number out.
        const spelled = ["zero", "one", "two"].includes(form) ? "{count}" : "";
        expect(placeholders(text + spelled), `${key}.${form}`).toEqual(placeholders(model.other));
      }
    }
  });

  test(`${language} follows the browser and fits a 320 px phone`, async ({ server, visit }) => {
    const words = catalogue(language);
    const page = await visit(server.url, { ...PHONE, locale: language });
    const named = (key) => button(page, words[key]);
    const fits = async (ready) => (await ready.waitFor(), expectNoOverflow(page));
    await openOptions(page);
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    await fits(named("home.friend"));
    await named("home.friend").click();
    await fits(named("share.copy"));
    await named("invite.addBot").click();
    await named("action.hint").click();
    await fits(page.locator(".flag.hint"));
    await named("app.menu").click();
    await fits(sheet(page));
    await named("action.resign").click();
    await fits(button(sheet(page), words["app.cancel"]));
    await named("action.resign").click();
    await fits(named("action.next"));
    await page.getByRole("link", { name: words["app.home"] }).click();
    await fits(page.getByRole("heading", { name: words["recent.title"] }));
    await named("home.local").click();
    await playRound([page], [0, 1, 4, 8, 6, 3, 2]);
    await fits(page.locator(".flag.better"));
    await expectNoScrolling(page);
    await expect(note(page)).toContainText(words["coach.allowed_fork"].replace("{move}", ""));
    await named("action.review").click();
    await named("review.next").click();
    await fits(named("review.retry"));
    await named("app.close").click();
    await fitsAfterLevelMatch(server, page, words);
    await page.goto(`${server.url}learn`);
    await fits(page.getByText(words["learn.history.text"]));
  });
}

for (const [locale, language] of [
  ["de-AT", "de"],
  ["no", "nb"],
  ["nn-NO", "nb"],
  ["ja", "en"],
]) {
  test(`a browser set to ${locale} gets ${language}, and no other catalogue`, async ({ relay, visit }) => {
    const page = await visit(relay.url, { locale });
    await expect(button(page, catalogue(language)["home.friend"])).toBeVisible();
    expect(languagesAskedFor(relay)).toEqual([language]);
  });
}

test("the switch works mid-game, keeps the seat, and is remembered", async ({ solo }) => {
  const page = await solo({ opponent: "local" });
  await move(page, 4);
  await button(page, "Menu").click();
  await page.getByLabel("Language").selectOption("Deutsch");
  await expect(square(page, 4)).toHaveAccessibleName("Mitte, X");
  await move(page, 0);
  await page.reload();
  await expect(status(page)).toHaveText("Ada ist dran");
});

test("arrow keys browse the languages, Enter switches, and the picker keeps the focus", async ({ relay, visit }) => {
  const page = await visit(relay.url);
  await page.getByRole("combobox").focus();
  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
  await expect(button(page, "Switch to this language")).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(button(page, "2 Spieler")).toBeVisible();
  await expect(page.getByRole("combobox")).toBeFocused();
  expect(languagesAskedFor(relay)).toEqual(["en", "de"]);
});

test("errors are translated by their code", async ({ server, visit }) => {
  const page = await visit(server.url, { locale: "de" });
  await page.getByLabel("Dein Name").fill("x".repeat(25));
  await button(page, "2 Spieler").click();
  await expect(toast(page)).toHaveText(catalogue("de")["error.bad_name"]);
  await expect(page.getByLabel("Dein Name")).toBeFocused();
});

test("Arabic runs right to left, and the board doesn't", async ({ solo }) => {
  const page = await solo({ opponent: "local" }, { ...PHONE, locale: "ar" });
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  expect((await square(page, 0).boundingBox()).x).toBeLessThan((await square(page, 2).boundingBox()).x);
  for (const key of ["ArrowLeft", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await expectBoard(page, "...X.....");
  await expectAccessible(page);
});

test("a friend game's questions and menu fit a 320 px phone in every language", async ({ friends, visit }) => {
  const { ada, ben, lobby } = await friends({ turnSeconds: 600 });
  await move(ada, 4);
  await Promise.all([ada.close(), ben.close()]);
  for (const language of LANGUAGES) {
    const words = catalogue(language);
    const page = await visit(lobby.seatUrl, { ...PHONE, locale: language });
    await button(page, words["claim.claim"]).waitFor();
    await expectNoOverflow(page);
    await expectNoScrolling(page);
    await button(page, words["app.menu"]).click();
    await button(sheet(page), words["action.undo.ask"]).waitFor();
    await expectNoOverflow(page);
    await page.close();
  }
});
