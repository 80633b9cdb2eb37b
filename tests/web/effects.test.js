// Each game's effects.json against the code that uses it. A figure that C misses stops the build.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { sourcesIn } from '../support/sources.js';

const ROOT = new URL('../../client/', import.meta.url);
const codeIn = (folder) => [...sourcesIn(folder).values()].join('\n');
const macroOf = (path) => path.join('_').replace(/[A-Z]/g, '_$&').toUpperCase();

/** The paths of the figures that `isUsed` takes neither by name nor as part of a group. */
function unused(value, path, isUsed) {
  if (isUsed(path)) return [];
  if (value.constructor !== Object) return [path.join('.')];
  return Object.entries(value).flatMap(([key, inner]) => unused(inner, [...path, key], isUsed));
}

for (const game of readdirSync(new URL('sdl/games', ROOT)).filter((name) => !name.includes('.'))) {
  const table = JSON.parse(readFileSync(new URL(`assets/${game}/effects.json`, ROOT)));
  const uses = codeIn(`client/web/games/${game}`).match(/(?<=\bEFFECTS\.)[\w.]*\w/g);

  test(`${game} has every figure that the page names`, () => {
    const find = (use) => use.split('.').reduce((value, key) => value?.[key], table);
    assert.deepEqual(uses.filter((use) => find(use) === undefined), []);
  });

  test(`both clients use every figure of ${game}`, () => {
    const macros = new Set(codeIn(`client/sdl/games/${game}`).match(/\w+/g));
    assert.deepEqual(unused(table, [], (path) => uses.includes(path.join('.'))), []);
    assert.deepEqual(unused(table, [], (path) => macros.has(macroOf([game, ...path]))), []);
  });
}
