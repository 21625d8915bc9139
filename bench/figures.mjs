// Samples into figures.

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
