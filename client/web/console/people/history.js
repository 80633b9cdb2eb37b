// A player's runs, a page at a time.

import { formatNumber } from '../../core/format.js';
import { formatScore } from '../../games/scores.js';
import { runTitle } from '../../records/links.js';
import { h, setText } from '../../ui/dom.js';
import { act, badge, card, patch, table, time } from '../kit.js';

/** @typedef {import('schema').PastRunBody} Run */

/** The server sends more at once. */
const PAGE_ROWS = 10;

/**
 * @param {import('../visit.js').Visit} visit
 * @param {string} playerId
 * @param {number} offset
 * @param {object} owner
 * @param {(runId: string) => void} owner.watch
 * @param {(runId: string, score: string) => unknown} owner.remove
 * @param {() => void} owner.onTurn
 */
export function createHistory(visit, playerId, offset, { watch, remove, onTurn }) {
  const [rows, range] = [h('div'), h('span', 'faint')];
  const [newer, older] = [pager('Newer', -PAGE_ROWS), pager('Older', PAGE_ROWS)];
  /** @type {import('schema').ConsoleRunsReply | null} */
  let page = null;
  let look = { watched: '', mayRemove: false };

  /** @type {(label: string, by: number) => HTMLElement} It is never disabled, so it keeps the focus. */
  function pager(label, by) {
    const button = h('button', { class: 'act small', type: 'button', hidden: '' }, label);
    button.addEventListener('click', () => {
      if (offset + by < 0 || offset + by >= (page?.total ?? 0)) return;
      offset += by;
      onTurn();
      refresh();
    });
    return button;
  }

  /** @param {Run} run */
  function toolsOf(run) {
    const { runId, ranked } = run;
    const score = formatScore(run, run.score);
    const isWatched = runId === look.watched;
    const which = `${runTitle(run)}, ${score}, run ${runId}`;
    return [
      ranked && look.mayRemove && act('Remove…', () => remove(runId, score), 'small', `Remove ${which}`),
      act('Replay', () => watch(runId), isWatched ? 'small primary' : 'small', `Replay ${which}`),
    ];
  }

  /** @param {Run} run */
  const kindOf = ({ race, ranked }) => [race && badge('Race', 'info'), ranked && badge('Ranked', 'good')];

  function draw() {
    if (!page) return;
    const { total, offset: first } = page;
    const runs = page.entries.slice(0, PAGE_ROWS);
    setText(range, total > 0 ? `${first + 1}–${first + runs.length} of ${formatNumber(total)}` : '');
    newer.hidden = older.hidden = total <= PAGE_ROWS;
    newer.ariaDisabled = first === 0 ? 'true' : null;
    older.ariaDisabled = first + PAGE_ROWS >= total ? 'true' : null;
    patch(rows, table([
      { label: 'Game', look: 'bare lead', cell: runTitle },
      { label: 'Score', look: 'bare number', cell: (run) => formatScore(run, run.score) },
      { label: 'Kind', look: 'bare wide', cell: kindOf },
      { label: 'When', look: 'bare faint', cell: ({ at }) => time(at) },
      { label: 'Actions', look: 'tools', cell: toolsOf },
    ], runs, 'They have finished no game.'));
  }

  const refresh = visit.load('runs', () => ({ playerId, offset }), (reply) => {
    if (reply.entries.length === 0 && offset > 0) {
      offset = 0;
      refresh();
      return;
    }
    page = reply;
    draw();
  });

  return {
    element: card(['Runs', range, newer, older], rows),
    refresh,
    offset: () => offset,
    /** @param {Partial<typeof look>} change */
    show(change) {
      look = { ...look, ...change };
      draw();
    },
  };
}
