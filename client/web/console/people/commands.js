// What can be done to a player from their page. Whatever can't be undone asks first.

import { RequestError } from '../../net/connection.js';
import { h } from '../../ui/dom.js';
import { act, labelled } from '../kit.js';
import { confirm, toast } from '../overlays.js';
import { createBanTerms } from './ban-terms.js';
import { isSelf, mayActOn } from './standing.js';

/** @typedef {import('./standing.js').Player} Player */
/** @typedef {Omit<import('../overlays.js').Question, 'action'>} Question */

/** A browser has begun to save a file by then. */
const SAVING_MS = 60_000;

/** @param {string} name In a sentence, whose order a right-to-left name must not change. */
export const isolated = (name) => `\u2068${name}\u2069`;

export const neutralName = () => `Player ${Math.floor(100_000 + Math.random() * 900_000)}`;

/** @param {string} words */
const said = (words) => h('p', {}, words);

export class Commands {
  /**
   * @param {import('../staff.js').Staff} staff
   * @param {() => Player} player As they stand now.
   * @param {{onChange: () => unknown, onCode: (code: string) => void, onErased: () => void}} listener
   */
  constructor(staff, player, listener) {
    this.staff = staff;
    this.player = player;
    this.listener = listener;
  }

  /** The buttons that the reader may press: a moderator's, and then an admin's. */
  rows() {
    const { staff } = this;
    const player = this.player();
    const { ban, bot, moved, nameLocked, role } = player;
    const isOther = !isSelf(staff, player);
    if (!mayActOn(staff, player)) return [h('p', 'faint', 'Only an admin can act on an admin.')];
    // All that the server allows here is a move to the bots' boards, which they could not undo.
    if (!isOther && !staff.isAdmin) return [h('p', 'faint', 'This is you. Ask an admin for any change.')];
    const moderators = [
      isOther && act(ban ? 'Change the ban…' : 'Ban…', () => this.ban(), ban ? '' : 'danger'),
      ban && act('Lift the ban', () => this.do('unban', 'The ban is lifted.')),
      act('Rename…', () => this.rename()),
      nameLocked && act('Unlock the name', () => this.do('unlock_name', 'They may choose a name again.')),
      moved && act('Move back to people', () => this.do('to_people', 'Moved to the people’s boards.')),
      !moved && !bot && act('Move to bots', () => this.do('to_bots', 'Moved to the bots’ boards.')),
    ];
    const admins = [
      isOther && role !== 'moderator' && act('Make moderator…', () => this.promote('moderator')),
      role !== 'admin' && act('Make admin…', () => this.promote('admin')),
      isOther && role !== null && act('Demote', () => this.do('demote', 'They have no role now.')),
      isOther && act('Reissue the code…', () => this.reissue()),
      act('Download their data', () => this.download()),
      isOther && act('Erase…', () => this.erase(), 'danger'),
    ];
    return [h('div', 'acts', ...moderators), staff.isAdmin && h('div', 'acts', ...admins)];
  }

  /** @type {(runId: string, score: string) => Promise<boolean>} */
  removeScore(runId, score) {
    const content = [said('It leaves every board for good, and their next best takes its place.')];
    const question = { title: `Remove the score of ${score}?`, content, verb: 'Remove', danger: true };
    return this.ask(question, () => this.send('remove_score', 'The score is removed.', { runId }));
  }

  /** @param {{clubId: string, name: string}} club */
  closeClub({ clubId, name }) {
    const content = [said('The club and its seasons are deleted for good. Its members keep their scores.')];
    const question = { title: `Close ${isolated(name)}?`, content, verb: 'Close the club', danger: true };
    return this.ask(question, () => this.send('close_club', 'The club is closed.', { clubId }));
  }

  /** @private */
  get name() {
    return isolated(this.player().name);
  }

  /** @private */
  get target() {
    return { playerId: this.player().playerId };
  }

  /** @private @param {string} action @param {string} news @param {Record<string, unknown>} [fields] */
  async send(action, news, fields = this.target) {
    await this.staff.ask(action, fields);
    toast(news);
    this.staff.check();
  }

  /** @private @param {string} action @param {string} news */
  async do(action, news) {
    await this.send(action, news);
    await this.listener.onChange();
  }

  /**
   * The page is drawn again only once the dialog has given the focus back.
   * @private
   * @param {Question} question
   * @param {() => Promise<unknown>} action
   */
  async ask(question, action) {
    const isDone = await confirm({ ...question, action });
    if (isDone) await this.listener.onChange();
    return isDone;
  }

  /** @private */
  ban() {
    const { ban } = this.player();
    const terms = createBanTerms(ban);
    const title = ban ? `Change the ban on ${this.name}` : `Ban ${this.name}`;
    const effect = h('p', 'faint', 'They are disconnected, and leave every board until the ban ends.');
    const question = { title, content: [terms.element, effect], verb: ban ? 'Save' : 'Ban', danger: !ban };
    const news = ban ? 'The ban is changed.' : `${this.name} is banned.`;
    return this.ask(question, () => this.send('ban', news, { ...this.target, ...terms.read() }));
  }

  /** @private */
  rename() {
    const field = h('input', { value: neutralName(), required: '', autocomplete: 'off', dir: 'auto' });
    const effect = h('p', 'faint', 'They can’t change it until it is unlocked.');
    const content = [labelled('New name', field), effect];
    const asked = this.ask({ title: `Rename ${this.name}`, content, verb: 'Rename' }, () => (
      this.send('rename', 'The name is changed, and locked.', { ...this.target, name: field.value })
    ));
    field.select();
    return asked;
  }

  /** @private @param {'moderator' | 'admin'} role */
  promote(role) {
    const [who, powers] = role === 'admin'
      ? ['an admin', 'An admin can also give and take roles, yours too, and take over or erase any player.']
      : ['a moderator', 'A moderator can open this console, and act on anyone but an admin.'];
    const question = { title: `Make ${this.name} ${who}?`, content: [said(powers)], verb: `Make ${role}` };
    const news = `${this.name} is ${who}.`;
    return this.ask(question, () => this.send('promote', news, { ...this.target, role }));
  }

  /** @private */
  reissue() {
    const content = [
      said('Their old code stops working, and they are signed out everywhere.'),
      said('Whoever has the new code has the player, so be sure who is asking.'),
    ];
    const question = { title: `Reissue the code of ${this.name}?`, content, verb: 'Reissue', danger: true };
    return this.ask(question, async () => {
      const { recoveryCode } = await this.staff.ask('reissue', this.target);
      this.listener.onCode(recoveryCode);
    });
  }

  /** @private */
  async download() {
    const { playerId } = this.target;
    const response = await this.staff.fetch(`players/${playerId}/data`).catch(() => null);
    const file = response?.ok && await response.blob().catch(() => null);
    if (!file) {
      const fault = await response?.json().catch(() => null);
      throw new RequestError(fault?.code ?? 'disconnected', fault?.message ?? 'The file did not arrive.');
    }
    const href = URL.createObjectURL(file);
    h('a', { href, download: `gemrace-${playerId}.json` }).click();
    setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
  }

  /** @private */
  async erase() {
    const content = [
      said('The player, their runs, scores, ratings and progress are removed. This can’t be undone.'),
      h('p', 'faint', 'To keep somebody out, a ban does better: erasing frees the name.'),
    ];
    const question = { title: `Erase ${this.name}?`, content, verb: 'Erase for good', danger: true };
    const action = () => this.send('erase', 'The player is erased.');
    if (await confirm({ ...question, action })) this.listener.onErased();
  }
}
