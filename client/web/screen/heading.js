// Above every scene: the tournament's name, how far it has got, its clock, and a way in for latecomers.

import { formatDate, formatHours, formatMinutes, secondsLeft } from '../core/format.js';
import { tr } from '../core/text.js';
import { dotted, runTitle } from '../records/links.js';
import { tournamentTitle } from '../tournament/wording.js';
import { gems } from '../ui/art.js';
import { h, setText } from '../ui/dom.js';
import { createJoinBadge } from './join.js';

/** @typedef {import('./follower.js').Tournament} Tournament */

const HOUR_SECONDS = 3600;
/** A start that is further off is told as a day and a time. */
const CLOCK_MAX_SECONDS = 10 * HOUR_SECONDS;
/** A round's limit is seldom reached, so it is shown only when it is near. */
const LIMIT_NEAR_SECONDS = 60;
const URGENT_SECONDS = 10;

/** @param {Tournament} tournament */
function progress({ phase, step, round, rounds, minutes, total }) {
  const players = tr('tournament:players', { count: total });
  if (phase === 'finished') return [tr('tournament:phase.finished'), players];
  if (phase === 'waiting') {
    return [rounds ? tr('tournament:rounds', { count: rounds }) : tr('tournament:minutes', { count: minutes })];
  }
  if (!rounds) return [players];
  return [tr(step === 'break' ? 'tournament:afterRound' : 'tournament:roundOf', { round, rounds }), players];
}

/**
 * What the clock is counting down to; empty if it is not to be shown.
 * @param {Tournament} tournament
 * @param {number} seconds
 */
function clockLabel({ phase, step }, seconds) {
  if (phase === 'waiting') return seconds < CLOCK_MAX_SECONDS ? tr('screen:untilStart') : '';
  if (step === 'break') return tr('screen:untilRound');
  const isHidden = step === 'countdown' || (step === 'round' && seconds > LIMIT_NEAR_SECONDS);
  return isHidden || phase === 'finished' ? '' : tr('play:timeLeft');
}

/** @param {import('./follower.js').Follower} follower */
export function createHeading(follower) {
  const title = h('bdi');
  const line = h('p', { class: 'show-line', role: 'status' });
  const [label, digits] = [h('span', 'caption'), h('b')];
  const clock = h('p', { class: 'show-clock', role: 'timer' }, label, digits);
  const badge = createJoinBadge();
  const names = h('div', 'show-names', h('h1', 'title', title), line);
  const element = h('header', 'show-heading', gems('show-mark', ['cube']), names, clock, badge.element);

  function tick() {
    const { tournament, leftMs } = follower;
    const seconds = secondsLeft(leftMs ?? 0);
    setText(label, tournament && leftMs !== null ? clockLabel(tournament, seconds) : '');
    setText(digits, seconds < HOUR_SECONDS ? formatMinutes(seconds) : formatHours(seconds));
    clock.hidden = !label.textContent;
    clock.classList.toggle('urgent', seconds <= URGENT_SECONDS);
  }

  function draw() {
    const { tournament } = follower;
    const name = tournament ? tournamentTitle(tournament) : tr('screen:title');
    document.title = dotted([name, 'Gemrace']);
    element.hidden = !tournament;
    if (!tournament) return;
    const { phase, startsAt } = tournament;
    const start = phase === 'waiting' && startsAt
      && tr('tournament:startsAt', { time: formatDate(startsAt, 'moment') });
    setText(title, name);
    setText(line, dotted([runTitle(tournament), ...progress(tournament), start]));
    badge.draw(tournament);
    tick();
  }

  return { element, draw, tick };
}
