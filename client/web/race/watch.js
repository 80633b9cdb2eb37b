// Every board of a race, for a watcher or a racer who has finished.

import { tr } from '../core/text.js';
import { GAMES } from '../games/catalog.js';
import { dotted } from '../records/links.js';
import { button, muteButton } from '../ui/controls.js';
import { h, setText } from '../ui/dom.js';
import { holdUntilRead } from '../ui/guard.js';
import { leaveRoom } from './actions.js';
import { Boards } from './boards.js';
import { createEmotes } from './emotes.js';
import { createEndRace } from './end-race.js';
import { stakesLine } from './parts.js';
import { seriesLine } from './wording.js';

const TICK_MS = 250;

/**
 * @param {import('../app/app.js').App} app
 * @returns {import('../ui/router.js').Screen & {isEnding: () => boolean}} The standings wait while it is.
 */
export function createWatchScreen(app) {
  const { race } = app;
  const boards = new Boards('gallery');
  const heading = h('h1', { class: 'title', tabindex: '-1' });
  const stakes = h('p', 'race-stakes');
  const note = h('p', { class: 'hint', role: 'status' });
  const leave = button('round', 'back', tr('race:leave'), () => leaveRoom(app));
  const mute = muteButton('round', app.speaker);
  const header = h('header', 'watch-header', leave, h('div', {}, heading, stakes), mute);
  const end = createEndRace(race, '');
  const floor = h('div', 'watch-floor', boards.element);
  const emotes = createEmotes(app, 'round');
  const footer = h('footer', 'watch-foot', note, end.tool, emotes.tool, emotes.tray);
  const element = h('section', 'screen watch', header, floor, footer, end.dialog);
  let timer = 0;
  /** @type {'on' | 'ending' | 'shown'} */
  let stage = 'on';

  /** A finale or a knockout is seen to its end. */
  async function seeOut() {
    const { field } = boards;
    stage = 'ending';
    await boards.settled();
    if (boards.field !== field) return;
    stage = 'shown';
    app.router.refresh();
  }

  function draw() {
    const { field, room, seat } = race;
    if (race.standings && boards.field && stage === 'on') seeOut();
    if (!field || !element.isConnected) return;
    if (field !== boards.field) stage = 'on';
    boards.show(field, race.myId);
    setText(heading, seat ? tr('race:youFinished') : tr('race:watching'));
    stakes.replaceChildren(...stakesLine(room?.tournamentCode ? room : field));
    const notes = [
      seriesLine(room),
      seat && tr('race:standingsToCome'),
      field.byTime && tr('race:firstToTarget'),
      GAMES[field.game].drawsVeiled && tr('race:answersHidden'),
      field.delayMs > 0 && tr('race:shownLate', { count: field.delayMs / 1000 }),
      room?.watchers && tr('race:watchers', { count: room.watchers }),
    ];
    setText(note, dotted(notes));
  }

  race.on('change', draw);
  return {
    element,
    title: tr('race:watching'),
    isEnding: () => stage === 'ending' && element.isConnected,
    enter() {
      draw();
      holdUntilRead(element);
      heading.focus();
      timer ||= window.setInterval(() => boards.tick(), TICK_MS);
    },
    leave() {
      clearInterval(timer);
      timer = 0;
      end.dialog.close();
      boards.show(null);
    },
  };
}
