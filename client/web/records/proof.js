// Shows that a game's gems were fixed before its first move.

import { tr } from '../core/text.js';
import { h } from '../ui/dom.js';
import { seedMatches } from '../core/sha256.js';
import { icon } from '../ui/icons.js';

const ICONS = { secret: 'lock', good: 'proved', broken: 'broken' };

/** @typedef {import('../ui/dom.js').Child} Child */
/** @typedef {{seed: string | null, commitment: string}} Proved */

/** @param {Proved} run */
function proofOf({ seed, commitment }) {
  const verdict = !seed ? 'secret' : seedMatches(seed, commitment) ? 'good' : 'broken';
  /** @type {(label: string, hex: string) => HTMLElement} */
  const figure = (label, hex) => h('p', {}, h('b', {}, label), h('code', {}, hex));
  const figures = [seed && figure(tr('records:seed'), seed), figure(tr('records:commitment'), commitment)];
  const lines = [h('p', {}, tr(`records:proofWhy.${verdict}`)), ...figures];
  return { mark: ICONS[verdict], headline: tr(`records:proof.${verdict}`), lines };
}

/** @type {(look: string, summary: Child[], lines: Child[]) => HTMLElement} */
const fold = (look, summary, lines) => (
  h('details', `proof ${look}`, h('summary', {}, ...summary), h('div', 'proof-body', ...lines))
);

/**
 * One line, which opens to the figures behind it.
 * @param {Proved} run
 */
export function seedProof(run) {
  const { mark, headline, lines } = proofOf(run);
  return fold(`proof-${mark}`, [icon(mark), headline], lines);
}

/**
 * A result's fold, with the proof and what was given back for lag. A broken proof shows while it is shut.
 * @param {Proved} run
 * @param {...(string | false | null)} lagLines
 */
export function fairPlay(run, ...lagLines) {
  const { mark, headline, lines } = proofOf(run);
  const lag = lagLines.map((line) => line && h('p', {}, line));
  if (mark === ICONS.broken) return fold('proof-broken', [icon(mark), headline], [...lines, ...lag]);
  const verdict = h('p', `proof-verdict proof-${mark}`, headline);
  return fold('', [icon(mark), tr('play:fairPlay')], [verdict, ...lag, ...lines]);
}
