// The queue of reports and suspects, at #/queue/ITEM. Others may be working on it too, so an item is looked
// up again before it is settled, and one that has gone is never swapped for another under the reader's hand.

import { formatNumber } from '../../core/format.js';
import { refusal } from '../../net/connection.js';
import { h, setText } from '../../ui/dom.js';
import { holdUntilRead } from '../../ui/guard.js';
import { icon } from '../../ui/icons.js';
import { act, card, linkButton, patch } from '../kit.js';
import { evidenceOf, summaryOf } from './evidence.js';
import { chordOf, keyCap, listenForKeys } from './keys.js';
import { RunCard } from './run-card.js';
import { createVerdicts } from './verdicts.js';

/** @typedef {import('./evidence.js').Item} Item */

const REFRESH_MS = 10_000;

class Queue {
  /** @type {Item[]} */
  items = [];
  total = 0;
  /** @type {Item | null} On show, even if it has left the queue. */
  item = null;
  /** Where it stands, or stood. */
  place = 0;
  isSettling = false;
  list = h('ol', { class: 'queue-list', 'aria-label': 'Open items' });
  evidence = h('div', { class: 'evidence', tabindex: '-1', 'aria-live': 'polite' });
  position = h('span', 'faint');
  /** What the reader did last. */
  latest = h('div', { class: 'acts queue-latest', role: 'status' });
  previous = this.stepper('Previous', 'K', -1);
  next = this.stepper('Next', 'J', 1);
  gone = h(
    'p',
    { class: 'acts queue-gone', role: 'alert' },
    'Somebody else has settled this one.',
    act('Go on', () => this.step(1), 'primary'),
  );
  clear = card(null, h(
    'div',
    'queue-clear',
    icon('check'),
    h('h2', {}, 'The queue is clear'),
    h('p', 'faint', 'Players’ reports, and play that looks scripted, show here as they come.'),
  ));

  /** @param {import('../visit.js').Visit} visit */
  constructor(visit) {
    this.visit = visit;
    this.run = new RunCard(visit);
    this.verdicts = createVerdicts(visit.staff, (judge) => this.settle(judge));
    this.case = card(null, this.evidence, this.verdicts.element, this.gone);
    this.desk = h('div', 'queue', this.list, h('div', 'queue-case', this.case, this.run.element));
    this.desk.hidden = this.clear.hidden = this.previous.hidden = this.next.hidden = true;
    visit.tools.append(this.position, this.previous, this.next);
    visit.heading.after(this.latest);
    this.refresh = visit.load('queue', () => ({}), (reply) => this.take(reply));
    visit.repeat(REFRESH_MS, () => this.isSettling || this.refresh());
    let waiting = visit.staff.me?.waiting;
    visit.onEnd(visit.staff.on('change', () => {
      if (visit.staff.me && visit.staff.me.waiting !== waiting && !this.isSettling) this.refresh();
      waiting = visit.staff.me?.waiting;
    }));
    listenForKeys(visit, (event) => this.onKey(event));
    this.list.addEventListener('click', ({ target }) => {
      const itemId = target instanceof Element && target.closest('button')?.value;
      const item = this.items.find((one) => one.itemId === itemId);
      if (item && item !== this.item) this.open(item);
    });
  }

  get isOpen() {
    return this.items.some((item) => item === this.item);
  }

  /** @type {(label: string, chord: string, by: number) => HTMLButtonElement} */
  stepper(label, chord, by) {
    const attributes = { class: 'act small', type: 'button', 'aria-keyshortcuts': chord };
    const button = h('button', attributes, label, keyCap(chord));
    button.addEventListener('click', () => this.step(by));
    return button;
  }

  /** @param {import('schema').ConsoleQueueReply} reply */
  take({ items, total }) {
    const wanted = this.item?.itemId ?? this.visit.args[0];
    const found = items.find(({ itemId }) => itemId === wanted);
    this.items = items;
    this.total = total;
    if (!this.item) return this.open(found ?? items[0]);
    this.item = found ?? this.item;
    // The reader's own verdict is about to lead on.
    if (!this.isSettling) this.draw();
  }

  /** @param {number} by From an item that has gone, the next is the one that has its place. */
  step(by) {
    const { items, place } = this;
    if (!this.isOpen) this.open(items[Math.max(0, Math.min(by < 0 ? place - 1 : place, items.length - 1))]);
    else if (items[place + by]) this.open(items[place + by]);
  }

