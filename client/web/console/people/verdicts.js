// The ways to settle an item of the queue, each with one press or one key. The server lists only items
// that the reader may act on.

import { h } from '../../ui/dom.js';
import { act } from '../kit.js';
import { createBanTerms } from './ban-terms.js';
import { isolated, neutralName } from './commands.js';
import { GROUNDS } from './evidence.js';
import { keyCap } from './keys.js';
import { banSpan, isSelf } from './standing.js';

/** @typedef {import('./evidence.js').Item} Item */

/**
 * @typedef {object} Verdict
 * @property {string} action
 * @property {Record<string, unknown>} fields
 * @property {string} news
 * @property {string} [undo] The action that takes it back.
 */

/**
 * Its buttons last from item to item, and so keep the focus.
 * @param {import('../staff.js').Staff} staff
 * @param {(judge: (item: Item) => Verdict) => Promise<void>} settle
 */
export function createVerdicts(staff, settle) {
  const terms = createBanTerms();

  /**
   * @param {string} label
   * @param {string} chord
   * @param {(item: Item, name: string) => Verdict} judge
   * @param {string} [look]
   */
  function offer(label, chord, judge, look) {
    const button = act(label, () => settle((item) => judge(item, isolated(item.player.name))), look);
    button.setAttribute('aria-keyshortcuts', chord);
    button.append(keyCap(chord));
    return button;
  }

  const dismiss = offer('Dismiss', 'D', ({ itemId }, name) => (
    { action: 'dismiss', fields: { itemId }, news: `Dismissed the item about ${name}.` }
  ), 'primary');
  const ban = offer('Ban', 'B', ({ player: { playerId } }, name) => {
    const fields = { playerId, ...terms.read() };
    return { action: 'ban', fields, news: `Banned ${name} ${banSpan(fields.until)}.`, undo: 'unban' };
  }, 'danger');
  const move = offer('Move to bots', 'M', ({ player: { playerId } }, name) => (
    { action: 'to_bots', fields: { playerId }, news: `Moved ${name} to the bots’ boards.`, undo: 'to_people' }
  ));
  const rename = offer('Rename', 'R', ({ player: { playerId } }, name) => {
    const fields = { playerId, name: neutralName() };
    return { action: 'rename', fields, news: `Renamed ${name} to ${fields.name}, and locked the name.` };
  });
  // It can't be undone, so no stray key does it.
  const remove = offer('Remove score', 'Shift+X', ({ runId }, name) => (
    { action: 'remove_score', fields: { runId }, news: `Removed the score of ${name}.` }
  ));
  rename.title = 'To a neutral name, such as Player 123456';
  const banning = h('div', 'verdict-ban', terms.element, ban);
  const buttons = [dismiss, move, rename, remove, ban];
  terms.element.addEventListener('keydown', ({ key, target, repeat, isComposing }) => {
    if (key === 'Enter' && target instanceof HTMLInputElement && !repeat && !isComposing) ban.click();
  });

  return {
    element: h('div', 'verdicts', h('div', 'acts', dismiss, move, rename, remove), banning),
    /** @param {Item} item One that has just come up. */
    reset({ ground }) {
      terms.reason.value = GROUNDS[ground ?? '']?.reason ?? '';
      remove.disabled = false;
    },
    /** @param {Item} item */
    draw({ player, runId }) {
      banning.hidden = isSelf(staff, player) || player.ban !== null;
      move.hidden = player.bot || player.moved;
      remove.hidden = !runId;
    },
    /** The item's run turns out to be on no board. */
    withholdRemoval: () => (remove.disabled = true),
    /** @param {string} chord */
    buttonFor: (chord) => buttons.find((button) => (
      button.getAttribute('aria-keyshortcuts') === chord && !button.closest('[hidden]')
    )),
  };
}
