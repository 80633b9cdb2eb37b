// On the way into a room, and the ways on when it can't be entered.

import { tr } from '../core/text.js';
import { button, sheet } from '../ui/controls.js';
import { h, setText } from '../ui/dom.js';
import { holdUntilRead } from '../ui/guard.js';
import { openRoom, pathOf } from './actions.js';

/** @type {Record<string, {title: string, ways: string[], why?: string}>} By why the room is shut. */
const CASES = {
  no_room: { title: 'race:door.noRoom', why: 'race:door.noRoomWhy', ways: ['create', 'code'] },
  room_full: { title: 'race:door.full', ways: ['watch', 'retry', 'create'] },
  busy: { title: 'race:door.busy', why: 'race:door.busyWhy', ways: ['swap', 'resume'] },
  removed: { title: 'race:door.out', ways: ['create', 'quick'] },
  closed: { title: 'race:door.closed', ways: ['create', 'quick'] },
  other: { title: 'race:door.failed', ways: ['retry', 'create', 'code'] },
};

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
  const resume = () => router.replace(...pathOf((race.racing ? race.room : session.run) ?? {}));
  return {
    create: ['friends', tr('race:newRoom'), () => openRoom(app)],
    code: ['keys', tr('race:enterCode'), () => router.replace('friends')],
    quick: ['bolt', tr('common:quickRace'), () => router.replace('quick')],
    watch: ['eye', tr('race:watch'), () => race.join(roomCode, true)],
    retry: ['restart', tr('common:tryAgain'), () => race.join(roomCode, false)],
    swap: ['friends', tr('race:leaveAndJoin'), swap],
    resume: ['play', tr('race:backToMyGame'), resume],
  };
}

/**
 * @param {import('../app/app.js').App} app
 * @returns {import('../ui/router.js').Screen}
 */
export function createDoorScreen(app) {
  const body = h('div', 'race-prompt');
  const { element, heading } = sheet(app, tr('race:joining'), body);
  /** @type {unknown} */
  let drawn;

  function draw() {
    const { barred } = app.race;
    if (barred === drawn) return;
    drawn = barred;
    if (!barred) {
      setText(heading, tr('race:joining'));
      return body.replaceChildren(h('span', 'spinner'));
    }
    const { title, why, ways } = CASES[barred.code] ?? CASES.other;
    const words = why ? tr(why) : barred.message;
    const all = waysOn(app, barred.roomCode);
    const [first, ...rest] = ways.map((way, index) => button(index === 0 ? 'gold' : '', ...all[way]));
    setText(heading, tr(title));
    body.replaceChildren(h('p', { role: 'alert' }, words), first, h('div', 'race-row', ...rest));
    holdUntilRead(body);
  }

  app.race.on('change', draw);
  return {
    element,
    title: tr('race:room'),
    enter() {
      draw();
      heading.focus();
    },
  };
}
