// Fetches what play without a connection needs, but never while somebody is on their way to a first move.
import { loadReading } from "../../core/i18n.js";
import { keepPage } from "../../core/kept-page.js";
import { after, onHidden } from "../../core/lifetime.js";
import { engine } from "../engine.js";
import { extraFiles, gameFiles, reviewFiles } from "../game-files.js";
import { puzzleFiles } from "../puzzles/progress.js";

const LINGERING_MS = 1500;

/** Harmless to repeat, and tries again what failed. What an open tab needs comes first. */
export function prepareForNoSignal() {
  const bundles = [reviewFiles, gameFiles, puzzleFiles, extraFiles].map((bundle) => bundle.load());
  Promise.all([engine.start(), loadReading(), ...bundles]).then(keepPage, () => {});
}

/**
 * For a visit that may never come to a move.
 * @param {AbortSignal} signal aborts when the visitor goes on
 */
export function prepareSoon(signal) {
  after(LINGERING_MS, prepareForNoSignal, signal);
}

/** The service worker fetches for itself, so a visit that ends early still leaves the page for the next one. */
export function prepareOnLeaving() {
  onHidden(keepPage);
}
