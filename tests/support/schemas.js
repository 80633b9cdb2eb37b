// The files in schema/, for holding traffic against them.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv/dist/2020.js';
import { ROOT } from './programs.js';

const FOLDER = join(ROOT, 'schema');
const parsed = (name) => [name, JSON.parse(readFileSync(join(FOLDER, name), 'utf8'))];

export const { 'openapi.json': OPENAPI, ...SCHEMAS } = Object.fromEntries(
  readdirSync(FOLDER).filter((name) => name.endsWith('.json')).map(parsed),
);

/** A reviver for JSON.parse, after which no value may hold a field that its schema does not name. */
function closing(key, value) {
  const close = (schema) => ({ ...schema, unevaluatedProperties: false });
  if (key === 'items') return close(value);
  if (key !== 'properties') return value;
  return Object.fromEntries(Object.entries(value).map(([name, schema]) => [name, close(schema)]));
}

/** Gives a function that says what is wrong with a value by the schema at a reference; '' if nothing is. */
function checker({ closed }) {
  const ajv = new Ajv({ strictTypes: !closed, allowUnionTypes: true, code: { optimize: false } });
  for (const [name, schema] of Object.entries(SCHEMAS)) {
    ajv.addSchema(closed ? JSON.parse(JSON.stringify(schema), closing) : schema, name);
  }
  const compiled = {};
  return ($ref, value) => {
    compiled[$ref] ??= ajv.compile(closed ? { $ref, unevaluatedProperties: false } : { $ref });
    return compiled[$ref](value) ? '' : JSON.stringify(compiled[$ref].errors);
  };
}

export const faultIn = checker({ closed: false });
export const closedFaultIn = checker({ closed: true });

export function assertExact(ref, value) {
  const fault = faultIn(ref, value) || closedFaultIn(ref, value);
  assert.equal(fault, '', `${ref} refuses ${JSON.stringify(value)}: ${fault}`);
}
