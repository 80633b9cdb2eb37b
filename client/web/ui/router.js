// Shows one screen at a time, as the address's hash says.

import { parseRoute } from '../core/address.js';
import { Emitter } from '../core/emitter.js';
import { tr } from '../core/text.js';

/**
 * @typedef {object} Screen
 * @property {HTMLElement} element
 * @property {string} title
 * @property {(args: string[]) => void} enter It is on show, and takes the focus.
 * @property {() => void} [leave]
 */

/** The routes that Back returns to; from anywhere else it goes home. */
const BASES = ['', 'arcade', 'battle', 'room', 'tournaments', 't', 'club'];

/** Emits `change` before it picks a screen. */
export class Router extends Emitter {
  /** @param {HTMLElement} container */
  constructor(container) {
    super();
    /** @private */
    this.container = container;
    /** @private @type {Map<string, () => Screen>} */
    this.routes = new Map();
    /** @private @type {Screen | null} */
    this.screen = null;
    /** @private Whether the previous history entry is one of the bases. */
    this.cameFromBase = false;
    addEventListener('hashchange', () => this.refresh());
  }

  /**
   * @param {string} name Empty for home, which also stands in for unknown names.
   * @param {() => Screen} pick
   */
  add(name, pick) {
    this.routes.set(name, pick);
  }

  /** @param {string[]} path */
  go(...path) {
    this.cameFromBase = BASES.includes(parseRoute(location.hash).name);
    location.hash = `/${path.join('/')}`;
  }

  /**
   * Changes the address without a new history entry.
   * @param {string[]} path None for home.
   */
  replace(...path) {
    const hash = path.length > 0 ? `#/${path.join('/')}` : '';
    this.cameFromBase &&= path.length > 0;
    history.replaceState(history.state, '', location.pathname + location.search + hash);
    this.refresh();
  }

  back() {
    if (this.cameFromBase) history.back();
    else this.replace();
    this.cameFromBase = false;
  }

  refresh() {
    this.emit('change');
    const { name, args } = parseRoute(location.hash);
    const next = (this.routes.get(name) ?? this.routes.get(''))?.();
    if (!next) return;
    if (next !== this.screen) {
      this.screen?.leave?.();
      this.screen = next;
      this.container.replaceChildren(next.element);
    }
    next.enter(args);
    document.title = tr('app:windowTitle', { screen: next.title });
  }
}
