import { isOutage } from "../core/errors.js";
import { fetchRounds } from "./api.js";
import { copyOf, isOnDevice, keepCopy } from "./device/copies.js";

/**
 * A game's finished rounds, from wherever it lives. A spare copy learns of those that it missed.
 * @param {string} code
 */
export async function finishedRounds(code) {
  if (!isOnDevice(code)) {
    try {
      const rounds = await fetchRounds(code);
      const spare = copyOf(code);
      if (spare?.kind === "spare" && rounds.length > spare.rounds.length) keepCopy(spare.state, { rounds });
      return rounds;
    } catch (error) {
      if (!isOutage(error) || !copyOf(code)) throw error;
    }
  }
  return copyOf(code)?.rounds ?? [];
}
