// The leaderboard of each mode, and the ratings ladder: #/leaderboard, and then a board's path.

import { tr } from '../core/text.js';
import { BoardBrowser } from './browser.js';
import { recordSheet } from './sheet.js';

/**
 * @param {import('../app/app.js').App} app
 * @returns {import('../ui/router.js').Screen}
 */
export function createLeaderboardScreen(app) {
  const title = tr('common:leaderboard');
  const browser = new BoardBrowser(app, (path) => app.router.replace('leaderboard', ...path));
  const { element, heading } = recordSheet(app, 'leaderboard', title, ...browser.parts);

  /** @param {string[]} args */
  function enter(args) {
    if (!element.contains(document.activeElement)) heading.focus();
    browser.show(args);
  }

  return { element, title, enter, leave: () => browser.close() };
}
