// Small tests of a value's shape, from which those of whole messages are built.

/** @typedef {(value: any) => boolean} Shape */

const WORD_LENGTH_MAX = 64;
const TEXT_LENGTH_MAX = 4096;

/** @type {(least: number, most: number) => Shape} */
export const between = (least, most) => (value) => Number.isInteger(value) && value >= least && value <= most;

export const count = between(0, Number.MAX_SAFE_INTEGER);

/** @type {Shape} */
export const flag = (value) => typeof value === 'boolean';

/** @type {Shape} What people read. */
export const text = (value) => typeof value === 'string' && value.length <= TEXT_LENGTH_MAX;

/** @type {Shape} An identifier or a code. Tables are indexed by these, so `constructor` is none. */
export const word = (value) => (
  typeof value === 'string' && value !== '' && value.length <= WORD_LENGTH_MAX && !(value in Object.prototype)
);

/** @type {(pattern: RegExp) => Shape} */
export const matching = (pattern) => (value) => typeof value === 'string' && pattern.test(value);

/** @type {Shape} */
export const date = (value) => matching(/^\d{4}-\d\d-\d\d/)(value) && !Number.isNaN(Date.parse(value));

/** @type {(shape: Shape) => Shape} */
export const optional = (shape) => (value) => value === undefined || value === null || shape(value);

/** @type {(...shapes: Shape[]) => Shape} Each may rely on those before it. */
export const all = (...shapes) => (value) => shapes.every((shape) => shape(value));

/** @type {(item: Shape, most: number, least?: number) => Shape} */
export const list = (item, most, least = 0) => (value) => (
  Array.isArray(value) && value.length >= least && value.length <= most && value.every((one) => item(one))
);

/** @type {Shape} */
const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/** @type {(fields: Record<string, Shape>) => Shape} Other fields may be anything. */
export const object = (fields) => (value) => (
  isObject(value) && Object.entries(fields).every(([name, shape]) => shape(value[name]))
);

/** @type {(key: Shape, item: Shape) => Shape} */
export const table = (key, item) => (value) => (
  isObject(value) && Object.entries(value).every(([name, one]) => key(name) && item(one))
);

/** @type {(value: unknown, levels: number) => boolean} */
export const nestsWithin = (value, levels) => (
  typeof value !== 'object' || value === null
  || (levels > 0 && Object.values(value).every((inner) => nestsWithin(inner, levels - 1)))
);
