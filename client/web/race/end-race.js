// The host's way to stop a race for everyone, which asks first because it can't be undone.

import { tr } from '../core/text.js';
import { button } from '../ui/controls.js';
import { createQuestion } from '../ui/question.js';

/**
 * @param {import('../net/race.js').Race} race
 * @param {string} look The button's.
 */
export function createEndRace(race, look) {
  const { dialog, ask } = createQuestion('end-race');
  const tool = button(look, 'close', tr('race:endRace'), () => ask({
    title: tr('race:endRaceQuestion'),
    cost: tr('race:endRaceCost'),
    safe: { mark: 'play', label: tr('race:endRaceNo') },
    bold: { mark: 'close', label: tr('race:endRaceYes'), action: () => race.ask({ type: 'end_race' }) },
  }));
  const draw = () => {
    tool.hidden = !race.racing || race.room?.hostId !== race.myId;
    if (tool.hidden) dialog.close();
  };
  race.on('change', draw);
  draw();
  return { tool, dialog };
}
