// Keeps the address and the player's part in a tournament in step, so that nobody misses a game unawares.

import { parseRoute } from '../core/address.js';
import { tr } from '../core/text.js';
import { codeIn } from '../race/wording.js';

/** @returns {string | null} Null unless the address is a tournament's. */
export function addressedTournament() {
  const { name, args } = parseRoute(location.hash);
  return name === 't' ? codeIn(args[0] ?? '') : null;
}

/** @param {import('../app/app.js').App} app */
export function keepPresence({ tournament, race, router, session, notices }) {
  let wasThere = false;

  // A swipe at a phone's edge must not throw a game away.
  addEventListener('popstate', () => {
    const code = session.live && session.run?.tournamentCode;
    if (code && addressedTournament() !== code) router.go('t', code);
  });
  router.on('change', () => {
    const there = addressedTournament() !== null;
    if (wasThere && !there) tournament.lookAway(!race.room && !race.queued && !session.live);
    wasThere = there;
  });
  tournament.on('called', () => {
    const code = tournament.followed;
    const { run, live } = session;
    if (!code || run?.tournamentCode === code || race.room?.tournamentCode === code) return;
    // A game that only passed the time gives way, but not the day's one try, nor one with other people.
    if (race.room || race.queued || (live && run?.mode === 'daily' && run.ranked)) {
      return notices.toast(tr('tournament:yourRound'));
    }
    if (run || session.result || session.aside) session.leave();
    if (addressedTournament() !== code) router.go('t', code);
  });
  tournament.on('change', () => {
    const { barred } = tournament;
    if (barred?.fault === 'removed' && session.run?.tournamentCode === barred.code) session.leave();
  });
}
