// The menu's cards: every way to play but the first.

import { tr } from '../core/text.js';
import { FRONT, GAMES, modeTitle } from '../games/catalog.js';
import { offers } from '../net/features.js';
import { link } from '../race/parts.js';
import { h } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { keepToday } from './today.js';

/** @typedef {import('../app/app.js').App} App */
/** @typedef {import('../ui/icons.js').IconName} IconName */

/** @type {(name: IconName, title: string, line: string) => Node[]} */
const face = (name, title, line) => [icon(name), h('b', {}, title), h('span', {}, line)];

/** @param {string} mode */
const titleOf = (mode) => modeTitle({ game: FRONT.id, mode });

/** @param {App} app */
export function createWays(app) {
  const { router, race, connection } = app;
  /** @type {(path: string[], name: IconName, title: string, line: string) => HTMLElement} */
  const card = (path, name, title, line) => (
    link(router, path, { class: `way way-${name}` }, ...face(name, title, line))
  );
  /** @type {(mode: string, name: IconName, line: string) => HTMLElement} */
  const starter = (mode, name, line) => {
    const start = h('button', { class: `way way-${name}`, type: 'button' });
    start.append(...face(name, titleOf(mode), line));
    start.addEventListener('click', () => app.play({ game: FRONT.id, mode }));
    return start;
  };
  const blitz = starter('blitz', 'flame', tr('play:way.blitzLine'));
  const battle = card(['battle'], 'swords', titleOf('battle'), tr('play:way.battleLine'));
  const goals = starter('goals', 'target', tr('play:way.goalsLine'));
  const campaign = card(['campaign'], 'map', tr('common:campaign'), tr('play:way.campaignLine'));
  const daily = card(['daily'], 'calendar', titleOf('daily'), tr('play:way.dailyLine'));
  const count = Object.keys(GAMES).length - 1;
  const arcade = card(['arcade'], 'arcade', tr('common:arcade'), tr('play:way.arcadeLine', { count }));
  const quick = card(['quick'], 'bolt', tr('common:quickRace'), tr('play:way.quickLine'));
  const friends = card(['friends'], 'friends', tr('common:playWithFriends'), tr('play:way.friendsLine'));
  const brief = h('b', { class: 'way-brief', 'aria-hidden': 'true' }, tr('progress:friends'));
  friends.querySelector('b')?.after(brief);
  let room = card([], 'friends', '', '');
  const tournaments = card(['tournaments'], 'trophy', tr('tournament:title'), tr('tournament:wayLine'));
  const clubs = card(['clubs'], 'shield', tr('club:title'), tr('club:wayLine'));
  const cards = [blitz, battle, daily, goals, campaign, arcade, quick, friends, room, tournaments, clubs];
  const element = h('nav', { class: 'ways', 'aria-label': tr('play:ways') }, ...cards);
  let roomCode = '';

  function draw() {
    const code = race.room && !race.room.tournamentCode ? race.room.code : '';
    if (code !== roomCode) {
      const old = room;
      room = card(['room', code], 'friends', tr('play:way.room'), code);
      old.replaceWith(room);
    }
    roomCode = code;
    element.classList.toggle('full', offers(app, 'queue'));
    battle.hidden = !offers(app, 'battle');
    campaign.hidden = !offers(app, 'progress');
    daily.hidden = !offers(app, 'daily');
    arcade.hidden = !offers(app, 'games');
    quick.hidden = !offers(app, 'queue');
    friends.hidden = !offers(app, 'rooms') || code !== '';
    room.hidden = !offers(app, 'rooms') || code === '';
    tournaments.hidden = !offers(app, 'tournaments');
    clubs.hidden = !offers(app, 'clubs');
  }

  race.on('change', draw);
  connection.on('status', draw);
  draw();
  return { element, refresh: keepToday(app, daily) };
}
