// Taking another player's place by a link code, which asks first if there are games to lose.

import { tr } from '../core/text.js';
import { fetchApi } from '../net/api.js';
import { createQuestion } from '../ui/question.js';

/** @typedef {import('../app/app.js').App} App */

/** @param {App} app In doubt, it has. */
async function hasGames({ identity, session }) {
  if (session.run || session.shelf.runs.length > 0) return true;
  return (await fetchApi(`players/${identity.player?.id}`)).body?.played !== 0;
}

/** @type {(app: App) => Promise<boolean>} */
const agrees = ({ identity, notices }) => new Promise((resolve) => {
  const { dialog, ask } = createQuestion('switch-player');
  const leave = () => dialog.close();
  notices.element.append(dialog);
  addEventListener('hashchange', leave);
  // It comes after an answer's action.
  dialog.addEventListener('close', () => {
    removeEventListener('hashchange', leave);
    dialog.remove();
    resolve(false);
  });
  ask({
    title: tr('account:switchTitle'),
    cost: tr('account:switchCost', { name: identity.player?.name ?? '' }),
    safe: { mark: 'player', label: tr('account:stay') },
    bold: { mark: 'link', label: tr('account:switch'), action: () => resolve(true) },
  });
});

/**
 * @param {App} app
 * @param {string} code
 * @returns {Promise<boolean>} False if the player would rather not. Rejects with a refusal.
 */
export async function switchByLink(app, code) {
  if (app.connection.status === 'online' && (await hasGames(app)) && !(await agrees(app))) return false;
  await app.identity.recover(code);
  return true;
}
