// Keeps a phone from sleeping, and so from missing its game, while it waits at a tournament.

import { addressedTournament } from './presence.js';

/** A start that is further off is not waited for. */
const SOON_MS = 15 * 60_000;

/** @param {import('../app/app.js').App} app Plain HTTP has no wake lock. */
export function keepAwake({ tournament, router }) {
  /** @type {Promise<WakeLockSentinel | null> | null} */
  let lock = null;

  function review() {
    const { own } = tournament;
    const soon = own?.phase === 'playing' || (own?.nextInMs ?? 0) < SOON_MS;
    const wanted = own !== null && soon && own.code === addressedTournament() && !document.hidden;
    if (wanted) lock ??= navigator.wakeLock?.request('screen').catch(() => null);
    else {
      lock?.then((held) => held?.release());
      lock = null;
    }
  }

  for (const source of [tournament, router]) source.on('change', review);
  document.addEventListener('visibilitychange', review);
}
