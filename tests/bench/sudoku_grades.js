// Prints the table of docs/sudoku.md: what qqwing makes of each level's deals, and how long they took.
// Usage: node tests/bench/sudoku_grades.js PATH/gemrace-sudoku-deals [SEEDS]

import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { rateWithQqwing } from '../support/qqwing.js';

const [program, seeds = '2000'] = process.argv.slice(2);
const { sudoku } = JSON.parse(readFileSync(new URL('../../common/levels.json', import.meta.url), 'utf8'));
const RATINGS = ['Simple', 'Easy', 'Intermediate', 'Expert'];
const OTHERS = [
  { level: 'Daily', clues: 30, grade: 2 },
  { level: '', clues: 22, grade: 1 },
  { level: '', clues: 22, grade: 2 },
  { level: '', clues: 35, grade: 3 },
  { level: '', clues: 36, grade: 3 },
];

const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);

function measure({ level, clues, grade = 1 }) {
  const { error, status, stdout, stderr } = spawnSync(program, [clues, grade, seeds], {
    encoding: 'utf8', maxBuffer: Infinity,
  });
  if (status !== 0) throw error ?? new Error(stderr);
  const { meanMs, worstMs, searched, searches } = JSON.parse(stderr);
  const rated = rateWithQqwing(stdout.trim().split('\n'));
  const count = (matches) => rated.filter(matches).length.toLocaleString('en');
  printRow([
    level, clues, grade, count(({ solutions, givens }) => solutions === 1 && givens === clues),
    ...RATINGS.map((name) => count(({ rating }) => rating === name)),
    meanMs.toFixed(2), worstMs.toFixed(1), searches ? `${Math.floor((100 * searched) / searches)}%` : '',
  ]);
}

const heads = ['level', 'clues', 'grade', 'sound', ...RATINGS, 'mean ms', 'worst ms', 'search success'];
printRow(heads);
console.log(`|${'--:|'.repeat(heads.length)}`);
[...sudoku, ...OTHERS].forEach(measure);
