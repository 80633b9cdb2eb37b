// A Match-3 player who goes only by what a client shows.

const nameOf = (column, row) => `${'abcdefgh'[column]}${row + 1}`;

/** How many gems of a cell's colour lie in its longer line. */
function lineThrough(grid, column, row) {
  const reach = (x, y) => {
    let count = 0;
    while (grid[row + (count + 1) * y]?.[column + (count + 1) * x] === grid[row][column]) count++;
    return count;
  };
  return 1 + Math.max(reach(1, 0) + reach(-1, 0), reach(0, 1) + reach(0, -1));
}

/** Every swap of two unfrozen gems that makes a line, as `{move, length}`, the longest first. */
export function linesOn({ rows, frozen = [] }) {
  const cells = rows.flatMap((colors, row) => [...colors].map((_, column) => [column, row]));
  const pairs = cells.flatMap(([x, y]) => [[[x, y], [x + 1, y]], [[x, y], [x, y + 1]]]);
  const isFree = ([x, y]) => x < rows.length && y < rows.length && !frozen.includes(nameOf(x, y));
  const swaps = pairs.filter((pair) => pair.every(isFree)).map(([[ax, ay], [bx, by]]) => {
    const grid = rows.map((colors) => [...colors]);
    [grid[ay][ax], grid[by][bx]] = [grid[by][bx], grid[ay][ax]];
    const length = Math.max(lineThrough(grid, ax, ay), lineThrough(grid, bx, by));
    return { move: nameOf(ax, ay) + nameOf(bx, by), length };
  });
  return swaps.filter(({ length }) => length >= 3).sort((a, b) => b.length - a.length);
}
