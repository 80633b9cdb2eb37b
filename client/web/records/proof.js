// Shows that a game's gems were fixed before its first move.

import { tr } from '../core/text.js';
import { h } from '../ui/dom.js';
import { seedMatches } from '../core/sha256.js';
import { icon } from '../ui/icons.js';

const ICONS = { secret: 'lock', good: 'proved', broken: 'broken' };

/**
 * One line, which opens to the figures behind it.
 * @param {{seed: string | null, commitment: string}} run
 */
export function seedProof({ seed, commitment }) {
  const verdict = !seed ? 'secret' : seedMatches(seed, commitment) ? 'good' : 'broken';
  /** @type {(label: string, hex: string) => HTMLElement} */
  const figure = (label, hex) => h('p', {}, h('b', {}, label), h('code', {}, hex));
  const figures = [seed && figure(tr('records:seed'), seed), figure(tr('records:commitment'), commitment)];
  return h(
    'details',
    `proof proof-${ICONS[verdict]}`,
    h('summary', {}, icon(ICONS[verdict]), tr(`records:proof.${verdict}`)),
    h('div', 'proof-body', h('p', {}, tr(`records:proofWhy.${verdict}`)), ...figures),
  );
}
