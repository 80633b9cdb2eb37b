// Shows that a game's gems were fixed before its first move.

import { h } from '../ui/dom.js';
import { recordIcon } from './icons.js';
import { seedMatches } from '../core/sha256.js';

const VERDICTS = {
  lock: [
    'Seed still secret',
    'It is revealed once nobody can still play these gems for a result. Its SHA-256 must be this commitment.',
  ],
  proved: [
    'Seed matches its commitment',
    'The server gave this commitment before the first move, and this page found it to be the seed’s SHA-256.',
  ],
  broken: [
    'Seed does not match its commitment',
    'The seed’s SHA-256 is not the commitment, so nothing shows that the gems were fixed beforehand.',
  ],
};

/**
 * One line, which opens to the figures behind it.
 * @param {{seed: string | null, commitment: string}} run
 */
export function seedProof({ seed, commitment }) {
  const verdict = !seed ? 'lock' : seedMatches(seed, commitment) ? 'proved' : 'broken';
  const [headline, reason] = VERDICTS[verdict];
  /** @type {(label: string, hex: string) => HTMLElement} */
  const figure = (label, hex) => h('p', {}, h('b', {}, label), h('code', {}, hex));
  const figures = [seed && figure('Seed', seed), figure('Commitment', commitment)];
  return h(
    'details',
    `proof proof-${verdict}`,
    h('summary', {}, recordIcon(verdict), headline),
    h('div', 'proof-body', h('p', {}, reason), ...figures),
  );
}
