// Finds players, at #/players/TEXT. With no text, it lists the staff and the latest banned.

import { h } from '../../ui/dom.js';
import { card, patch } from '../kit.js';
import { counted, playerTable } from './standing.js';

/** A pause in typing that is this long asks the server. */
const PAUSE_MS = 200;
const FOUND_MAX = 50;

/** @param {import('../visit.js').Visit} visit */
export function createSearchPage(visit) {
  const label = 'Find a player by name or id';
  const field = h('input', { type: 'search', 'aria-label': label, placeholder: label, autocomplete: 'off' });
  const form = h('form', { class: 'player-search', role: 'search' }, field);
  const results = h('div', 'page-body');
  const news = h('p', { class: 'unseen', role: 'status' });
  const links = () => /** @type {HTMLElement[]} */ ([...results.querySelectorAll('td a')]);
  let asked = '';
  let timer = 0;
  /** @type {import('./standing.js').Player[]} */
  let found = [];
  field.value = visit.args[0] ?? '';
  field.spellcheck = false;
  visit.first = field;

  function question() {
    clearTimeout(timer);
    asked = field.value.trim();
    found = [];
    visit.setAddress('players', ...(asked ? [asked] : []));
    return { text: asked || null };
  }

  const search = visit.load('find', question, ({ players }) => {
    const count = players.length < FOUND_MAX ? counted(players.length, 'player') : `The first ${FOUND_MAX}`;
    found = players;
    news.textContent = asked && count;
    if (asked) return patch(results, card(count, playerTable(players, 'Nobody has such a name or id.')));
    patch(
      results,
      card('Staff', playerTable(players.filter(({ role }) => role), 'Nobody has a role.')),
      card('Latest banned', playerTable(players.filter(({ ban }) => ban), 'Nobody is banned.')),
    );
  });

  field.addEventListener('input', () => {
    clearTimeout(timer);
    timer = window.setTimeout(search, PAUSE_MS);
  });
  visit.onEnd(() => clearTimeout(timer));
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    await search();
    if (!asked || visit.isOver) return;
    const namesake = found.find(({ name }) => name.toLowerCase() === asked.toLowerCase());
    const meant = found.length === 1 ? found[0] : namesake;
    if (meant) location.hash = `#/player/${meant.playerId}`;
    else links()[0]?.focus();
  });
  visit.body.addEventListener('keydown', (event) => {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by) return;
    const stops = [field, ...links()];
    event.preventDefault();
    stops[stops.findIndex((stop) => stop === event.target) + by]?.focus();
  });
  return [form, news, results];
}
