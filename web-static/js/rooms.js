// The entry of the script that only a room needs. It is fetched when one is first shown.
// Naming the router here puts the rest of the page in the shared script. One file compresses better than two.
import "./screens/router.js";

export { enterRoom } from "./screens/room/room.js";
