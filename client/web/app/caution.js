// Whatever would throw a game away asks first.

import { gameTitle } from '../games/catalog.js';
import { createQuestion } from '../ui/question.js';

/** @param {import('../net/session.js').Run | null} run */
function endingCost(run) {
  if (run?.mode === 'campaign') return 'What you have done in this level will be lost.';
  if (run?.mode === 'daily' && run.ranked) return 'It is today’s one try: its score so far will stand.';
  return run?.ranked ? 'Its score so far will still count.' : 'You can’t come back to it.';
}

/** @param {import('../net/session.js').Session} session */
export function createCaution(session) {
  const { dialog, ask } = createQuestion('caution');
  for (const event of ['started', 'over', 'paused', 'closed']) session.on(event, () => dialog.close());

  /** @param {() => void} action Ends the game in progress, if there is one. */
  function beforeEnding(action) {
    if (!session.atStake) return action();
    ask({
      title: 'End this game?',
      cost: endingCost(session.run),
      safe: { mark: 'play', label: 'Keep playing' },
      bold: { mark: 'flag', label: 'End game', action },
    });
  }

  /**
   * @param {import('../net/shelf.js').Paused} paused
   * @param {() => void} start
   */
  function beforeReplacing(paused, start) {
    const action = () => {
      session.discard(paused);
      start();
    };
    ask({
      title: 'Give up your paused game?',
      cost: `Level ${paused.level} of ${gameTitle(paused.game)} is paused. A new game takes its place.`,
      safe: { mark: 'play', label: 'Resume it', action: () => session.resume(paused.game) },
      bold: { mark: 'restart', label: 'Start a new game', action },
    });
  }

  return {
    dialog,
    /** @param {() => void} leave */
    beforeLeaving: (leave) => (session.pausable ? leave() : beforeEnding(leave)),
    /** @type {(choice: {game: string, mode: string}, start: () => void) => void} */
    beforeStarting({ game, mode }, start) {
      const paused = mode === 'campaign' && session.shelf.of(game);
      beforeEnding(paused ? () => beforeReplacing(paused, start) : start);
    },
    /** @param {() => void} action The server pauses what it can once the page has gone. */
    beforeGoingOffline(action) {
      if (session.pausable || !session.atStake) return action();
      ask({
        title: 'Leave this game?',
        cost: 'It can’t be paused, and may run out of time before you are back online.',
        safe: { mark: 'play', label: 'Wait for the server' },
        bold: { mark: 'flag', label: 'Leave it', action },
      });
    },
  };
}
