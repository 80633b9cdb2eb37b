// Small tests of a value's shape.

/** @typedef {(value: any) => boolean} Shape */

const WORD_LENGTH_MAX = 64;

/** @type {(least: number, most: number) => Shape} */
export const between = (least, most) => (value) => Number.isInteger(value) && value >= least && value <= most;

/** @type {Shape} */
export const flag = (value) => typeof value === 'boolean';

/** @type {Shape} An identifier or a code. Tables are indexed by these, so `constructor` is none. */
export const word = (value) => (
  typeof value === 'string' && value !== '' && value.length <= WORD_LENGTH_MAX && !(value in Object.prototype)
);

/** @type {(item: Shape, most: number, least?: number) => Shape} */
export const list = (item, most, least = 0) => (value) => (
  Array.isArray(value) && value.length >= least && value.length <= most && value.every((one) => item(one))
);

/** @type {(value: unknown, levels: number) => boolean} */
export const nestsWithin = (value, levels) => (
  typeof value !== 'object' || value === null
  || (levels > 0 && Object.values(value).every((inner) => nestsWithin(inner, levels - 1)))
);
