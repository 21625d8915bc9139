import { request } from "../core/api.js";

/** The query that names a line of play, for the analysis and for a review's link alike. @param {Line} line */
export const lineQuery = ({ opener, moves, variant }) =>
  `opener=${encodeURIComponent(opener)}&moves=${moves.join()}&variant=${encodeURIComponent(variant)}`;

/** @param {Line} line @returns {Promise<Analysis>} */
export const analyse = (line) => request(`analysis?${lineQuery(line)}`);

/** No move can improve on perfect play, so any change of value is for the worse. @param {JudgedMove} move */
export const isMistake = (move) => move.after !== move.before;
