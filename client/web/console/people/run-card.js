// A run as evidence: its replay, playing, with its review beside it. The console's own routes have a banned
// player's too.

import { GAMES, modeOf } from '../../games/catalog.js';
import { describeScore } from '../../games/scores.js';
import { RequestError } from '../../net/connection.js';
import { bodyFits } from '../../net/inspector.js';
import { createArena } from '../../records/arena.js';
import { dotted, runTitle } from '../../records/links.js';
import { createStand } from '../../records/stand.js';
import { Viewer } from '../../records/viewer.js';
import { sideCards } from '../../review/side.js';
import { h } from '../../ui/dom.js';
import { act, badge, card, nothingHere, personLink, time } from '../kit.js';
import { paceOf } from './pace.js';

/** @typedef {import('schema').PlaybackBody} Playback */

/** Replays cost the server, so one that is only stepped past is not fetched. */
const LINGER_MS = 150;
const SILENCE = { play() {} };
/** @type {Record<string, string>} Those that asking again would not change. */
const ABSENCES = {
  secret: 'This run is still secret, even from moderators: others can yet play the same board.',
  not_found: 'This run is no longer stored.',
  unknown_game: 'This page can’t draw that game.',
};
/** The rest of the viewer's keys scroll the page, unless the focus is in the card. */
const PAGE_WIDE_KEYS = [' ', 'ArrowLeft', 'ArrowRight'];

/**
 * @param {import('../staff.js').Staff} staff
 * @param {string} runId
 * @param {'playback' | 'review'} part
 * @returns {Promise<any>} The body, or a `RequestError`.
 */
async function fetchRun(staff, runId, part) {
  const path = `runs/${encodeURIComponent(runId)}/${part}`;
  const response = await staff.fetch(path).catch(() => null);
  const body = await response?.json().catch(() => null);
  if (response?.ok && body && (part === 'review' || bodyFits(path, body))) return body;
  return new RequestError(body?.code ?? 'disconnected', body?.message ?? `The ${part} did not arrive.`);
}

/** @type {(error: RequestError, retry: () => unknown) => HTMLElement} */
const failure = ({ message }, retry) => (
  h('p', 'nothing-here', `${message} `, act('Try again', retry, 'small'))
);

export class RunCard {
  /** @private @type {Viewer | null} */
  viewer = null;
  /** @private Answers to an earlier showing are dropped. */
  showing = 0;
  /** @private */
  title = h('span');
  /** @private */
  facts = h('span', 'acts faint');
  /** @private */
  body = h('div', 'run-body');
  /** @private */
  voice = h('p', { class: 'unseen', role: 'status' });

  /**
   * @param {import('../visit.js').Visit} visit
   * @param {...HTMLElement} tools For its header.
   */
  constructor(visit, ...tools) {
    /** @private */
    this.staff = visit.staff;
    this.element = card([this.title, this.facts, ...tools], this.body, this.voice);
    this.element.classList.add('run-card');
    this.element.tabIndex = -1;
    this.clear();
    visit.onEnd(() => this.clear());
  }

  clear() {
    this.showing++;
    this.viewer?.destroy();
    this.viewer = null;
    this.element.hidden = true;
  }

  /**
   * @param {string} runId
   * @param {string} [lead] Before its title.
   * @returns {Promise<Playback | null>} Null if it can't be shown, or is no longer wanted.
   */
  async show(runId, lead = '') {
    this.clear();
    const { staff, showing } = this;
    this.element.hidden = false;
    this.title.textContent = lead || 'Replay';
    this.facts.replaceChildren();
    this.body.replaceChildren(h('p', 'nothing-here run-loading', 'Loading the replay…'));
    await new Promise((resolve) => setTimeout(resolve, LINGER_MS));
    if (showing !== this.showing) return null;
    const run = await fetchRun(staff, runId, 'playback');
    const rival = run.rivalRunId ? await fetchRun(staff, run.rivalRunId, 'playback') : null;
    if (showing !== this.showing) return null;
    if (run instanceof RequestError || !GAMES[run.game]) {
      const absence = ABSENCES[run instanceof RequestError ? run.code : 'unknown_game'];
      this.body.replaceChildren(absence ? nothingHere(absence) : failure(run, () => this.show(runId, lead)));
      return null;
    }
    this.title.textContent = dotted([lead, runTitle(run), describeScore(run, run.score)]);
    this.play(runId, rival?.game === run.game && modeOf(run)?.duel ? [run, rival] : [run]);
    return run;
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const { key, target } = event;
    if (!(target instanceof Element)) return;
    // These keys already mean something to the control that has the focus.
    if (target.closest(key === ' ' ? 'button, [type=radio]' : '[type=radio]')) return;
    // B, which shows the better move in the game, bans here.
    const isMeant = PAGE_WIDE_KEYS.includes(key) || (key.length > 1 && this.element.contains(target));
    const action = isMeant && this.viewer?.actionFor(key);
    if (!action) return;
    event.preventDefault();
    action();
  }

  /** @private @param {string} runId @param {Playback[]} playbacks That run's, and in a battle its rival's. */
  play(runId, playbacks) {
    const [run, rival] = playbacks;
    const { game, ranked, at } = run;
    // The console has no profiles for the arena to link to.
    const unlinked = playbacks.map((playback) => ({ ...playback, playerId: '' }));
    const stand = modeOf(run)?.duel ? createArena(unlinked) : createStand(SILENCE, run);
    const notices = { announce: (/** @type {string} */ text) => (this.voice.textContent = text) };
    const surroundings = { speaker: { sound: SILENCE }, notices, identity: { features: ['review'] } };
    const viewer = new Viewer(surroundings, playbacks, stand);
    const review = h('div', 'run-review');
    const boards = 'stage' in stand ? [stand.figures, stand.stage] : [stand.element];
    const { playerId, name = '', house } = rival ?? {};
    const against = playerId && !house && personLink({ playerId, name });
    if (against) this.facts.append(h('span', {}, 'against ', against));
    this.facts.append(ranked ? badge('Ranked', 'good') : badge('Unranked'), at ? time(at) : '');
    this.body.replaceChildren(
      h('div', { class: 'run-boards', 'data-game': game }, ...boards),
      h('div', 'run-deck', viewer.controls, paceOf(run), review),
    );
    this.viewer = viewer;
    viewer.start();
    const runIds = [runId, run.rivalRunId ?? ''].slice(0, playbacks.length);
    if (viewer.marking) this.review(runIds, run.name ?? '', review);
  }

  /** @private @param {string[]} runIds @param {string} name @param {HTMLElement} holder */
  async review(runIds, name, holder) {
    const { staff, showing } = this;
    holder.replaceChildren(nothingHere('Reviewing the moves…'));
    const reviews = await Promise.all(runIds.map((runId) => fetchRun(staff, runId, 'review')));
    if (showing !== this.showing) return;
    const [review] = reviews;
    if (review instanceof RequestError) {
      holder.replaceChildren(failure(review, () => this.review(runIds, name, holder)));
      return;
    }
    reviews.forEach((one, side) => this.viewer?.marking?.take(one, side));
    const side = { review, name, mine: false, hasReplay: true };
    holder.replaceChildren(review.turns.length > 0 ? sideCards([side]) : nothingHere('No move was made.'));
  }
}
