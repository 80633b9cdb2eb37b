// Shows each emote for a moment, on whatever stands for its sender: the element whose `data-speaker` is
// their id.

import ROOMS from '../../assets/rooms.json';
import { tr } from '../core/text.js';
import { h, pulse } from '../ui/dom.js';
import { settings } from '../ui/settings.js';
import { emoteFace, emoteWords } from './emote-faces.js';

/** @param {import('../app/app.js').App} app */
export function showEmotes({ connection, notices, race, speaker }) {
  /** @type {Map<string, HTMLElement>} By sender. */
  const bubbles = new Map();
  /** @param {string} playerId */
  const isHeard = (playerId) => settings.values.emotes || playerId === race.myId;
  /** @param {string} playerId */
  const placeOf = (playerId) => document.querySelector(`[data-speaker="${CSS.escape(playerId)}"]`);

  /** @param {string} playerId */
  function drop(playerId) {
    bubbles.get(playerId)?.remove();
    bubbles.delete(playerId);
  }

  /** Rows are drawn anew at each change, and screens follow each other. */
  function settle() {
    for (const [playerId, bubble] of bubbles) {
      if (!isHeard(playerId)) drop(playerId);
      else if (!bubble.isConnected) placeOf(playerId)?.append(bubble);
    }
  }

  connection.on('emoted', ({ playerId, emote }) => {
    const seat = race.room?.players.find(({ id }) => id === playerId);
    if (!seat || !ROOMS.emotes.includes(emote) || !isHeard(playerId) || !placeOf(playerId)) return;
    const bubble = h('span', { class: 'emote-bubble', 'aria-hidden': 'true' }, ...emoteFace(emote));
    drop(playerId);
    bubbles.set(playerId, bubble);
    settle();
    pulse(bubble, 1.3);
    speaker.sound.play('emote');
    notices.announce(tr('race:emoted', { name: seat.name, emote: emoteWords(emote) }));
    setTimeout(() => bubbles.get(playerId) === bubble && drop(playerId), ROOMS.emoteShownMs);
  });
  race.on('change', settle);
  settings.on('change', settle);
}
