// What stands in place of the console for whoever may not use it, and how they get in.

import { fetchApi } from '../net/api.js';
import { gems } from '../ui/art.js';
import { copyText } from '../ui/clipboard.js';
import { h, playerName } from '../ui/dom.js';
import { act, linkButton } from './kit.js';
import { toast } from './overlays.js';

/** @typedef {import('./staff.js').Staff} Staff */

const TITLES = {
  unknown: 'Connecting…',
  admitted: '',
  unreachable: 'The server can’t be reached',
  visitor: 'This browser has no player yet',
  foreign: 'The server doesn’t know this address',
  refused: 'The console is for moderators',
};

/** @param {Staff} staff */
async function tryAgain(staff) {
  staff.enter();
  await new Promise((resolve) => {
    const stop = staff.on('change', () => resolve(stop()));
  });
  if (staff.connection.status === 'away') toast('The server didn’t answer. This page keeps trying.', 'bad');
  else if (!staff.me) toast('Still no role.', 'bad');
}

/** @type {(staff: Staff, playerId: string | null) => Node[]} */
function howToBePromoted(staff, playerId) {
  const who = h('p', {}, 'Your player has no role here.');
  const command = h('code', {}, `gemrace-server promote ${playerId ?? 'PLAYER'}`);
  const copy = act('Copy', async () => toast(await copyText(command) ? 'Copied.' : 'Selected.'));
  if (playerId) {
    fetchApi(`players/${playerId}`).then(({ body }) => {
      if (!body) return;
      who.replaceChildren('You are ', h('b', {}, playerName(body.name)), ', and have no role here.');
    });
  }
  return [
    who,
    h('p', {}, 'An admin can give you one in the console, or whoever runs the server can from its shell:'),
    h('div', 'gate-command', command, copy),
    h('p', 'faint', !playerId && 'PLAYER is your name in the game. ', 'Add ', h('code', {}, '--admin'),
      ' to make an admin.'),
    h('div', 'acts', act('Try again', () => tryAgain(staff), 'primary'), linkButton('Open the game', './')),
  ];
}

const howToBecomeAPlayer = () => [
  h('p', {}, 'The console has no sign-in of its own: it knows you as the game does.'),
  h('ol', {},
    h('li', {}, 'Open the game in this browser. If you have a player elsewhere, link this device to it.'),
    h('li', {}, 'Have whoever runs the server run ', h('code', {}, 'gemrace-server promote PLAYER'),
      ' with your name.'),
    h('li', {}, 'Come back here.')),
  h('div', 'acts', linkButton('Open the game', './', 'primary')),
];

/** @type {(staff: Staff, store: import('../core/storage.js').Store) => {element: HTMLElement}} */
export function createGate(staff, store) {
  const { standing } = staff;
  const crest = gems('crest', ['red', 'cube', 'blue']);
  const card = h('div', 'console-card', crest, h('h1', {}, TITLES[standing]));
  if (standing === 'refused') card.append(...howToBePromoted(staff, store.get('player')));
  if (standing === 'visitor') card.append(...howToBecomeAPlayer());
  if (standing === 'foreign') {
    card.append(h('p', {}, 'It lets only its own page use the console, and it saw another host than ',
      h('code', {}, location.host), '. A proxy in front of it must pass on the Host header.'));
  }
  if (standing === 'unreachable') card.append(h('p', {}, 'This page keeps trying.'));
  document.title = 'Gemrace console';
  return { element: h('main', `gate ${standing}`, card) };
}
