// Whatever would throw a game away asks first.

import { tr } from '../core/text.js';
import { gameTitle } from '../games/catalog.js';
import { createQuestion } from '../ui/question.js';

/** @param {import('../net/session.js').Run | null} run */
function endingCost(run) {
  if (run?.mode === 'campaign') return tr('app:cost.level');
  if (run?.mode === 'daily' && run.ranked) return tr('app:cost.daily');
  return run?.ranked ? tr('app:cost.ranked') : tr('app:cost.unranked');
}

/** @param {import('../net/session.js').Session} session */
export function createCaution(session) {
  const { dialog, ask } = createQuestion('caution');
  for (const event of ['started', 'over', 'paused', 'closed']) session.on(event, () => dialog.close());

  /** @param {() => void} action Ends the game in progress, if there is one. */
  function beforeEnding(action) {
    if (!session.atStake) return action();
    ask({
      title: tr('app:endGame'),
      cost: endingCost(session.run),
      safe: { mark: 'play', label: tr('app:keepPlaying') },
      bold: { mark: 'flag', label: tr('app:end'), action },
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
      title: tr('app:giveUpPaused'),
      cost: tr('app:cost.paused', { level: paused.level, game: gameTitle(paused.game) }),
      safe: { mark: 'play', label: tr('app:resumePaused'), action: () => session.resume(paused.game) },
      bold: { mark: 'restart', label: tr('app:startNew'), action },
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
        title: tr('app:leaveGame'),
        cost: tr('app:cost.away'),
        safe: { mark: 'play', label: tr('app:waitForServer') },
        bold: { mark: 'flag', label: tr('app:leave'), action },
      });
    },
  };
}
