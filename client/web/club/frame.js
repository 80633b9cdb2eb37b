// The snippet that frames a club's standings in another site.

import { tr } from '../core/text.js';
import { GAMES, gameTitle, modesOf } from '../games/catalog.js';
import { dotted } from '../records/links.js';
import { copyText } from '../ui/clipboard.js';
import { button } from '../ui/controls.js';
import { h, setText } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { labelled } from './season-form.js';

/** @type {(label: string, query: Record<string, string>) => HTMLOptionElement} */
const option = (label, query) => new Option(label, String(new URLSearchParams(query)));

/** @param {string} game */
function boardsOf(game) {
  const ranked = modesOf(game).filter(({ duel, mode }) => !duel && mode !== 'campaign');
  const periodsOf = (/** @type {string} */ mode) => (mode === 'daily' ? ['day'] : ['month', 'all']);
  const boards = ranked.flatMap(({ mode, title }) => periodsOf(mode).map((period) => (
    option(dotted([title, tr(`records:period.${period}`)]), { game, mode, period })
  )));
  const ladder = option(tr('records:ratings'), { game, mode: 'ratings' });
  return h('optgroup', { label: gameTitle(game) }, ...boards, ladder);
}

/** @param {import('../app/app.js').App} app */
export function createFrame({ notices }) {
  const shows = h('select');
  const looks = [option(tr('club:look.dark'), {}), option(tr('club:look.light'), { theme: 'light' })];
  const look = h('select', {}, ...looks);
  const snippet = h('pre', 'code club-snippet');
  const preview = h('a', { class: 'button', target: '_blank' }, icon('eye'), tr('club:preview'));
  const copy = button('', 'copy', tr('common:copy'), async () => {
    notices.toast(tr((await copyText(snippet)) ? 'club:snippetCopied' : 'club:snippetSelected'));
  });
  const element = h(
    'section',
    'club-part organise',
    h('h2', {}, tr('club:frame')),
    h('p', 'hint', tr('club:frameWhy')),
    h('div', 'organise-row', labelled(tr('club:frameShows'), shows), labelled(tr('club:frameLook'), look)),
    snippet,
    h('div', 'hall-buttons', copy, preview),
  );
  let club = { id: '', name: '' };
  let listed = '';

  function write() {
    const query = [`club=${club.id}`, shows.value, look.value].filter(Boolean).join('&');
    const src = new URL(`standings?${query}`, location.href).href;
    const title = tr('club:frameTitle', { name: club.name });
    preview.href = src;
    // The browser escapes the name. An element that is in no page loads nothing.
    setText(snippet, h('iframe', { src, title, width: '100%', height: '520', frameborder: '0' }).outerHTML);
  }

  /** @param {import('./club.js').Facts} facts */
  function draw({ id, name, seasons }) {
    club = { id, name };
    const wanted = JSON.stringify([id, seasons]);
    if (wanted !== listed) {
      const named = seasons.map((season) => option(season.name, { season: season.seasonId }));
      const boards = Object.keys(GAMES).map(boardsOf);
      shows.replaceChildren(option(tr('club:currentSeason'), {}), ...named, ...boards);
    }
    listed = wanted;
    write();
  }

  element.addEventListener('change', write);
  return { element, draw };
}
