// A move's grade, which an icon and a word tell as well as its colour.

import TERMS from '../../assets/review.json';
import { tr } from '../core/text.js';
import { setVariables } from '../games/dom.js';
import { h } from '../ui/dom.js';
import { icon } from '../ui/icons.js';

/** @param {string} grade */
export const lookOf = (grade) => TERMS.grades.find(({ name }) => name === grade) ?? TERMS.grades[0];

/**
 * @param {string} grade
 * @param {string} [text] In place of its name.
 */
export function gradeChip(grade, text = tr(`review:grade.${grade}`)) {
  const look = lookOf(grade);
  const chip = h('span', { class: 'grade', 'data-grade': grade }, icon(look.icon), h('span', {}, text));
  return setVariables(chip, { tint: look.tint });
}

/** @param {{grade: string}[]} turns */
export function gradeCounts(turns) {
  return h('ul', 'grade-counts', ...TERMS.grades.map(({ name }) => {
    const [grade, count] = [tr(`review:grade.${name}`), turns.filter((turn) => turn.grade === name).length];
    const chip = gradeChip(name);
    chip.append(h('b', {}, String(count)));
    chip.ariaHidden = 'true';
    const words = h('span', 'unseen', tr('review:gradeCount', { grade, count }));
    return h('li', count > 0 ? '' : 'none', chip, words);
  }));
}

/** What the two outlines on a board mean. */
export const swapKey = () => h(
  'p',
  { class: 'review-key', 'aria-hidden': 'true' },
  h('span', 'key-played', tr('review:played')),
  h('span', 'key-better', tr('review:better')),
);
