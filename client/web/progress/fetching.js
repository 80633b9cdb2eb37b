// Keeps a screen filled from the engine for as long as it is on show.

import { tr } from '../core/text.js';
import { refusal } from '../net/connection.js';
import { absence } from '../records/sheet.js';
import { button } from '../ui/controls.js';

/**
 * Asks on opening and after each reconnection. Only the latest answer counts.
 * @template T
 * @param {import('../net/connection.js').Connection} connection
 * @param {HTMLElement} body Where a failure is told.
 * @param {object} screen
 * @param {string} screen.failure Its headline.
 * @param {() => Promise<T>} screen.ask
 * @param {(answer: T) => void} screen.show
 */
export function fetching(connection, body, { failure, ask, show }) {
  let [revision, isOpen] = [0, false];

  async function load() {
    const asked = ++revision;
    if (!isOpen || connection.status === 'connecting') return;
    try {
      const answer = await ask();
      if (asked === revision) show(answer);
    } catch (error) {
      const { message } = refusal(error);
      const retry = button('gold', 'restart', tr('common:tryAgain'), () => {
        connection.wake();
        load();
      });
      if (asked === revision) body.replaceChildren(absence(failure, message, retry));
    }
  }

  /** @param {boolean} open */
  function setOpen(open) {
    isOpen = open;
    load();
  }

  connection.on('status', load);
  return { open: () => setOpen(true), close: () => setOpen(false) };
}
