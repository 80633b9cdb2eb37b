// Reads a JSON Schema as a client should, which may meet a later or an earlier server: an enum of words may
// have grown, and a field may be absent if it can be null or false, or has a default.

import { word } from '../core/shapes.js';

/** @typedef {Record<string, any>} Schema */
/** @typedef {(reference: string, value: unknown) => boolean} Follow Whether it fits what a `$ref` names. */

// The page makes an element for each item, so nothing may be endless.
const USUAL_LIMITS = { maxLength: 4096, maxItems: 20_000 };

/** @type {Record<string, (value: any) => boolean>} */
const TYPES = {
  null: (value) => value === null,
  boolean: (value) => typeof value === 'boolean',
  integer: Number.isSafeInteger,
  string: (value) => typeof value === 'string',
  array: Array.isArray,
  object: (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
};

/** @type {Map<string, RegExp>} */
const patterns = new Map();

/** @type {(pattern: string, text: string) => boolean} */
function matches(pattern, text) {
  if (!patterns.has(pattern)) patterns.set(pattern, new RegExp(pattern, 'u'));
  return /** @type {RegExp} */ (patterns.get(pattern)).test(text);
}

/** @type {(schema: Schema, text: string) => boolean} */
const textFits = ({ minLength = 0, maxLength = USUAL_LIMITS.maxLength, pattern }, text) => (
  text.length >= minLength && text.length <= maxLength && (!pattern || matches(pattern, text))
);

/** @type {(schema: Schema, list: unknown[], follow: Follow) => boolean} */
function listFits({ minItems = 0, maxItems = USUAL_LIMITS.maxItems, prefixItems, items }, list, follow) {
  return list.length >= minItems && list.length <= maxItems
    && list.every((item, index) => conforms(prefixItems?.[index] ?? items ?? {}, item, follow));
}

/** @type {(field: Schema | undefined, follow: Follow) => boolean} */
const mayBeAbsent = (field, follow) => field !== undefined && (
  'default' in field || conforms(field, null, follow) || conforms(field, false, follow)
);

/** @type {(schema: Schema, object: Record<string, unknown>, follow: Follow) => boolean} */
function objectFits(schema, object, follow) {
  const { properties = {}, required = [], dependentRequired = {} } = schema;
  const { propertyNames, additionalProperties = {} } = schema;
  /** @param {string} name */
  const has = (name) => object[name] !== undefined;
  const needed = [required, ...Object.keys(dependentRequired).filter(has).map((by) => dependentRequired[by])];
  return needed.flat().every((name) => has(name) || mayBeAbsent(properties[name], follow))
    && Object.keys(properties).every((name) => !has(name) || conforms(properties[name], object[name], follow))
    && (!propertyNames || Object.entries(object).every(([name, value]) => (
      conforms(propertyNames, name, follow) && conforms(additionalProperties, value, follow)
    )));
}

/** @type {(schema: Schema, value: any, follow: Follow) => boolean} */
export function conforms(schema, value, follow) {
  const { $ref, type, enum: known, allOf, anyOf, minimum = -Infinity, maximum = Infinity } = schema;
  /** @param {Schema} part */
  const fitsPart = (part) => conforms(part, value, follow);
  if (type && ![type].flat().some((name) => TYPES[name](value))) return false;
  if ('const' in schema && value !== schema.const) return false;
  if (known && !known.includes(value) && !(word(known[0]) && word(value))) return false;
  if (($ref && !follow($ref, value)) || allOf?.every(fitsPart) === false || anyOf?.some(fitsPart) === false) {
    return false;
  }
  if (typeof value === 'number') return value >= minimum && value <= maximum;
  if (typeof value === 'string') return textFits(schema, value);
  if (Array.isArray(value)) return listFits(schema, value, follow);
  return !TYPES.object(value) || objectFits(schema, value, follow);
}
