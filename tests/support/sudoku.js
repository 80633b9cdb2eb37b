// Solves a Sudoku from its visible rows, by plain backtracking, for tests that play it.

const CELLS = Array.from({ length: 81 }, (_, cell) => cell);
const housesOf = (cell) => (
  [Math.floor(cell / 9), cell % 9, 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3)]
);
const PEERS = CELLS.map((cell) => (
  CELLS.filter((other) => housesOf(other).some((house, kind) => house === housesOf(cell)[kind]))
));

export const CELL_NAMES = CELLS.map((cell) => `${'abcdefghi'[cell % 9]}${Math.floor(cell / 9) + 1}`);

function solve(grid) {
  const fitting = (cell) => (
    [...'123456789'].filter((digit) => PEERS[cell].every((peer) => grid[peer] !== digit))
  );
  const blanks = CELLS.filter((cell) => grid[cell] === '.').map((cell) => ({ cell, digits: fitting(cell) }));
  if (blanks.length === 0) return true;
  const [{ cell, digits }] = blanks.sort((a, b) => a.digits.length - b.digits.length);
  for (const digit of digits) {
    grid[cell] = digit;
    if (solve(grid)) return true;
  }
  grid[cell] = '.';
  return false;
}

/** For each blank, in reading order: its name, its digit, and a digit that is wrong there. */
export function answers(rows) {
  const given = rows.join('');
  const grid = [...given];
  if (!solve(grid)) throw new Error(`no solution to ${given}`);
  return CELLS.filter((cell) => given[cell] === '.').map((cell) => (
    { cell: CELL_NAMES[cell], digit: grid[cell], wrong: String((Number(grid[cell]) % 9) + 1) }
  ));
}

/** The arrows, such as 'Right', that lead from one cell to another, going round the edge. */
export function arrowsBetween(from, to) {
  const [across, down] = [0, 1].map((index) => (to.charCodeAt(index) - from.charCodeAt(index) + 9) % 9);
  return [...Array(across).fill('Right'), ...Array(down).fill('Down')];
}
