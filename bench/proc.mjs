// Reads a process's figures from /proc.
import { readFileSync } from "node:fs";
import { sum } from "./figures.mjs";

const MICROS_PER_TICK = 10_000; // /proc counts in USER_HZ, which is 100

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");

/** @param {number} pid */
export const rssMb = (pid) => Number(/VmRSS:\s+(\d+)/.exec(read(`/proc/${pid}/status`))?.[1]) / 1024;

/**
 * The CPU time of a process and all that it has started. Only the sum of user and system time is trustworthy: the
 * split is sampled on the tick, and aliases with an even load.
 * @param {number} pid
 * @returns {number}
 */
export function cpuMicros(pid) {
  try {
    const afterName = read(`/proc/${pid}/stat`).replace(/^.*\) /, "");
    const ticks = sum(afterName.split(" ").slice(11, 15).map(Number));
    const children = read(`/proc/${pid}/task/${pid}/children`).split(" ").filter(Boolean).map(Number);
    return ticks * MICROS_PER_TICK + sum(children.map(cpuMicros));
  } catch {
    return 0; // It has just ended, and its parent's figure takes it in.
  }
}

/** For how long the host has kept this virtual machine's cores waiting. */
export const stolenMicros = () => Number(read("/proc/stat").split(/\s+/)[8]) * MICROS_PER_TICK;
