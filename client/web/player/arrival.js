// Where a link code leads: #/link/CODE.

import { tr } from '../core/text.js';
import { disconnected, refusal } from '../net/connection.js';
import { offers } from '../net/features.js';
import { absence, recordSheet } from '../records/sheet.js';
import { button } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { switchByLink } from './switching.js';

/**
 * @param {import('../app/app.js').App} app
 * @returns {import('../ui/router.js').Screen}
 */
export function createArrivalScreen(app) {
  const { identity, router } = app;
  const title = tr('account:link');
  const body = h('div', 'arrival-body');
  const { element, heading } = recordSheet(app, 'arrival', title, body);

  /** @type {(headline: string, words: string, way?: HTMLElement) => void} */
  function show(headline, words, way) {
    body.replaceChildren(absence(headline, words, ...(way ? [way] : [])));
    (way ?? heading).focus();
  }

  /** @param {string} code */
  async function join(code) {
    if (!offers(app, 'accounts')) throw disconnected();
    return (await identity.arrive(code)) || (element.isConnected && switchByLink(app, code));
  }

  /** @param {string} code */
  async function follow(code) {
    show(tr('account:linking'), '');
    const outcome = await join(code).catch(refusal);
    if (!element.isConnected) return;
    if (outcome instanceof Error) {
      const way = outcome.code === 'disconnected'
        ? button('gold', 'restart', tr('common:tryAgain'), () => follow(code))
        : button('gold', null, tr('race:enterCode'), () => router.replace('player'));
      show(tr('account:linkFailed'), outcome.message, way);
    } else if (outcome) {
      const play = button('gold', 'play', tr('common:play'), () => router.replace());
      show(tr('account:linked'), tr('play:playingAs', { name: identity.player?.name ?? '' }), play);
    } else router.replace('player');
  }

  /** @param {string[]} args */
  function enter([code]) {
    if (code) {
      follow(code);
      router.replace('link');
    } else if (!body.hasChildNodes()) router.replace();
  }

  return { element, title, enter, leave: () => body.replaceChildren() };
}
