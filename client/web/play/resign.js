// Giving up a race, which asks first because it can't be undone.

import { tr } from '../core/text.js';
import { resigningCost } from './outcome.js';
import { button } from '../ui/controls.js';
import { setText } from '../ui/dom.js';
import { createQuestion } from '../ui/question.js';

/** @param {import('../app/app.js').App} app */
export function createResign({ session, race, connection }) {
  const { dialog, text, ask } = createQuestion('resign');
  const cost = () => {
    const { tournamentCode, roomCode, warmUp } = session.run ?? {};
    if (warmUp) return tr('tournament:warmUpCounts');
    if (tournamentCode) return tr(roomCode ? 'tournament:resignArenaCost' : 'tournament:resignCost');
    const rivals = race.field?.racers.filter(({ playerId }) => playerId !== race.myId) ?? [];
    return resigningCost(Boolean(session.run?.rated), rivals.map(({ state }) => state.over));
  };
  const tool = button('tool', 'flag', tr('play:resign'), () => session.live && ask({
    title: tr('play:resigning.question'),
    cost: cost(),
    safe: { mark: 'play', label: tr('play:resigning.no') },
    bold: { mark: 'flag', label: tr('play:resigning.yes'), action: () => session.giveUp() },
  }));
  connection.on('rival', () => dialog.open && setText(text, cost()));
  for (const event of ['over', 'closed']) session.on(event, () => dialog.close());
  return { tool, dialog };
}
