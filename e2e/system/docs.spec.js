import { existsSync, readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { runJar } from "./support/command.js";
import { PROJECT } from "./support/machine.js";
import { expect, test } from "./support/test.js";

const DOCS = join(PROJECT, "docs");
const PAGES = readdirSync(DOCS, { recursive: true })
  .filter((name) => name.endsWith(".md"))
  .map((name) => join(DOCS, name))
  .concat(["README.md", "CONTRIBUTING.md", "CHANGELOG.md"].map((name) => join(PROJECT, name)));

const matchesIn = (file, pattern) => readFileSync(file, "utf8").match(pattern) ?? [];
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");

function leadsSomewhere(page, link) {
  const [path, anchor] = link.split("#");
  const target = path ? join(dirname(page), path) : page;
  return (
    existsSync(target) &&
    (!anchor ||
      matchesIn(target, /(?<=^#+ ).*/gm)
        .map(anchorOf)
        .includes(anchor))
  );
}

test("every link within the docs leads to a file and a heading", { tag: "@quick" }, () => {
  const broken = PAGES.flatMap((page) =>
    matchesIn(page, /(?<=\]\()(?!https?:)[^)]+/g)
      .filter((link) => !leadsSomewhere(page, link))
      .map((link) => `${page}: ${link}`),
  );

  expect(broken).toEqual([]);
});

test("the docs' tables list exactly the server's options", { tag: "@quick" }, async () => {
  const options = (await runJar(["--help"])).out.match(/(?<=^ {6})--[a-z-]+/gm);

  const listed = matchesIn(join(DOCS, "hosting/options.md"), /(?<=^\| [^|]*`)--[a-z-]+/gm);
  expect(listed.sort()).toEqual(options.sort());
});
