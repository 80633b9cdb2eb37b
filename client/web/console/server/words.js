// The words that no new name may have.

import { formatNumber } from '../../core/format.js';
import { h, setText } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';
import { act, card, form, nothingHere, patch, personLink, quoted } from '../kit.js';
import { toast } from '../overlays.js';

/** A list may have thousands; typing narrows it. */
const SHOWN_MAX = 300;

/** @type {(words: string, players: import('schema').ConsoleListed[]) => HTMLElement} */
const holdersCard = (words, players) => card(
  'Names in use',
  h('p', 'faint', 'These players keep a name with “', quoted(words), '” until you rename them.'),
  h('ul', 'word-list', ...players.map((player) => h('li', {}, personLink(player)))),
);

/** @param {import('../visit.js').Visit} visit */
export function createWords(visit) {
  const { staff } = visit;
  const box = h('input', {
    required: '', autocomplete: 'off', autocapitalize: 'none', spellcheck: 'false', dir: 'auto',
    placeholder: 'Find or add a word', 'aria-label': 'Word or phrase',
  });
  const submit = h('button', 'act primary', 'Block');
  const [count, list, holders] = [h('span', 'faint'), h('div'), h('div', 'word-holders')];
  /** @type {string[]} */
  let blocked = [];

  /** @param {string} words */
  function entry(words) {
    const remove = act('', async () => {
      await staff.ask('unblock', { words });
      toast(`“${words}” is allowed again.`);
      await refresh();
    }, 'small', `Unblock ${words}`);
    remove.append(icon('close'));
    return h('li', {}, quoted(words), remove);
  }

  function draw() {
    const sought = box.value.trim().toLowerCase();
    const found = blocked.filter((words) => words.toLowerCase().includes(sought));
    const shown = found.slice(0, SHOWN_MAX);
    const total = formatNumber(blocked.length);
    setText(count, shown.length < blocked.length ? `${shown.length} of ${total}` : total);
    const none = sought ? 'No blocked word has that in it.' : 'No word is blocked.';
    patch(list, shown.length > 0 ? h('ul', 'word-list', ...shown.map(entry)) : nothingHere(none));
  }

  async function block() {
    const words = box.value.trim();
    const { players } = await staff.ask('block', { words });
    if (box.value.trim() === words) box.value = '';
    toast(`“${words}” is blocked.`);
    patch(holders, players.length > 0 && holdersCard(words, players));
    await refresh();
  }

  const refresh = visit.load('words', () => ({}), ({ words }) => {
    blocked = words;
    draw();
  });
  box.addEventListener('input', draw);
  const rule = 'New names can’t have these as whole words, whatever their case or punctuation: '
    + '“rat” refuses BigRat and r.a.t, and allows Pirate.';
  return [
    card(null, form('acts word-form', submit, block, box, submit), h('p', 'faint', rule)),
    holders,
    card(['Blocked', count], list),
  ];
}
