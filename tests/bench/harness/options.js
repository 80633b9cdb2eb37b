import { parseArgs } from 'node:util';
import { CASE_NAMES } from './shares_part.js';

const ROUNDS_MAX = 100;

export const usage = (names) => `usage: tests/bench/run.sh [OPTION...] [PART...]
  PART          ${names.join(', ')}; by default all
  --rounds N    how often each server is tried
  --cases LIST  which cases of the shares part, with commas between them; by default all
  --plot FILE   where the latency part draws its plot; by default in the build folder
  --quick       one short round with a tenth of the players, to see that it works
GEMRACE_BUILD_DIR moves the build folder.`;

function readCases(list, parts) {
  if (!parts.includes('shares')) throw new Error('--cases needs the shares part');
  const cases = list.split(',');
  const unknown = cases.find((name) => !CASE_NAMES.includes(name));
  if (unknown !== undefined) throw new Error(`no such case: ${unknown}; there are ${CASE_NAMES.join(', ')}`);
  return cases;
}

/** Throws an error that says what is wrong with the arguments. `--list` is for run.sh. */
export function readOptions(args, names) {
  const [text, flag] = [{ type: 'string' }, { type: 'boolean' }];
  const options = {
    rounds: text, cases: text, plot: text, quick: flag, list: flag, help: { ...flag, short: 'h' },
  };
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const unknown = positionals.find((name) => !names.includes(name));
  if (unknown !== undefined) throw new Error(`no such part: ${unknown}`);
  const parts = names.filter((name) => positionals.length === 0 || positionals.includes(name));
  if (values.plot && !parts.includes('latency')) throw new Error('--plot needs the latency part');
  if (values.cases !== undefined) values.cases = readCases(values.cases, parts);
  if (values.rounds === undefined) return { ...values, parts, rounds: values.quick ? 1 : undefined };
  const rounds = Number(values.rounds);
  if (!Number.isInteger(rounds) || rounds < 1 || rounds > ROUNDS_MAX) {
    throw new Error(`--rounds takes a whole number from 1 to ${ROUNDS_MAX}`);
  }
  return { ...values, parts, rounds };
}
