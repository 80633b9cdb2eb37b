// What the menu's card says of the daily board: today's result, and the streak of days.

import { formatNumber, tr } from '../core/text.js';
import { FRONT } from '../games/catalog.js';
import { refusal } from '../net/connection.js';
import { offers } from '../net/features.js';
import { dotted } from '../records/links.js';
import { streakChip } from '../records/streak.js';
import { setText } from '../ui/dom.js';

/** A server whose day is late in turning must not be asked without a pause. */
const ASK_GAP_MS = 1000;
const DAY_MS = 86_400_000;

/** @param {import('schema').DailyMessage | null} day */
function todayLine(day) {
  if (day?.mine) return dotted([formatNumber(day.mine.score), tr('play:place', { rank: day.mine.rank })]);
  return tr(day?.tried ? 'records:tryUsed' : 'play:way.dailyLine');
}

/**
 * @param {import('../app/app.js').App} app
 * @param {HTMLElement} card
 * @returns {() => void} Brings it up to date, if it is on show.
 */
export function keepToday(app, card) {
  const { connection } = app;
  let timer = 0;

  /** @param {import('schema').DailyMessage | null} day */
  function show(day) {
    const line = card.querySelector('span');
    if (line) setText(line, todayLine(day));
    card.classList.toggle('played', Boolean(day?.mine));
    card.querySelector('.streak')?.remove();
    card.append((day && streakChip(day)) ?? '');
  }

  async function refresh() {
    clearTimeout(timer);
    const online = connection.status === 'online' && offers(app, 'daily');
    if (!online || !card.isConnected || document.hidden) return;
    /** @type {any} */
    const day = await connection.request({ type: 'daily', game: FRONT.id }).catch(refusal);
    if (day instanceof Error) return;
    show(day);
    clearTimeout(timer);
    timer = window.setTimeout(refresh, Math.min(day.nextInMs, DAY_MS) + ASK_GAP_MS);
  }

  app.identity.on('erased', () => show(null));
  for (const event of ['status', 'over']) connection.on(event, refresh);
  document.addEventListener('visibilitychange', refresh);
  return refresh;
}
