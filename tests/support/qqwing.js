// A second opinion on Sudoku puzzles, from the solver qqwing.

import { execFileSync } from 'node:child_process';

/** Each puzzle is 81 letters, with `.` for a blank. `pairs` and `guesses` count what its solve used. */
export function rateWithQqwing(puzzles) {
  const table = execFileSync('qqwing', ['--solve', '--count-solutions', '--stats', '--nosolution', '--csv'], {
    input: `${puzzles.join('\n')}\n`, encoding: 'utf8', maxBuffer: Infinity,
  });
  const [names, ...rows] = table.trim().split('\n').map((line) => line.split(','));
  return rows.map((row) => {
    const count = (name) => Number(row[names.indexOf(name)]);
    return {
      solutions: count('Solution Count'),
      givens: count('Givens'),
      pairs: count('Naked Pairs') + count('Hidden Pairs'),
      guesses: count('Guesses'),
      rating: row[names.indexOf('Difficulty')],
    };
  });
}
