// Places, names and figures in rows that slide as they change, a page at a time.

import { formatChange, formatNumber } from '../core/format.js';
import { tr } from '../core/text.js';
import { HOT_STREAK } from '../tournament/wording.js';
import { h, playerName, pulse, setText } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { keyedList } from './keyed.js';
import { squeeze } from './squeeze.js';

/**
 * @typedef {object} Rung
 * @property {string} playerId
 * @property {number} rank
 * @property {string} name
 * @property {string} figure
 * @property {boolean} scored Without a score, a place wins no medal.
 * @property {number} [gain] Points just won.
 * @property {number} [rise]
 * @property {number} [streak]
 * @property {boolean} [done]
 */

const ROWS = 10;
const PAGE_MS = 9000;

/** @type {(entrant: import('schema').Entrant) => Rung} */
export const rungOf = ({ playerId, rank, name, points }) => (
  { playerId, rank, name, figure: formatNumber(points), scored: points > 0 }
);

/**
 * @param {string} look
 * @param {string} label
 * @param {...import('../ui/dom.js').Child} content
 */
const mark = (look, label, ...content) => (
  h('span', { class: `rung-mark ${look}`, role: 'img', 'aria-label': label }, ...content)
);

/** @param {number} rise */
export function riseMark(rise) {
  const count = Math.abs(rise);
  const label = tr(rise > 0 ? 'tournament:rise' : 'tournament:fall', { count });
  return mark(rise > 0 ? 'rose' : 'fell', label, formatNumber(count));
}

/** @param {Rung} rung */
const marksOf = ({ gain = 0, rise = 0, streak = 0, done = false }) => h(
  'span',
  'rung-marks',
  streak >= HOT_STREAK && mark('hot', tr('tournament:streak', { count: streak }), icon('flame'), `${streak}`),
  rise !== 0 && riseMark(rise),
  gain > 0 && mark('gain', tr('tournament:gained', { count: gain }), formatChange(gain)),
  done && mark('done', tr('race:finished'), icon('check')),
);

function createRung() {
  const [place, name, figure] = [h('span'), playerName(''), h('b', 'rung-figure')];
  let marks = h('span');
  const element = h('li', 'rung', place, name, marks, figure);
  return {
    element,
    /** @param {Rung} rung */
    draw(rung) {
      place.className = rung.scored ? `place place-${rung.rank}` : 'place';
      setText(place, formatNumber(rung.rank));
      setText(name, rung.name);
      if (figure.textContent && figure.textContent !== rung.figure) pulse(figure, 1.25);
      setText(figure, rung.figure);
      const next = marksOf(rung);
      if (!next.isEqualNode(marks)) {
        marks.replaceWith(next);
        marks = next;
      }
      element.classList.toggle('leading', rung.scored && rung.rank === 1);
      element.classList.toggle('hot', (rung.streak ?? 0) >= HOT_STREAK);
    },
  };
}

/** @param {number} columnsMax */
export function createLadder(columnsMax) {
  const list = h('ol', { class: 'ladder-rows', 'aria-label': tr('race:standings') });
  const dots = h('div', { class: 'ladder-pages', 'aria-hidden': 'true' });
  const element = h('div', 'ladder', list, dots);
  const drawRungs = keyedList(list, createRung);
  const startMs = performance.now();
  /** @type {Rung[]} */
  let rungs = [];
  let shownPage = 0;

  const pageCount = () => Math.max(1, Math.ceil(rungs.length / (columnsMax * ROWS)));
  const pageNow = () => Math.floor((performance.now() - startMs) / PAGE_MS) % pageCount();

  function drawPage() {
    const pages = pageCount();
    const columns = rungs.length > ROWS ? columnsMax : 1;
    const rows = pages > 1 ? ROWS : Math.max(1, Math.ceil(rungs.length / columns));
    shownPage = pageNow();
    element.style.setProperty('--columns', String(columns));
    element.style.setProperty('--rows', String(rows));
    drawRungs(rungs.slice(shownPage * columns * rows, (shownPage + 1) * columns * rows));
    squeeze(list);
    const length = pages > 1 ? pages : 0;
    dots.replaceChildren(...Array.from({ length }, (_, page) => h('i', page === shownPage ? 'shown' : '')));
  }

  return {
    element,
    /** @param {Rung[]} all */
    draw(all) {
      rungs = all;
      drawPage();
    },
    tick() {
      if (pageNow() !== shownPage) drawPage();
    },
  };
}
