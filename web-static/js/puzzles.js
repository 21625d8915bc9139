// The entry of the script that only the puzzles need. It is fetched when they are first shown.

// Every entry imports the whole page, so that the bundler puts what they share in one file.
import "./screens/router.js";

export { PuzzleSet } from "./model/puzzles/puzzle-set.js";
export { createPuzzles } from "./screens/puzzles/puzzles.js";
