// A club's tournaments.

import { tr } from '../core/text.js';
import { redraw } from '../race/parts.js';
import { tournamentRow } from '../tournament/list-row.js';
import { button } from '../ui/controls.js';
import { h } from '../ui/dom.js';

/** @type {import('./club.js').MakeSection} */
export function createTournaments(app, club) {
  const list = h('ul', 'live-list');
  const organise = button('gold', 'trophy', tr('tournament:organise'), () => (
    app.router.go('organise', club.id)
  ));
  const footer = h('footer', 'record-actions club-footer', organise);
  return {
    element: h('div', 'club-section', h('div', 'club-scroll', list), footer),
    show({ tournaments }) {
      const rows = tournaments.map((one) => tournamentRow(app, one));
      redraw(list, rows.length > 0 ? rows : [h('li', 'open', tr('club:noTournaments'))]);
      footer.hidden = !club.isAdmin;
    },
  };
}
