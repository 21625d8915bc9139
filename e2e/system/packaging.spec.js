import { cpSync, mkdirSync, readFileSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { JAR } from "../support/server.js";
import { PROJECT, output, tempFolder } from "./support/machine.js";
import { expect, test } from "./support/test.js";

const POM = readFileSync(join(PROJECT, "pom.xml"), "utf8");
const [, VERSION] = /<revision>(.+?)</.exec(POM);
const BUILD_WITHIN_MS = 600_000;

let folder;

test.beforeEach(async ({ own }) => {
  folder = (await own(tempFolder())).path;
});

function write(path, text) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
}

/** A Maven repository that has all that this machine has downloaded, and nothing of ours. */
function emptyRepository() {
  const [usual, own] = [join(homedir(), ".m2/repository"), join(folder, "repository")];
  mkdirSync(own);
  for (const group of readdirSync(usual).filter((name) => name !== "noughts")) {
    symlinkSync(join(usual, group), join(own, group));
  }
  return own;
}

test("another project can use the engine as a module, once the engine alone is installed", async () => {
  test.setTimeout(BUILD_WITHIN_MS);
  for (const path of ["pom.xml", "LICENSE", ".mvn", "engine/pom.xml", "engine/src/main", "server/pom.xml"]) {
    cpSync(join(PROJECT, path), join(folder, "noughts", path), { recursive: true });
  }
  const repository = emptyRepository();
  const maven = (project, ...args) =>
    output(["mvn", "--batch-mode", "--quiet", `-Dmaven.repo.local=${repository}`, ...args], {
      cwd: join(folder, project),
      timeout: BUILD_WITHIN_MS,
    });
  const plugins = POM.match(
    /<plugin>\s*<artifactId>maven-(resources|compiler)-plugin<\/artifactId>\s*<version>[^]*?<\/plugin>/g,
  );
  write(
    "game/pom.xml",
    `<project>
      <modelVersion>4.0.0</modelVersion>
      <groupId>example</groupId><artifactId>game</artifactId><version>1</version>
      <properties><maven.compiler.release>17</maven.compiler.release></properties>
      <dependencies><dependency>
        <groupId>noughts</groupId><artifactId>noughts-engine</artifactId><version>${VERSION}</version>
      </dependency></dependencies>
      <build><plugins>${plugins.join("")}</plugins></build>
    </project>`,
  );
  write("game/src/main/java/module-info.java", "module game { requires noughts.engine; }");
  write(
    "game/src/main/java/game/Game.java",
    `package game;
    import noughts.engine.*;
    public class Game {
      public static void main(String[] arguments) {
        System.out.print(Coach.judge(Round.start(Variant.CLASSIC, Mark.X).play(0), 1).note());
      }
    }`,
  );

  await maven("noughts", "-Dquick", "-pl", "engine", "install");
  await maven("game", "compile");

  const installed = join(repository, "noughts/noughts-engine", VERSION, `noughts-engine-${VERSION}`);
  const modules = `${installed}.jar:${join(folder, "game/target/classes")}`;
  expect(await output(["java", "--module-path", modules, "--module", "game/game.Game"])).toBe("ALLOWED_FORK");
  expect(await output(["unzip", "-Z1", `${installed}-sources.jar`])).toContain("noughts/engine/Round.java");
  expect(await output(["unzip", "-Z1", `${installed}.jar`])).toContain("META-INF/LICENSE");
});

test("the jar carries our licence, and its libraries' licences and notices", async () => {
  const read = (name) => output(["unzip", "-p", JAR, `META-INF/${name}`]);

  expect(await read("LICENSE")).toBe(readFileSync(join(PROJECT, "LICENSE"), "utf8"));
  expect(await read("third-party/postgresql-*/META-INF/LICENSE")).toContain("PostgreSQL Global Development Group");
  expect(await read("third-party/slf4j-api-*/META-INF/LICENSE.txt")).toContain("QOS.ch");
  expect(await read("third-party/jackson-databind-*/META-INF/NOTICE")).toContain("Jackson");
  expect(await read("third-party/micrometer-core-*/META-INF/NOTICE")).toContain("Micrometer");
  expect(await read("third-party/THIRD-PARTY.txt")).toMatch(/\(.*Apache.*\).*org\.eclipse\.jetty:jetty-server/);
});

test("the API documents carry the project's version", async () => {
  for (const name of ["openapi.json", "asyncapi.json"]) {
    expect(JSON.parse(await output(["unzip", "-p", JAR, `api/${name}`])).info.version).toBe(VERSION);
  }
});

test("a checkout with Windows' settings leaves the scripts' line ends alone", async () => {
  for (const path of [".gitattributes", "scripts", "deploy"]) {
    cpSync(join(PROJECT, path), join(folder, path), { recursive: true });
  }
  const git = (...args) => output(["git", "-c", "core.autocrlf=true", ...args], { cwd: folder });
  await git("init");
  await git("add", ".");

  await git("checkout-index", "--all", "--prefix=windows/");

  for (const path of ["scripts/archive-classes", "scripts/jvm.options", "deploy/health-check"]) {
    expect(readFileSync(join(folder, "windows", path), "utf8")).not.toContain("\r");
  }
});
