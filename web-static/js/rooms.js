// The entry of the script that only a room needs. It is fetched when one is first shown.

// Every entry imports the whole page, so that the bundler puts what they share in one file.
import "./screens/router.js";

export { enterRoom } from "./screens/room/room.js";
