// The standings, drawn.

import { formatNumber, tr } from '../core/text.js';
import { h, playerName, setText } from '../ui/dom.js';

/** @typedef {import('./sources.js').Standings} Standings */

/** @param {Standings['rows'][number]} row */
const rowOf = ({ rank, name, figure, note }) => h(
  'tr',
  {},
  h('td', 'rank', rank !== null && h('span', `place place-${rank}`, formatNumber(rank))),
  h('th', { scope: 'row' }, playerName(name)),
  h('td', 'figure', note ? h('small', {}, note, ' ') : null, h('b', {}, figure)),
);

export class StandingsView {
  /** @param {string} clubId */
  constructor(clubId) {
    this.title = h('bdi');
    this.about = h('p');
    this.head = h('tr');
    this.body = h('tbody');
    this.table = h('table', { hidden: '' }, h('thead', {}, this.head), this.body);
    this.words = h('p', { class: 'words', role: 'status' }, tr('common:loading'));
    this.count = h('span', 'count');
    this.drawn = '';
    const home = { href: `./#/club/${encodeURIComponent(clubId)}`, target: '_blank', rel: 'noopener' };
    const region = { class: 'rows', role: 'region', 'aria-label': tr('race:standings'), tabindex: '0' };
    this.element = h(
      'main',
      {},
      h('header', {}, h('h1', {}, this.title), this.about),
      h('div', region, this.table, this.words),
      h('footer', {}, this.count, h('a', home, tr('framed:open'))),
    );
  }

  /** @param {Standings} standings What has not changed is left alone, for whoever is reading it. */
  show(standings) {
    const { club, about, figure, rows, count, empty } = standings;
    const text = JSON.stringify(standings);
    this.count.classList.remove('stale');
    setText(this.count, count);
    if (text === this.drawn) return;
    this.drawn = text;
    document.title = tr('club:frameTitle', { name: club });
    setText(this.title, club);
    this.about.replaceChildren(...about.flatMap((label, at) => [at ? ' · ' : '', h('bdi', {}, label)]));
    const headings = [tr('common:rank'), tr('common:player'), figure];
    this.head.replaceChildren(...headings.map((heading) => h('th', { scope: 'col' }, heading)));
    this.body.replaceChildren(...rows.map(rowOf));
    this.table.hidden = rows.length === 0;
    setText(this.words, rows.length ? '' : empty);
  }

  /** The server can't be had just now. What was shown stays. */
  showStale() {
    this.count.classList.add('stale');
    if (this.drawn) setText(this.count, tr('records:outOfDate'));
    else setText(this.words, tr('records:boardAway'));
  }

  /** @param {string} words Why there is nothing to show. */
  showFault(words) {
    this.drawn = '';
    this.table.hidden = true;
    for (const part of [this.title, this.about, this.count]) part.replaceChildren();
    setText(this.words, words);
  }
}
