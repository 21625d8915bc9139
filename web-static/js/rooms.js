// The entry of the script that only a room needs. It is fetched when one is first shown.
export { enterRoom } from "./screens/room/room.js";
