// The entry of the script that a newcomer's first game doesn't need: the home page's lists and the search for a
// stranger. It is fetched after the first move, or when one of them is shown.

// Every entry imports the whole page, so that the bundler puts what they share in one file.
import "./screens/router.js";

export { createHistory } from "./parts/history/history.js";
export { showSeeking } from "./screens/stranger/seeking.js";
