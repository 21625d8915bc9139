import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "@playwright/test";

/** Gives the path of the first of these programs. Without any, the test is skipped, or fails in CI. */
export function needProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const path = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (path) return path;
  const complaint = `${names[0]} is not installed. scripts/test installs it.`;
  test.skip(process.env.CI !== "true", complaint);
  throw new Error(complaint);
}

/** An environment in which a program keeps its settings, caches and temporary files in one folder. */
export function environmentIn(folder) {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("XDG_"));
  return { ...Object.fromEntries(inherited), HOME: folder, TMPDIR: folder };
}
