// On the way into a tournament, and the ways on when it can't be seen.

import { tr } from '../core/text.js';
import { button } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { holdUntilRead } from '../ui/guard.js';
import { nameForm } from './entry.js';

/** @typedef {import('../net/tournament.js').Tournament['barred']} Barred */

/** A code that is too short or long is a bad request. */
const MISSING = ['no_tournament', 'bad_request'];

/** @param {import('../app/app.js').App} app */
export function createDoor(app) {
  const { tournament, router } = app;
  const element = h('div', 'race-prompt');
  /** @type {Barred | undefined} */
  let drawn;

  /** @param {NonNullable<Barred>} barred */
  function waysOn({ code, fault, message }) {
    const other = button('gold', 'keys', tr('race:enterCode'), () => router.replace('tournaments', 'code'));
    if (MISSING.includes(fault)) return [h('p', { role: 'alert' }, tr('tournament:missingWhy')), other];
    // With no room for another watcher there may still be a place to play.
    if (fault === 'closed') return [nameForm(app).element];
    const retry = () => {
      tournament.barred = null;
      tournament.look(code);
    };
    const again = fault === 'removed'
      ? button('', 'eye', tr('race:watch'), retry)
      : button('', 'restart', tr('common:tryAgain'), retry);
    return [h('p', { role: 'alert' }, message), other, again];
  }

  /**
   * @param {Barred} barred
   * @returns {string} The screen's heading.
   */
  function draw(barred) {
    if (barred !== drawn) {
      element.replaceChildren(...(barred ? waysOn(barred) : [h('span', 'spinner')]));
      holdUntilRead(element);
    }
    drawn = barred;
    return tr(barred && MISSING.includes(barred.fault) ? 'tournament:missing' : 'tournament:one');
  }

  return { element, draw };
}
