// What a racer who is reading a review must not miss: a series' next game, or a rival who wants a rematch.

import { tr } from '../core/text.js';
import { createSeriesBanner } from '../race/series.js';
import { button } from '../ui/controls.js';
import { h, setText } from '../ui/dom.js';

/** @param {import('../app/app.js').App} app */
export function createRoomStrip({ race, router }) {
  const news = h('p', { role: 'status' });
  const back = button('', 'swords', tr('review:backToRace'), () => (
    race.room && router.replace('room', race.room.code)
  ));
  const call = h('div', 'review-call', news, back);
  const element = h('div', 'review-room', createSeriesBanner(race), call);

  function draw() {
    const eager = race.room?.players.find(({ id, ready, house }) => ready && !house && id !== race.myId);
    element.hidden = !race.seat;
    call.hidden = !eager || Boolean(race.seat?.ready);
    setText(news, eager ? tr('review:rivalReady', { name: eager.name }) : '');
  }

  race.on('change', draw);
  draw();
  return element;
}
