// One stay on one page: its heading, what it loads, and what must stop when the moderator leaves.

import { refusal } from '../net/connection.js';
import { h, setText } from '../ui/dom.js';

/**
 * @typedef {object} Page
 * @property {string} name It stands at `#/NAME/ARGS`.
 * @property {string} label
 * @property {import('../ui/icons.js').IconName} [mark] With one, it is in the navigation.
 * @property {string} [under] Otherwise, the page that is lit there.
 * @property {(visit: Visit) => Node | Node[]} create
 */

export class Visit {
  heading = h('h1', { tabindex: '-1' });
  /** Beside the heading. */
  tools = h('div', 'acts');
  body = h('div', 'page-body');
  /** @type {HTMLElement | null} Takes the focus in place of the heading. */
  first = null;
  isOver = false;
  /** @private */
  fault = h('p', { class: 'page-fault', role: 'alert' });
  /** @private @type {(() => void)[]} */
  endings = [];
  element = h('div', 'page', h('header', 'page-header', this.heading, this.tools), this.fault, this.body);

  /**
   * @param {import('./staff.js').Staff} staff
   * @param {string[]} args Of the address, which `this.args` has decoded.
   * @param {string} title
   */
  constructor(staff, args, title) {
    this.staff = staff;
    this.args = args.map(decoded);
    this.setTitle(title);
  }

  /** @param {string} title */
  setTitle(title) {
    setText(this.heading, title);
    document.title = `${title} · Gemrace console`;
  }

  /** @param {...(string | number)} parts The address that a reload comes back to. It adds no history. */
  setAddress(...parts) {
    history.replaceState(history.state, '', `#/${parts.map(encodeURIComponent).join('/')}`);
  }

  /** @param {() => void} ending */
  onEnd(ending) {
    this.endings.push(ending);
  }

  /** @type {(everyMs: number, action: () => void) => void} Not while the tab is hidden. */
  repeat(everyMs, action) {
    const timer = setInterval(() => document.hidden || action(), everyMs);
    this.onEnd(() => clearInterval(timer));
  }

  /**
   * Asks now and on each new connection, and draws the latest answer. A refusal shows under the heading.
   * @template {string} Action
   * @param {Action} action
   * @param {() => Record<string, unknown>} fields
   * @param {(reply: import('./staff.js').Reply<Action>) => void} draw
   * @returns {() => Promise<void>} Asks again.
   */
  load(action, fields, draw) {
    let latest = 0;
    const refresh = async () => {
      const turn = ++latest;
      const isWanted = () => turn === latest && !this.isOver;
      try {
        const reply = await this.staff.ask(action, fields());
        if (!isWanted()) return;
        setText(this.fault, '');
        draw(reply);
      } catch (error) {
        const { code, message } = refusal(error);
        if (isWanted() && code !== 'disconnected') setText(this.fault, message);
      }
    };
    this.onEnd(this.staff.connection.on('status', (status) => status === 'online' && refresh()));
    refresh();
    return refresh;
  }

  end() {
    this.isOver = true;
    for (const ending of this.endings.splice(0)) ending();
  }
}

/** @param {string} part */
function decoded(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
