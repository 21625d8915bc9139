// The streak's arithmetic. Days are numbered, and a time zone is its minutes ahead of UTC.
import { expect, test } from "@playwright/test";
import { streakOf } from "../../web-static/js/model/puzzles/streak.js";

const [SAMOA_US, LOS_ANGELES, LONDON, LONDON_SUMMER, SYDNEY, KIRITIMATI] = [-660, -480, 0, 60, 660, 840];
const at = (offset, ...days) => days.map((day) => ({ day, offset }));
const home = (...days) => at(LONDON, ...days);

for (const [what, solved, [now], streak] of [
  ["nothing solved", [], home(5), 0],
  ["today is still open", home(3, 4), home(5), 2],
  ["today is solved", home(3, 4, 5), home(5), 3],
  ["a missed day ends it", home(2, 3), home(5), 0],
  ["it starts again after a missed day", home(2, 3, 5), home(5), 1],
  ["summer time begins", [...home(3), ...at(LONDON_SUMMER, 4)], at(LONDON_SUMMER, 5), 2],
  ["summer time excuses no missed day", home(3), at(LONDON_SUMMER, 5), 0],
  ["the date line skips a day", at(LOS_ANGELES, 2, 3), at(SYDNEY, 5), 2],
  ["the skipped day isn't counted", [...at(LOS_ANGELES, 2, 3), ...at(SYDNEY, 5, 6)], at(SYDNEY, 6), 4],
  ["a flight excuses only that day", at(LOS_ANGELES, 2, 3), at(SYDNEY, 6), 0],
  ["25 hours skip two days", at(SAMOA_US, 3), at(KIRITIMATI, 6), 1],
  ["the date line brings yesterday back", at(SYDNEY, 3, 4, 5), at(LOS_ANGELES, 4), 3],
  ["a flight west excuses no missed day", at(SYDNEY, 3), at(LOS_ANGELES, 5), 0],
  ["a day from a clock that ran ahead isn't counted early", home(3, 4, 6), home(4), 2],
  ["a clock was years ahead for an hour", home(3, 4, 900, 5), home(5), 3],
  ["a clock was years behind for two days", home(3, 4, -9000, -8999), home(7), 4],
  ["and the streak goes on from there", home(3, 4, -9000, -8999, 7, 8), home(8), 6],
  ["a wrong clock excuses no more days than were solved", home(3, 4, 900), home(7), 0],
]) {
  test(`${what}: ${streak}`, () => expect(streakOf(solved, now)).toBe(streak));
}
