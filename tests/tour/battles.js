// The choice of a Battle's rival, and a Battle's replay.

import { foughtBattle } from '../support/records.js';

export async function openBattles(ada, { server }) {
  const choose = async () => {
    await ada.open(`${server.url}/#/battle`);
    await ada.inspect('battle', 'Fight a house bot');
  };
  // The battle's countdown passes meanwhile.
  const [{ won }] = await Promise.all([foughtBattle(server), choose()]);
  ada.ownWords.push('Winner', 'Loser');
  await ada.goTo(`#/replay/${won.runId}`);
  await ada.inspect('battle-replay', 'Knockout!');
}
