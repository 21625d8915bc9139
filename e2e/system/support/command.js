import { fastStartFlags, JAR } from "../../support/server.js";
import { run } from "./machine.js";
import { expect } from "./test.js";

const LOOPBACK = { NOUGHTS_HOST: "127.0.0.1", NOUGHTS_PORT: "0" };

/** Runs the jar where it is expected to end by itself. */
export function runJar(args, { jar = JAR, jvm = [], through = [], env, cwd } = {}) {
  return run([...through, "java", ...fastStartFlags(jar), ...jvm, "-jar", jar, ...args], {
    cwd,
    env: { ...LOOPBACK, ...env },
  });
}

export function expectOneLine({ status, out, err }, ...words) {
  expect(err).toMatch(/^noughts: [^\n]+\n$/);
  for (const word of words) expect(err).toContain(word);
  expect(out).toBe("");
  expect([1, 2]).toContain(status);
}
