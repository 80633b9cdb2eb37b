// Writes the protocol's types from schema/, for the page's JSDoc: `import('schema').RoomMessage`.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { compile } from 'json-schema-to-typescript';

const SUFFIXES = { common: '', messages: 'Message', bodies: 'Body' };
const UNREAD = ['openapi', 'requests', 'levels'];
/** Outside a game's own view, the page knows only what every game has. */
const GAME_STATE = { tsType: "import('../../client/web/games/view.js').GameState" };
const ANY_GAME = {
  Rules: { tsType: 'Record<string, any>' }, Step: { tsType: 'any' }, State: GAME_STATE, SeenState: GAME_STATE,
};

const capital = (name) => name.replace(/(?:^|_)(.)/g, (_, letter) => letter.toUpperCase());
const typeOf = (value) => (value === null ? 'null' : typeof value);

function titleOf(file, name = '') {
  return file in SUFFIXES ? capital(name) + SUFFIXES[file] : capital(file) + capital(name);
}

/** The compiler drops whatever stands beside a `$ref` or an `allOf`, so that becomes a part of its own. */
function withBases({ $ref, allOf, ...schema }) {
  const bases = $ref ? [{ $ref }] : allOf;
  // An empty part would make the type, and so the union of all, `unknown`.
  return bases ? { allOf: Object.keys(schema).length > 0 ? [...bases, schema] : bases } : schema;
}

/** Gives each definition of a file by its title, with references to the others by theirs. */
function definitionsIn(file) {
  const whole = JSON.parse(readFileSync(`schema/${file}.json`, 'utf8'), (key, value) => {
    // An enum may grow.
    if (value?.enum) return { type: [...new Set(value.enum.map(typeOf))] };
    if (key === 'items' && value.allOf && value.properties) return withBases(value);
    if (key !== '$ref') return value;
    const [path, name] = value.split('#/$defs/');
    return `#/$defs/${titleOf(path.replace('.json', '') || file, name)}`;
  });
  const { $defs = {}, ...root } = whole;
  // A union of all messages is of no use, but a replay or a review is a type itself.
  const named = [...(root.required && !(file in SUFFIXES) ? [['', root]] : []), ...Object.entries($defs)];
  return named.map(([name, schema]) => {
    const title = titleOf(file, name);
    return [title, { ...withBases(schema), title }];
  });
}

const files = readdirSync('schema').flatMap((name) => name.match(/^(\w+)\.json$/)?.[1] ?? []);
const $defs = Object.fromEntries(files.filter((file) => !UNREAD.includes(file)).flatMap(definitionsIn));
Object.assign($defs, ANY_GAME);
const anyOf = Object.keys($defs).map((title) => ({ $ref: `#/$defs/${title}` }));
const options = { additionalProperties: false, ignoreMinAndMaxItems: true, bannerComment: '' };
mkdirSync('tests/generated', { recursive: true });
writeFileSync('tests/generated/schema.d.ts', await compile({ anyOf, $defs }, 'Anything', options));
