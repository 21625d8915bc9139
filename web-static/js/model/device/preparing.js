// Fetches what play without a connection needs, but never while somebody is on their way to a first move.
import { keepPage } from "../../core/kept-page.js";
import { after } from "../../core/lifetime.js";
import { engine } from "../engine.js";

const LINGERING_MS = 3000;

/** Harmless to repeat, and tries again what failed. The engine comes first, since an open tab needs only that. */
export function prepareForNoSignal() {
  engine.start().then(keepPage, () => {});
}

/**
 * For a visit that may never come to a move.
 * @param {AbortSignal} signal aborts when the visitor goes on
 */
export function prepareSoon(signal) {
  after(LINGERING_MS, prepareForNoSignal, signal);
}
