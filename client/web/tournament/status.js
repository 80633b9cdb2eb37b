// How a tournament stands for the reader: what it waits for, their last result, and in the end the podium.

import { createEmblem } from '../app/emblem.js';
import { tr } from '../core/text.js';
import { chip } from '../race/parts.js';
import { h, playerName, setText } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { clockLine, duelResult, roundResult, standingOf } from './wording.js';

/** @typedef {import('../net/tournament.js').News} News */

const PODIUM_STEPS = 3;

/** @param {News} news */
function podiumSteps({ phase, entries, mine }) {
  const placed = phase === 'finished' ? entries.filter(({ points }) => points > 0) : [];
  return placed.slice(0, PODIUM_STEPS).map(({ playerId, rank, name, points }) => h(
    'li',
    `step-${rank} ${playerId === mine?.playerId ? 'own' : ''}`,
    rank === 1 && icon('crown'),
    playerName(name),
    h('span', 'hint', tr('common:points', { count: points })),
    h('span', `podium-step place-${rank}`, String(rank)),
  ));
}

/** @param {import('./wording.js').Words} result */
function resultParts({ title, line, points }) {
  const count = points ?? 0;
  const gain = chip(tr(points ? 'tournament:gained' : 'tournament:noPoints', { count }), count ? 'up' : '');
  return [h('b', {}, title), line ? h('span', 'hint', line) : '', points === undefined ? '' : gain];
}

/** @param {import('../app/app.js').App} app */
export function createStatus({ tournament, identity, speaker }) {
  const title = h('h2');
  const line = h('p');
  const clock = h('p', { class: 'hall-clock', role: 'timer' });
  const result = h('div', { class: 'hall-result', role: 'status' });
  const podium = h('ol', { class: 'podium', 'aria-label': tr('tournament:podium') });
  const now = h('div', { class: 'hall-now', role: 'status' }, title, line);
  const emblem = createEmblem('race-gems', ['blue', 'red', 'yellow']);
  const crest = h('div', 'hall-crest', emblem.element);
  const element = h('div', 'hall-status', crest, result, now, clock, podium);
  let drawn = '';
  /** @type {News | null} */
  let shown = null;

  function tick() {
    if (!shown) return;
    const { nextAtMs } = tournament;
    const leftMs = nextAtMs === null ? null : nextAtMs - performance.now();
    const words = standingOf(shown, leftMs);
    setText(title, words.title);
    setText(line, words.line ?? '');
    setText(clock, clockLine(shown, leftMs));
    // A count of players would be read aloud at every change.
    now.setAttribute('aria-live', shown.step === 'round' || !shown.mine ? 'off' : 'polite');
  }

  /** @param {News} news */
  function draw(news) {
    const { duel } = tournament;
    const ended = shown?.code === news.code && shown.phase === 'playing' && news.phase === 'finished';
    if (ended && news.mine) speaker.sound.play(news.mine.rank <= PODIUM_STEPS ? 'win' : 'gameOver');
    if (shown?.game !== news.game) emblem.show(news.game);
    crest.hidden = news.phase !== 'waiting' || Boolean(news.role);
    shown = news;
    tick();
    element.classList.toggle('seeking', news.format === 'arena' && news.phase === 'playing' && news.entered);
    const last = duel && news.phase === 'playing' ? duelResult(duel, identity.player?.id) : roundResult(news);
    const facts = JSON.stringify([last, news.phase === 'finished' && news.entries.slice(0, PODIUM_STEPS)]);
    if (facts === drawn) return;
    drawn = facts;
    result.replaceChildren(...(last ? resultParts(last) : []));
    podium.replaceChildren(...podiumSteps(news));
  }

  return { element, draw, tick };
}
