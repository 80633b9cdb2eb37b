// The axis of a plot.

const STEPS = [10, 20, 50, 100, 200, 500, 1000];
const GAPS_MAX = 4;

/**
 * Round values, evenly spaced, from below the least of `values` to above the greatest.
 * @param {number[]} values
 */
export function axisTicks(values) {
  const [least, most] = [Math.min(...values) - 1, Math.max(...values) + 1];
  /** @param {number} size */
  const gaps = (size) => Math.ceil(most / size) - Math.floor(least / size);
  const step = STEPS.find((size) => gaps(size) <= GAPS_MAX) ?? STEPS[STEPS.length - 1];
  return Array.from({ length: gaps(step) + 1 }, (_, index) => (Math.floor(least / step) + index) * step);
}
