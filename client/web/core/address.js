// What the page's address asks for: a screen in its hash, a practice game in its query.

import { tr } from './text.js';

/**
 * @typedef {object} Route
 * @property {string} name Empty for home.
 * @property {string[]} args
 */

/**
 * @typedef {object} Practice
 * @property {string} [seed]
 * @property {Record<string, number | string>} [rules]
 */

/**
 * @param {string} hash Such as `#/leaderboard/week/bots`.
 * @returns {Route}
 */
export function parseRoute(hash) {
  const [name = '', ...args] = hash.replace(/^#/, '').split('/').filter(Boolean);
  return { name, args };
}

/**
 * Reads `?seed=HEX&rules=moves:3,seconds:20`, where a text is in single quotes. The server judges the rules.
 * @param {string} search
 * @returns {{practice: Practice | null, fault: string | null}}
 */
export function parsePractice(search) {
  const query = new URLSearchParams(search);
  const seed = query.get('seed')?.trim().toLowerCase();
  const rules = query.get('rules');
  if (seed === undefined && rules === null) return { practice: null, fault: null };
  if (seed !== undefined && !/^[0-9a-f]{32}$/.test(seed)) {
    return { practice: null, fault: tr('app:badSeed') };
  }
  /** @type {Map<string, number | string>} */
  const values = new Map();
  for (const pair of (rules ?? '').split(',').filter((text) => text.trim())) {
    const [, name, value] = /^\s*([a-z]+)\s*:\s*(\d{1,9}|'[^']*')\s*$/i.exec(pair) ?? [];
    if (!name) return { practice: null, fault: tr('app:badRule', { rule: pair }) };
    if (values.has(name)) return { practice: null, fault: tr('app:ruleTwice', { rule: name }) };
    values.set(name, value.startsWith("'") ? value.slice(1, -1) : Number(value));
  }
  return { practice: { ...(seed && { seed }), rules: Object.fromEntries(values) }, fault: null };
}
