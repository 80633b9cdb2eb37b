// What a racer who is reading a review must not miss: a series' next game, a rival who wants a rematch,
// or the race itself if Back has led here from it.

import { tr } from '../core/text.js';
import { createSeriesBanner } from '../race/series.js';
import { button } from '../ui/controls.js';
import { h, setText } from '../ui/dom.js';

/** @param {import('../app/app.js').App} app */
export function createRoomStrip({ race, router, session }) {
  const news = h('p', { role: 'status' });
  const back = button('', 'swords', tr('review:backToRace'), () => (
    race.room && router.replace('room', race.room.code)
  ));
  const call = h('div', 'review-call', news, back);
  const element = h('div', 'review-room', createSeriesBanner(race), call);

  function draw() {
    const eager = race.room?.players.find(({ id, ready, house }) => ready && !house && id !== race.myId);
    element.hidden = !race.seat;
    const wish = eager && !race.seat?.ready ? tr('review:rivalReady', { name: eager.name }) : '';
    setText(news, race.racing && session.live ? tr('records:stillOn') : wish);
    call.hidden = !news.textContent;
  }

  race.on('change', draw);
  router.on('change', draw);
  return element;
}
