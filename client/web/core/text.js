// What the page says, from the catalogue. docs/text.md has the rules for writing it.

import entries from 'generated/text.json';

export const LANGUAGE = 'en-GB';
/** The pseudo-language puts a dot under each word of the catalogue, so that a test can find any other. */
const IS_PSEUDO = globalThis.navigator?.language === 'en-XA';
const KEY = /^\w+:\w/;
/** gettext lists a language's plural forms in this order. */
const CATEGORIES = ['zero', 'one', 'two', 'few', 'many', 'other'];

const numbers = new Intl.NumberFormat(LANGUAGE);
const plurals = new Intl.PluralRules(LANGUAGE);
const { pluralCategories } = plurals.resolvedOptions();
const categories = CATEGORIES.filter((name) => pluralCategories.some((own) => own === name));

/** @param {number} value */
export const formatNumber = (value) => numbers.format(value);

/** @param {string} words Already in the player's language, as Intl's are. */
export const marked = (words) => (IS_PSEUDO ? words.replace(/[a-z](?![a-z]|\w*\})/gi, '$&\u0323') : words);

/** @param {string} key */
export const hasText = (key) => Object.hasOwn(entries, key);

/**
 * A sentence in pieces, for one whose blanks are elements. `count` picks the plural form.
 * @template T
 * @param {string} key
 * @param {Record<string, string | number | T>} blanks
 * @returns {(string | T)[]}
 */
export function trParts(key, blanks) {
  const forms = [entries[key] ?? []].flat();
  const index = forms.length > 1 ? categories.indexOf(plurals.select(Number(blanks.count))) : 0;
  const sentence = forms[Math.min(index, forms.length - 1)];
  if (sentence === undefined) throw new Error(`The catalogue has no ${key}`);
  return marked(sentence).split(/\{(\w+)\}/).map((piece, at) => {
    const value = at % 2 ? blanks[piece] : piece;
    if (value === undefined) throw new Error(`${key} needs its ${piece}`);
    return typeof value === 'number' ? formatNumber(value) : value;
  });
}

/**
 * @param {string} key
 * @param {Record<string, string | number>} [blanks]
 */
export const tr = (key, blanks = {}) => trParts(key, blanks).join('');

/**
 * The engine's words, such as a mode's title. Those that the catalogue lacks are a level designer's own.
 * @param {string} english
 */
export const translate = (english) => (hasText(english) && !KEY.test(english) ? tr(english) : english);
