// Above every scene: the tournament's name, how far it has got, its clock, and a way in for latecomers.

import { formatDate, formatHours, formatMinutes, secondsLeft } from '../core/format.js';
import { tr } from '../core/text.js';
import { GAMES } from '../games/catalog.js';
import { dotted, runTitle } from '../records/links.js';
import { tournamentTitle } from '../tournament/wording.js';
import { gems } from '../ui/art.js';
import { h, setText } from '../ui/dom.js';
import { createJoinBadge } from './join.js';

/** @typedef {import('./follower.js').Tournament} Tournament */

const HOUR_SECONDS = 3600;
/** A start that is further off is told as a day and a time. */
const CLOCK_MAX_MS = 10 * HOUR_SECONDS * 1000;
/** A round's limit is seldom reached, so it is shown only when it is near. */
const LIMIT_NEAR_MS = 60_000;
const URGENT_SECONDS = 10;

/** @param {Tournament} tournament */
function progress({ phase, step, round, rounds, minutes, total }) {
  const players = tr('records:playerCount', { count: total });
  if (phase === 'finished') return [tr('tournament:phase.finished'), players];
  if (phase === 'waiting') {
    return [tr(rounds ? 'tournament:rounds' : 'tournament:minutes', { count: rounds ?? minutes })];
  }
  // A first round that a crash has undone leaves a break with no round before it.
  if (!rounds || !round) return [players];
  return [tr(step === 'break' ? 'tournament:afterRound' : 'tournament:roundOf', { round, rounds }), players];
}

/**
 * What is left of a game whose time is the same for all, such as Blitz. Levels give each their own.
 * @param {import('../net/field.js').Field | null} field
 */
function sharedLeftMs(field) {
  if (!field || GAMES[field.game].hasLevels?.(field.rules) !== false) return Infinity;
  const { state, clock } = field.racers.find((racer) => !racer.state.over) ?? field.racers[0];
  return state.deadlineMs && clock ? state.deadlineMs - clock.nowMs() : Infinity;
}

/**
 * @param {import('./follower.js').Follower} follower
 * @returns {{label: string, leftMs: number} | null} What the clock counts down to, if it is to be shown.
 */
function countingTo({ tournament, leftMs, field }) {
  if (!tournament || leftMs === null) return null;
  const { phase, step } = tournament;
  if (phase === 'finished' || step === 'countdown') return null;
  if (phase === 'waiting') return leftMs < CLOCK_MAX_MS ? { label: tr('screen:untilStart'), leftMs } : null;
  if (step !== 'round') return { label: step ? tr('screen:untilRound') : tr('play:timeLeft'), leftMs };
  const soonestMs = Math.min(leftMs, sharedLeftMs(field));
  return soonestMs <= LIMIT_NEAR_MS ? { label: tr('play:timeLeft'), leftMs: soonestMs } : null;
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
    const count = countingTo(follower);
    clock.hidden = !count;
    if (!count) return;
    const seconds = secondsLeft(count.leftMs);
    setText(label, count.label);
    setText(digits, seconds < HOUR_SECONDS ? formatMinutes(seconds) : formatHours(seconds));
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
