// Pauses a run by itself when the player's attention goes elsewhere.

import { parseRoute } from '../core/address.js';

/** A reload hides the page too, and must not cost a place on the leaderboard. */
const HIDDEN_GRACE_MS = 1500;

/**
 * @param {import('../net/session.js').Session} session
 * @param {(game: string) => boolean} runsByItself Whether a game is soon lost if nobody plays it.
 */
export function pauseOnInterruptions(session, runsByItself) {
  const isUrgent = () => session.run !== null && runsByItself(session.run.game);
  let timer = 0;

  function checkHidden() {
    clearTimeout(timer);
    if (!document.hidden) return;
    if (isUrgent()) session.pause();
    else timer = window.setTimeout(() => session.pause(), HIDDEN_GRACE_MS);
  }

  document.addEventListener('visibilitychange', checkHidden);
  // A run can also come back in a hidden tab. Every screen hears of it first.
  session.on('started', () => queueMicrotask(checkHidden));
  addEventListener('blur', () => isUrgent() && session.pause());
  // Back may lead to another screen, or to an earlier entry for this one.
  addEventListener('hashchange', () => session.pausable && !isHome() && session.leave());
  addEventListener('popstate', () => isHome() && session.pause());
}

const isHome = () => parseRoute(location.hash).name === '';