  /** @param {Item | undefined} item */
  open(item) {
    const focused = document.activeElement;
    this.item = item ?? null;
    this.visit.setAddress('queue', ...(item ? [item.itemId] : []));
    this.run.clear();
    this.draw();
    // Or Space, which pauses a replay, would give the last verdict again.
    const isStranded = focused?.closest('[hidden], .queue-case');
    if (isStranded) (item ? this.evidence : this.visit.heading).focus({ preventScroll: true });
    if (!item) return;
    this.verdicts.reset(item);
    this.list.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
    this.showRun(item).catch(refusal);
  }

  /** @param {Item} item */
  async showRun({ itemId, runId, player: { playerId } }) {
    if (runId) {
      const playback = await this.run.show(runId);
      if (playback && !playback.ranked) this.verdicts.withholdRemoval();
      return;
    }
    const { entries: [latest] } = await this.visit.staff.ask('runs', { playerId });
    const isWanted = latest && this.item?.itemId === itemId && !this.visit.isOver;
    if (isWanted) await this.run.show(latest.runId, 'No run was named. Their latest');
  }

  draw() {
    const { items, item, isOpen } = this;
    this.desk.hidden = this.previous.hidden = this.next.hidden = !item;
    this.clear.hidden = Boolean(item);
    if (item && isOpen) this.place = items.indexOf(item);
    const total = formatNumber(this.total);
    setText(this.position, isOpen ? `${this.place + 1} of ${total}` : item ? `${total} open` : '');
    if (!item) return;
    patch(this.list, ...items.map((one) => {
      const button = h('button', { type: 'button', value: one.itemId }, ...summaryOf(one));
      if (one === item) button.setAttribute('aria-current', 'true');
      else button.tabIndex = -1;
      return h('li', {}, button);
    }));
    /** @type {HTMLElement | null} */
    const row = this.list.querySelector('[aria-current]');
    if (this.list.contains(document.activeElement)) row?.focus({ preventScroll: true });
    const others = items.filter((one) => one !== item && one.player.playerId === item.player.playerId);
    patch(this.evidence, ...evidenceOf(item, others.length));
    this.verdicts.draw(item);
    this.verdicts.element.hidden = !isOpen;
    this.gone.hidden = isOpen;
  }

  /** @param {(item: Item) => import('./verdicts.js').Verdict} judge */
  async settle(judge) {
    const { item, visit: { staff } } = this;
    if (!item || this.isSettling || this.case.classList.contains('unread')) return;
    const isIt = (/** @type {Item | null} */ one) => one?.itemId === item.itemId;
    const verdict = judge(item);
    const following = this.items.slice(this.place + 1);
    this.isSettling = true;
    try {
      this.take(await staff.ask('queue'));
      if (!this.items.some(isIt)) return;
      await staff.ask(verdict.action, verdict.fields);
      this.tell(verdict, item);
      staff.check();
      this.items = this.items.filter((one) => !isIt(one));
      await this.refresh();
      if (this.visit.isOver || !isIt(this.item)) return;
      const open = new Map(this.items.map((one) => [one.itemId, one]));
      this.open(following.map(({ itemId }) => open.get(itemId)).find(Boolean) ?? this.items[0]);
      holdUntilRead(this.case);
    } catch (error) {
      this.refresh();
      throw error;
    } finally {
      this.isSettling = false;
      this.draw();
    }
  }

  /** @type {(verdict: import('./verdicts.js').Verdict, item: Item) => void} */
  tell({ news, undo }, { player: { playerId } }) {
    const page = linkButton('Their page', `#/player/${playerId}`, 'small');
    const takeBack = undo && act('Undo', async () => {
      await this.visit.staff.ask(undo, { playerId });
      this.latest.replaceChildren(h('span', {}, 'Undone. Their items stay closed.'), page);
      page.focus();
    }, 'small');
    this.latest.replaceChildren(h('span', {}, news), takeBack || '', page);
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const chord = chordOf(event);
    const isInList = this.list.contains(document.activeElement);
    const by = { J: 1, K: -1, ...(isInList ? { ARROWDOWN: 1, ARROWUP: -1 } : {}) }[chord];
    const button = this.verdicts.buttonFor(chord);
    const isHeld = this.case.classList.contains('unread');
    if (by || button) event.preventDefault();
    if (by) this.step(by);
    else if (button && !event.repeat && !isHeld) button.click();
    // Whoever types words, believing that a field has the focus, gives no verdicts.
    else if (/^\p{L}$/u.test(event.key)) holdUntilRead(this.case);
    else this.run.onKey(event);
  }
}

/** @param {import('../visit.js').Visit} visit */
export function createQueuePage(visit) {
  const { desk, clear } = new Queue(visit);
  return [desk, clear];
}
