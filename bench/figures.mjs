// Computes sums, quantiles and ratios from samples.
import { randomInt } from "node:crypto";

const RESAMPLES = 2000;

/** @param {number[]} values */
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @param {number} value */
export const rounded = (value) => Number(value.toFixed(2));

/**
 * @param {number[]} samples
 * @param {number} q
 */
export function quantile(samples, q) {
  const sorted = Float64Array.from(samples).sort();
  return rounded(sorted[Math.min(sorted.length - 1, Math.floor(q * sorted.length))]);
}

/**
 * The ratio of a figure between two cases, with its 95% interval. Turns that were taken side by side are resampled
 * together, so that the machine's drift cancels.
 * @template Turn
 * @param {Turn[]} ours
 * @param {Turn[]} theirs
 * @param {(turns: Turn[]) => number} figure
 */
export function ratio(ours, theirs, figure) {
  const resampled = Array.from({ length: RESAMPLES }, () => {
    const drawn = ours.map(() => randomInt(ours.length));
    return figure(drawn.map((turn) => ours[turn])) / figure(drawn.map((turn) => theirs[turn]));
  });
  return { value: figure(ours) / figure(theirs), low: quantile(resampled, 0.025), high: quantile(resampled, 0.975) };
}

/**
 * A quantile of several sorted series taken as one. It bisects, since sorting them again for each resample is slow.
 * @param {Float64Array[]} series
 * @param {number} q
 */
export function pooledQuantile(series, q) {
  const rank = q * sum(series.map((samples) => samples.length));
  let [low, high] = [0, Math.max(...series.map((samples) => samples.at(-1) ?? 0))];
  while (high - low > 0.001) {
    const middle = (low + high) / 2;
    if (sum(series.map((samples) => countUpTo(samples, middle))) < rank) low = middle;
    else high = middle;
  }
  return high;
}

/**
 * @param {Float64Array} sorted
 * @param {number} limit
 */
function countUpTo(sorted, limit) {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
