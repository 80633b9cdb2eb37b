// On the way into a room, and the ways on when it can't be entered.

import { button, sheet } from '../ui/controls.js';
import { h, setText } from '../ui/dom.js';
import { holdUntilRead } from '../ui/guard.js';
import { openRoom } from './actions.js';

/** @type {Record<string, {title: string, ways: string[], words?: string}>} By why the room is shut. */
const CASES = {
  no_room: {
    title: 'No such room',
    words: 'This room has closed, or its code was mistyped.',
    ways: ['create', 'code'],
  },
  room_full: { title: 'No seat just now', ways: ['watch', 'retry', 'create'] },
  busy: {
    title: 'You’re in a game',
    words: 'Joining this room pauses a level, and ends any other game. A race that you leave is lost.',
    ways: ['swap', 'resume'],
  },
  removed: { title: 'Out of the room', ways: ['create', 'quick'] },
  closed: { title: 'Room closed', ways: ['create', 'quick'] },
};
const OTHER_CASE = { title: 'Couldn’t join', words: undefined, ways: ['retry', 'create', 'code'] };

/**
 * @param {import('../app/app.js').App} app
 * @param {string} roomCode
 * @returns {Record<string, [import('../ui/icons.js').IconName, string, () => void]>}
 */
function waysOn(app, roomCode) {
  const { race, router, session } = app;
  const swap = () => {
    session.leave();
    race.leave();
    race.join(roomCode, false);
  };
  const resume = () => (race.room && race.racing ? router.replace('room', race.room.code) : router.replace());
  return {
    create: ['friends', 'New room', () => openRoom(app)],
    code: ['keys', 'Enter a code', () => router.replace('friends')],
    quick: ['bolt', 'Quick race', () => router.replace('quick')],
    watch: ['eye', 'Watch', () => race.join(roomCode, true)],
    retry: ['restart', 'Try again', () => race.join(roomCode, false)],
    swap: ['friends', 'Leave and join', swap],
    resume: ['play', 'Back to my game', resume],
  };
}

/**
 * @param {import('../app/app.js').App} app
 * @returns {import('../ui/router.js').Screen}
 */
export function createDoorScreen(app) {
  const body = h('div', 'race-prompt');
  const { element, heading } = sheet(app, 'Joining…', body);
  /** @type {unknown} */
  let drawn;

  function draw() {
    const { barred } = app.race;
    if (barred === drawn) return;
    drawn = barred;
    if (!barred) {
      setText(heading, 'Joining…');
      return body.replaceChildren(h('span', 'spinner'));
    }
    const { title, words = barred.message, ways } = CASES[barred.code] ?? OTHER_CASE;
    const all = waysOn(app, barred.roomCode);
    const [first, ...rest] = ways.map((way, index) => button(index === 0 ? 'gold' : '', ...all[way]));
    setText(heading, title);
    body.replaceChildren(h('p', { role: 'alert' }, words), first, h('div', 'race-row', ...rest));
    holdUntilRead(body);
  }

  app.race.on('change', draw);
  return {
    element,
    title: 'Race room',
    enter() {
      draw();
      heading.focus();
    },
  };
}
