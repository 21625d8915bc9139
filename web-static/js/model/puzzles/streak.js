// The streak is worked out from the days that were solved, and is never stored. So no clock can reset it or count a
// day twice.
/** @import { LocalDay } from "./types.js" */

const FIRST_YEAR = 2026;
const DAY_MS = 86_400_000;
const DAY_MINUTES = 1440;
const SUMMER_TIME_MINUTES = 60;

/** @returns {LocalDay} */
export function today() {
  const now = new Date();
  const day = (Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) - Date.UTC(FIRST_YEAR, 0)) / DAY_MS;
  return { day, offset: -now.getTimezoneOffset() };
}

/**
 * In milliseconds since 1970.
 * @param {number} day
 */
export function noonOf(day) {
  return new Date(FIRST_YEAR, 0, 1 + day, 12).getTime();
}

/**
 * How many dates a journey between these time zones may have cut short or skipped.
 * @param {LocalDay} from
 * @param {LocalDay} to
 */
function daysLostToTravel(from, to) {
  const minutes = to.offset - from.offset;
  return minutes > SUMMER_TIME_MINUTES ? Math.ceil(minutes / DAY_MINUTES) : 0;
}

/**
 * The number of days in a row that were solved, up to today or yesterday.
 * @param {LocalDay[]} solved in the order in which they were solved, with no day twice
 * @param {LocalDay} now
 */
export function streakOf(solved, now) {
  const latestFirst = solved
    .map((each, order) => ({ ...each, order }))
    // A day in the future was solved by a wrong clock, unless the player has since flown to where it is earlier.
    .filter((each) => each.day <= now.day + daysLostToTravel(now, each))
    .sort((a, b) => b.day - a.day);
  let streak = 0;
  let later = { ...now, order: solved.length };
  for (const earlier of latestFirst) {
    const missed = Math.max(0, later.day - earlier.day - 1 - daysLostToTravel(earlier, later));
    // Whatever was solved between these two has a wrong clock's date, and makes up for a day that looks missed.
    const misdated = Math.max(0, later.order - earlier.order - 1);
    if (missed > misdated) break;
    streak += 1 + missed;
    later = earlier;
  }
  return streak;
}
