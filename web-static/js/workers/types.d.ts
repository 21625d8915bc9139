/** What TeaVM makes of the server's `Exports`. The page's `model/engine.js` says what each takes and gives. */
declare module "compiled-engine" {
  type Answer = (first: object, second: object) => object;
  export const open: Answer, apply: Answer, proceed: Answer, resume: Answer;
  export const analyse: Answer, hint: Answer, estimate: Answer;
  export const puzzles: Answer, playPuzzle: Answer;
}

/** The server's `ServiceWorker` writes this ahead of the service worker's code. */
declare const EDITION: {
  /** If not, the host has turned the service worker off, and it only removes itself. */
  isWanted: boolean;
  name: string;
  /** The folder of this build's files. */
  assets: string;
  hashes: Record<string, string>;
};
