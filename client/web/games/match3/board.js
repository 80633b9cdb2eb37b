// The grid of gems. It plays out what the server reports, and knows nothing of matching or scoring.

/** @typedef {{column: number, row: number}} Cell */
/**
 * `color` is one of RGBYPO, or * for a hypercube.
 * @typedef {{color: string, special: string | null, frozen?: boolean}} Gem
 */
/** @typedef {import('schema').Match3State} State */
/** @typedef {import('schema').Match3Step} Step */
/** @typedef {NonNullable<State['incoming']>[number]} Warning */
/** @typedef {Cell & {gem: Gem, drop: number}} Fall A gem, and the rows it fell to reach its cell. */

export const CUBE = '*';
const COLUMNS = 'abcdefgh';

/** @type {(cell: Cell) => string} */
export const cellName = ({ column, row }) => `${COLUMNS[column]}${row + 1}`;

/** By column and row: a long cascade would spell each name hundreds of times. */
const NAMES = [...COLUMNS].map((_, column, all) => all.map((_, row) => cellName({ column, row })));

/** @type {(name: string) => Cell} */
export const parseCell = (name) => ({ column: COLUMNS.indexOf(name[0]), row: Number(name[1]) - 1 });

/** @type {(move: string) => [Cell, Cell]} */
export const parseMove = (move) => [parseCell(move.slice(0, 2)), parseCell(move.slice(2))];

/** @type {(a: Cell, b: Cell) => number} */
export const distance = (a, b) => Math.hypot(a.column - b.column, a.row - b.row);

/** @type {(state: State) => Warning[]} Nothing lands once the run is over. */
export const warningsOf = ({ incoming, over }) => (over ? [] : (incoming ?? []));

/** @type {(warning: Warning, clockMs: number) => boolean} */
export const hasLanded = ({ atMs }, clockMs) => atMs !== null && atMs <= clockMs;

export class Board {
  /** @param {Gem[][]} grid By row, then by column. */
  constructor(grid) {
    this.grid = grid;
    this.size = grid.length;
  }

  /** @param {import('schema').Match3Board} data */
  static from({ rows, specials, frozen = [] }) {
    const board = new Board(
      rows.map((colors, row) =>
        [...colors].map((color, column) => ({ color, special: specials[cellName({ column, row })] ?? null })),
      ),
    );
    for (const name of frozen) board.freeze(parseCell(name));
    return board;
  }

  /**
   * A state's board at a reading of the clock: with the frost that has landed by then, and after any finale.
   * @param {State} state
   * @param {number} clockMs
   */
  static of(state, clockMs) {
    const board = Board.from(state.board);
    for (const warning of warningsOf(state)) {
      if (hasLanded(warning, clockMs)) board.freeze(parseCell(warning.cell));
    }
    for (const step of state.finale ?? []) board.applyStep(step);
    return board;
  }

  clone() {
    return new Board(this.grid.map((gems) => [...gems]));
  }

  /** @param {Cell} cell */
  at({ column, row }) {
    return this.grid[row][column];
  }

  /** Every gem with its cell, in reading order. */
  gems() {
    return this.grid.flatMap((gems, row) => gems.map((gem, column) => ({ gem, column, row })));
  }

  /**
   * @param {Cell} a
   * @param {Cell} b
   */
  swap(a, b) {
    [this.grid[a.row][a.column], this.grid[b.row][b.column]] = [this.at(b), this.at(a)];
  }

  /** @param {Cell} cell */
  freeze(cell) {
    this.grid[cell.row][cell.column] = { ...this.at(cell), frozen: true };
  }

  /**
   * Clears, thaws, makes, drops and refills.
   * @param {Step} step
   * @returns {(Fall & {made: boolean})[]} Every gem of the resulting board.
   */
  applyStep(step) {
    return step.spawned.flatMap((spawned, column) => {
      const stack = this.survivors(column, step);
      for (const [i, color] of [...spawned].entries()) {
        stack.push({ gem: { color, special: null }, row: -1 - i, made: false });
      }
      return stack.map(({ gem, row: oldRow, made }, height) => {
        const row = this.size - 1 - height;
        this.grid[row][column] = gem;
        return { gem, column, row, drop: row - oldRow, made };
      });
    });
  }

  /**
   * What a step leaves in a column, lowest first.
   * @private
   * @param {number} column
   * @param {Step} step
   */
  survivors(column, { cleared, made, thawed }) {
    const stack = [];
    for (let row = this.size - 1; row >= 0; row--) {
      const name = NAMES[column][row];
      const { color, special } = this.grid[row][column];
      const gem = thawed?.includes(name) ? { color, special } : this.grid[row][column];
      if (made[name] === 'cube') stack.push({ gem: { color: CUBE, special: null }, row, made: true });
      else if (made[name]) stack.push({ gem: { color, special: made[name] }, row, made: true });
      else if (!cleared.includes(name)) stack.push({ gem, row, made: false });
    }
    return stack;
  }
}
