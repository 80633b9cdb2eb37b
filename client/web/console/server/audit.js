// The audit log, newest first: `#/audit/PLAYER/BEFORE`, where the player may be `all`.

import { h } from '../../ui/dom.js';
import { deedTable } from '../deeds.js';
import { card, linkButton, patch } from '../kit.js';

const PAGE_LINES = 50;

/** @param {import('../visit.js').Visit} visit */
export function createAudit(visit) {
  const [whose = 'all', before] = visit.args;
  const lines = h('div');
  const pager = h('nav', { class: 'acts', 'aria-label': 'Pages' });
  if (whose !== 'all') visit.tools.append(linkButton('Show everyone’s', '#/audit'));
  const fields = { playerId: whose === 'all' ? null : whose, before: Number(before) || null };
  visit.load('audit', () => fields, ({ deeds }) => {
    const shown = deeds.slice(0, PAGE_LINES);
    patch(lines, deedTable(shown, before ? 'There is nothing older.' : 'Nobody has done anything yet.'));
    patch(
      pager,
      Boolean(before) && linkButton('Newest', `#/audit/${whose}`),
      deeds.length > PAGE_LINES && linkButton('Older', `#/audit/${whose}/${shown[PAGE_LINES - 1].deedId}`),
    );
  });
  return [card(null, lines), pager];
}
