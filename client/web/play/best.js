// The classic high score, which the menu shows and a practice game's result recalls.

/** @param {{mode: string}} played */
const isClassic = ({ mode }) => mode === 'classic';

/**
 * @param {import('../net/connection.js').Connection} connection
 * @param {import('../core/storage.js').Store} store
 */
export function keepBest(connection, store) {
  connection.on('welcome', ({ bests }) => {
    store.set('best', bests?.find(isClassic)?.score.toString() ?? null);
  });
  connection.on('over', (result) => {
    const counts = isClassic(result) && result.best !== null && result.leaderboard !== 'bots';
    if (counts) store.set('best', String(result.best));
  });
}
