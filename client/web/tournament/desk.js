// The organiser's controls, and the results as a file, which anyone may have.

import { tr } from '../core/text.js';
import { relabel } from '../race/parts.js';
import { exportButton } from '../records/export.js';
import { button } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { holdOnChange } from '../ui/guard.js';
import { icon } from '../ui/icons.js';
import { createQuestion } from '../ui/question.js';
import { switchInput, toggle } from './terms.js';

/** @param {import('../app/app.js').App} app */
export function createDesk(app) {
  const { tournament, router } = app;
  const { dialog, ask } = createQuestion('end-tournament');
  /** @type {(type: string, title: string, cost: string) => void} */
  const confirm = (type, title, cost) => {
    dialog.dataset.request = type;
    ask({
      title,
      cost,
      safe: { mark: 'play', label: tr('race:endRaceNo') },
      bold: { mark: 'close', label: tr('race:endRaceYes'), action: () => tournament.ask({ type }) },
    });
  };
  /** @type {(field: string, label: string) => {input: HTMLInputElement, row: HTMLElement}} */
  const setting = (field, label) => {
    const input = switchInput();
    input.addEventListener('change', () => (
      tournament.ask({ type: 'set_tournament', [field]: input.checked })
    ));
    return { input, row: toggle(label, input) };
  };
  const start = button('gold', 'play', '', () => tournament.ask({ type: 'start_tournament' }));
  const endRound = button('', 'close', tr('tournament:endRound'), () => (
    confirm('end_round', tr('tournament:endRoundQuestion'), tr('race:endRaceCost'))
  ));
  const end = button('quiet', 'close', tr('tournament:end'), () => (
    confirm('end_tournament', tr('tournament:endQuestion'), tr('tournament:endCost'))
  ));
  const again = button('gold', 'trophy', tr('tournament:again'), () => {
    const clubId = tournament.news?.clubId;
    router.go('organise', ...(clubId ? [clubId] : []));
  });
  const edit = button('', 'settings', tr('common:settings'), () => (
    router.go('t', tournament.news?.code ?? '', 'settings')
  ));
  const screen = h('a', { class: 'button', target: '_blank', rel: 'noopener' });
  screen.append(icon('screen'), tr('tournament:bigScreen'));
  const csv = exportButton(app, '', () => ({ path: `tournaments/${tournament.news?.code}` }));
  const auto = setting('auto', tr('tournament:auto'));
  const lock = setting('locked', tr('tournament:lock'));
  const footer = h('div', 'race-row hall-foot', start, endRound, again);

  /** @param {import('../net/tournament.js').News} news */
  function draw(news) {
    const { code, format, phase, step, round, role } = news;
    const running = Boolean(role) && phase !== 'finished';
    const next = { round: round + 1 };
    start.hidden = !running || (phase !== 'waiting' && step !== 'break');
    relabel(start, tr(format === 'arena' ? 'tournament:startArena' : 'tournament:startRound', next));
    endRound.hidden = !running || step !== 'round';
    again.hidden = !role || running;
    footer.hidden = !role;
    holdOnChange(footer, [start.hidden, endRound.hidden, again.hidden]);
    end.hidden = edit.hidden = lock.row.hidden = !running;
    auto.row.hidden = !running || format === 'arena';
    auto.input.checked = news.auto;
    lock.input.checked = news.locked;
    screen.hidden = !role;
    screen.href = `screen#${code}`;
    csv.hidden = phase !== 'finished' && (!role || phase === 'waiting');
    if ((dialog.dataset.request === 'end_round' ? endRound : end).hidden) dialog.close();
  }

  return { switches: h('div', {}, auto.row, lock.row), ways: [screen, edit, csv], end, footer, dialog, draw };
}
