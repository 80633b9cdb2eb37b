// Finds a rival for a Battle: a person, or a house bot. #/battle/STRENGTH starts one with that bot.

import { tr } from '../core/text.js';
import { FRONT, lessonOf, modeTitle } from '../games/catalog.js';
import { offers } from '../net/features.js';
import { raceHouseBot } from '../race/actions.js';
import { STRENGTHS } from '../race/wording.js';
import { button, sheet } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { icon } from '../ui/icons.js';

/** @typedef {import('../app/app.js').App} App */

const BATTLE = { game: FRONT.id, mode: 'battle' };
const LESSON = { ...BATTLE, mode: lessonOf(BATTLE.mode) };

/** @type {(strength: string, fight: () => void) => HTMLElement} */
function botCard(strength, fight) {
  const pips = STRENGTHS.map((_, index) => h('i', index <= STRENGTHS.indexOf(strength) ? 'lit' : ''));
  const card = button('bot-card', null, tr(`race:strength.${strength}`), fight);
  card.setAttribute('aria-label', tr(`race:houseBot.${strength}`));
  card.prepend(h('span', 'bot-pips', ...pips));
  return card;
}

/**
 * @param {App} app
 * @returns {import('../ui/router.js').Screen}
 */
export function createBattleScreen(app) {
  const { connection, router, tutorial } = app;
  const quick = button('gold', 'bolt', tr('common:quickRace'), () => router.go('quick', BATTLE.mode));
  const people = h('div', 'battle-people', quick, h('p', 'hint', tr('play:way.quickLine')));
  const cards = STRENGTHS.map((strength) => botCard(strength, () => fight(strength)));
  const bots = h('div', 'battle-bots', h('h2', 'caption', tr('play:battle.bots')), ...cards);
  const learn = button('quiet', 'help', modeTitle(LESSON), () => app.play(LESSON));
  const about = h('div', 'battle-about', icon('swords'), h('p', {}, tr('play:battle.terms')));
  const body = h('div', 'race-prompt battle-choice', about, people, bots, learn);
  const { element, heading } = sheet(app, modeTitle(BATTLE), body);
  let opening = false;

  /** @param {string} rival */
  async function fight(rival) {
    await connection.whenOnline();
    // A second press, or one whose screen has been left meanwhile, starts nothing.
    if (!element.isConnected || opening) return;
    if (offers(app, 'offline')) return app.play({ ...BATTLE, rival });
    if (tutorial.teachFirst(BATTLE, ['battle', rival])) return;
    // With a game in progress a question comes first, and "no" never answers this call.
    opening = !app.session.atStake;
    await raceHouseBot(app, BATTLE, rival);
    opening = false;
  }

  /** @param {string[]} args */
  function enter([rival]) {
    people.hidden = !offers(app, 'queue');
    heading.focus();
    if (!STRENGTHS.includes(rival)) return;
    router.replace('battle');
    fight(rival);
  }

  connection.on('status', () => (people.hidden = !offers(app, 'queue')));
  return { element, title: modeTitle(BATTLE), enter };
}
