// How to read a sprint's score, which docs/blocks.md defines.

import { tr } from '../../core/text.js';

const BASE = 3_600_000;
const MAX_MS = 59 * 60_000;

/** @type {import('../scores.js').TimeTrial} */
export const sprint = {
  game: 'blocks',
  mode: 'sprint',
  rule: 'sprint',
  timeMs: (score) => (score >= BASE - MAX_MS && score <= BASE ? BASE - score : null),
  progress: (count) => tr('blocks:lineCount', { count }),
};
