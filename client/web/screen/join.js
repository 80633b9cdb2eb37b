// How the room gets in: the QR code, the address and the code.

import { tr, trParts } from '../core/text.js';
import { h } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { qrCode } from '../ui/qr.js';

/** @typedef {import('./follower.js').Tournament} Tournament */

/** Names that lead a phone to itself. */
const LOOPBACK = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

const isLoopback = () => LOOPBACK.test(location.hostname);

/** The game's page, which stands beside this one, also under a sub-path. */
const home = () => new URL('.', location.href);

/** @param {string} code */
const codePicture = (code) => qrCode(`${home().origin}${home().pathname}#/t/${code}`, tr('tournament:qr'));

const address = () => h('b', 'join-address', `${home().host}${home().pathname}`.replace(/\/$/, ''));

/** @param {string} code */
const codeTiles = (code) => h(
  'p',
  { class: 'join-code', role: 'img', 'aria-label': tr('race:codeIs', { code: [...code].join(' ') }) },
  ...[...code].map((letter) => h('span', {}, letter)),
);

/**
 * An element that is filled again only when what it shows has changed, so that a QR code never flickers.
 * @param {HTMLElement} element
 * @param {(tournament: Tournament) => import('../ui/dom.js').Child[]} fill
 */
function steady(element, fill) {
  let shown = '';
  return {
    element,
    /** @param {Tournament} tournament */
    draw(tournament) {
      const { code, locked, phase, clubName } = tournament;
      const facts = JSON.stringify([code, locked, phase === 'finished', clubName]);
      if (facts !== shown) element.replaceChildren(...h('div', {}, ...fill(tournament)).childNodes);
      shown = facts;
    },
  };
}

/** The lobby's. */
export const createJoinCard = () => steady(h('section', 'panel join-card'), ({ code, locked, clubName }) => {
  if (locked) return [icon('lock'), h('h2', {}, tr('tournament:locked')), codeTiles(code)];
  return [
    clubName && h('h2', 'name', ...trParts('screen:forMembers', { club: h('bdi', {}, clubName) })),
    codePicture(code),
    h('p', 'join-way', ...trParts('screen:scanOrType', { address: address() })),
    codeTiles(code),
  ];
});

/** A corner's, for latecomers, and at the end for the results. */
export const createJoinBadge = () => steady(h('div', 'join-badge'), ({ code, locked, phase }) => {
  const isOver = phase === 'finished';
  if (locked && !isOver) return [h('span', 'caption', tr('tournament:locked')), icon('lock')];
  const caption = h('span', 'caption', tr(isOver ? 'screen:allResults' : 'screen:joinIn'));
  const way = isLoopback() ? h('b', 'join-address fault', tr('screen:loopbackBrief')) : address();
  return [h('div', {}, caption, codeTiles(code), way), codePicture(code)];
});

export const loopbackWarning = () => isLoopback() && h(
  'p',
  { class: 'join-warning', role: 'alert' },
  icon('signal'),
  h('span', {}, tr('screen:loopback', { host: location.hostname })),
);
