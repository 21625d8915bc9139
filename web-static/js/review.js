// The entry of the script that steps through a round. It is fetched after the first move, or when a review is opened.

// Every entry imports the whole page, so that the bundler puts what they share in one file.
import "./screens/router.js";

export { createRoundChooser, fetchStepper } from "./screens/review/steppers.js";
