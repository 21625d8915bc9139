// A game that has moved to this device leaves a copy on the server. This deletes that copy, or splits the two if both were played.
/** @import { Mark, Round } from "../../core/types.js" */
import { codeOf, isTemporary } from "../../core/errors.js";
import { keepTrying } from "../../core/retry.js";
import { deleteLobby, fetchRounds, fetchState } from "../api.js";
import { markOfMove, peoplesMarks, roundId } from "../rounds.js";
import { amendGame, savedGame, saveGame } from "../saved-games.js";
import { copyOf, isCopyStored, keepCopy, movedCodes, renameCopy } from "./copies.js";

const CODE_SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

let isRunning = false;

/**
 * @param {Round} round
 * @param {Round} other
 */
function isBefore(round, other) {
  return (round.match - other.match || round.number - other.number) < 0;
}

/**
 * Whether a person has made a move in a round that none of the known rounds has. The computer's last reply doesn't
 * count, since the server and the device may each have answered the same move.
 * @param {Round} round
 * @param {Round[]} known
 * @param {Mark[]} people
 */
function hasUnknownMove(round, known, people) {
  const last = round.moves.length - 1;
  const moves = people.includes(markOfMove(round, last)) ? round.moves : round.moves.slice(0, last);
  const holdsThem = (/** @type {Round} */ own) =>
    roundId(own) === roundId(round) && moves.every((cell, index) => own.moves[index] === cell);
  return moves.length > 0 && !known.some(holdsThem);
}

/**
 * The device's game takes a new code, and the old one goes on meaning the server's game.
 * @param {string} code
 */
function separate(code) {
  const newCode = Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => CODE_SYMBOLS[byte % 32]).join("");
  saveGame(newCode, savedGame(code));
  amendGame(code, { deviceCode: newCode });
  renameCopy(code, newCode);
}

/**
 * Deletes the server's copy, unless somebody has played on there.
 * @param {string} code
 */
async function settle(code) {
  const finished = await fetchRounds(code);
  const { round } = await fetchState(code);
  const copy = copyOf(code);
  if (copy?.kind !== "moved" || !round) return;
  const { state, rounds, movedIn } = copy;
  const known = [...rounds, state.round, movedIn ?? state.round];
  const earlier = finished.filter((each) => movedIn && isBefore(each, movedIn));
  const since = [...finished.slice(earlier.length), round];
  if (since.some((each) => hasUnknownMove(each, known, peoplesMarks(state)))) return separate(code);
  // The device may have missed rounds that were played before the game moved.
  keepCopy(state, { rounds: [...earlier, ...rounds.filter((each) => !movedIn || !isBefore(each, movedIn))] });
  await deleteLobby(code, savedGame(code).key ?? "");
}

/** @returns {string | undefined} */
function nextCode() {
  // Without storage the server's copy is all that outlives this tab.
  return movedCodes().find(isCopyStored);
}

async function settleAll() {
  for (let code = nextCode(); code; code = nextCode()) {
    // After a final refusal, such as for a copy that has expired, there is nothing left to do.
    await settle(code).catch((error) => {
      if (isTemporary(codeOf(error))) throw error;
    });
    const copy = copyOf(code);
    if (copy?.kind === "moved") keepCopy(copy.state, { kind: "native" });
  }
}

/** Goes on until the server has been reached. Harmless to repeat. */
export async function settleServerCopies() {
  if (isRunning) return;
  isRunning = true;
  await keepTrying(settleAll, () => true);
  isRunning = false;
}
