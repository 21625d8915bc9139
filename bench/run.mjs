// What every benchmark's main script needs: a way to fail, a time limit and a temporary folder.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** @param {string} why */
export function abort(why) {
  console.error(why);
  process.exit(1);
}

/** Makes a folder that is deleted when this process ends, also if a signal ends it. */
export function makeRunFolder() {
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => abort(signal));
  const folder = mkdtempSync(join(tmpdir(), "noughts-bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/**
 * Pins this process to some cores, limits its time, and gives its temporary folder.
 * @param {string} cpus
 * @param {number} limitMs
 */
export function startRun(cpus, limitMs) {
  execFileSync("taskset", ["-acp", cpus, String(process.pid)]);
  setTimeout(() => abort("timed out"), limitMs);
  return makeRunFolder();
}
