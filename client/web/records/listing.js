// The rows of a board that are in view. They always come from one reading, so nobody is listed twice or left
// out, however the board moves between two.

/** Rows fetched on each side of the view, so that scrolling seldom has to wait. */
const MARGIN = 50;
const PAGE_MAX = 200;

/** @typedef {{first: number, end: number}} View Places from 0; `end` is the first that is out of it. */

/**
 * @template Row
 * @typedef {{total: number, offset: number, entries: Row[]}} Page
 */

/**
 * @param {Page<unknown>} page
 * @param {View} view
 */
const holds = ({ total, offset, entries }, { first, end }) => (
  offset <= first && offset + entries.length >= Math.min(end, total)
);

/** @template {{playerId: string}} Row */
export class Listing {
  /**
   * @param {(query: Record<string, string>) => Promise<Page<Row> | null>} read Gives null if it fails.
   * @param {() => string} me The player's id.
   * @param {() => void} onChange
   */
  constructor(read, me, onChange) {
    /** @type {Page<Row> | null} */
    this.page = null;
    /** Whether the last reading failed. */
    this.failed = false;
    /** @private */
    this.host = { read, me, onChange };
    /** @private @type {View} */
    this.view = { first: 0, end: 0 };
    /** @private @type {Page<Row> | null} What the server last pushed. */
    this.top = null;
    /** @private @type {Page<Row> | null} The player's row alone, or none; null if that is to be asked. */
    this.own = null;
    /** @private @type {'nothing' | 'view' | 'all'} What is to be read next. */
    this.due = 'nothing';
    /** @private */
    this.reading = false;
  }

  /** @param {View} view */
  show(view) {
    this.view = view;
    if (!this.reading && (!this.page || holds(this.page, view))) return;
    if (this.due === 'nothing') this.due = 'view';
    if (!this.failed) this.catchUp();
  }

  /** @param {Page<Row> | null} [top] */
  refresh(top = this.top) {
    this.top = top;
    this.due = 'all';
    this.catchUp();
  }

  /** Whether rows on show may change with no push to say so. */
  get outrunsTop() {
    return !this.top || this.page !== this.top || !this.listsMe(this.top);
  }

  /** @returns {{place: number, entry: Row}[]} The page's rows, and the player's wherever that is. */
  rows() {
    const { page, own } = this;
    if (!page) return [];
    /** @param {Page<Row>} part */
    const placed = (part) => part.entries.map((entry, index) => ({ place: part.offset + index, entry }));
    if (!own || this.listsMe(page)) return placed(page);
    if (own.offset < page.offset) return [...placed(own), ...placed(page)];
    const isBelow = own.offset >= page.offset + page.entries.length && own.offset < page.total;
    return isBelow ? [...placed(page), ...placed(own)] : placed(page);
  }

  /** @private @param {Page<Row>} page Or would, if the player were on the board. */
  listsMe({ total, entries }) {
    return entries.length >= total || entries.some(({ playerId }) => playerId === this.host.me());
  }

  /** @private One request at a time, however fast the view or the board moves. */
  async catchUp() {
    if (this.reading) return;
    this.reading = true;
    while (this.due !== 'nothing') {
      const onlyScrolled = this.due === 'view';
      this.due = 'nothing';
      if (onlyScrolled && this.page && holds(this.page, this.view)) break;
      const page = await this.readView();
      if (page && !this.listsMe(page) && !(onlyScrolled && this.own)) await this.readOwn();
      else if (!onlyScrolled) this.own = null;
      this.page = page ?? this.page;
      this.failed = !page;
      this.host.onChange();
    }
    this.reading = false;
  }

  /** @private */
  async readView() {
    const { top, view } = this;
    if (top && holds(top, view)) return top;
    const offset = Math.max(0, view.first - MARGIN);
    const limit = Math.min(PAGE_MAX, view.end + MARGIN - offset);
    return this.host.read({ offset: String(offset), limit: String(limit) });
  }

  /** @private */
  async readOwn() {
    this.own = await this.host.read({ around: this.host.me(), limit: '1' });
  }
}
