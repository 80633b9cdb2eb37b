/** @type {(value: number, low?: number, high?: number) => number} */
export const clamp = (value, low = 0, high = 1) => Math.min(high, Math.max(low, value));

/**
 * How far `value` has come from `start` to `end`, held between 0 and 1.
 * @type {(value: number, start: number, end: number) => number}
 */
export const progress = (value, start, end) => clamp((value - start) / (end - start));

/** @type {(from: number, to: number, t: number) => number} */
export const mix = (from, to, t) => from + (to - from) * t;

/** @type {(t: number) => number} */
export const easeOut = (t) => 1 - (1 - t) ** 3;

/** @type {(t: number) => number} */
export const easeInOut = (t) => t * t * (3 - 2 * t);

/**
 * Passes 1 and comes back to it.
 * @type {(t: number) => number}
 */
export const overshoot = (t) => 1 + 3.2 * (t - 1) ** 3 + 2.2 * (t - 1) ** 2;

/**
 * Rises from 0 to 1 and returns to exactly 0.
 * @type {(t: number) => number}
 */
export const arch = (t) => 4 * t * (1 - t);
