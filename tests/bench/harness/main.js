// The benchmark, once tests/bench/run.sh has built it. The table goes to standard output, and progress to
// standard error. A missed target is a result; only a part that could not be measured is a failure.

import { writeFileSync } from 'node:fs';
import { buildPath } from './commands.js';
import { table } from './figures.js';
import { crowd, latency, memory, moves } from './load_parts.js';
import { describeMachine } from './machine.js';
import { readOptions, usage } from './options.js';
import { plot } from './plot.js';
import { frames, ranks, rules } from './program_parts.js';
import { shares } from './shares_part.js';
import { tournament } from './tournament_part.js';

const PARTS = { moves, crowd, memory, latency, ranks, rules, frames, tournament, shares };
const NAMES = Object.keys(PARTS);

async function runPart(name, options) {
  console.error(`== ${name}`);
  try {
    const raw = await PARTS[name].measure(options);
    return { rows: PARTS[name].rows(raw), raw };
  } catch (error) {
    console.error(error.message);
    process.exitCode = 1;
    return { rows: [{ what: name, figure: '', target: '', outcome: 'FAILED' }], error: error.message };
  }
}

function save(file, text) {
  writeFileSync(file, text);
  console.error(`Wrote ${file}`);
}

async function run(options) {
  const results = { date: new Date().toISOString(), machine: describeMachine(), options, parts: {} };
  for (const name of options.parts) results.parts[name] = await runPart(name, options);
  console.log(`\n${table(Object.values(results.parts).flatMap(({ rows }) => rows))}\n\n${results.machine}.`);
  if (options.quick) console.log('This was a quick run: its figures under load mean nothing.');
  save(buildPath('results.json'), `${JSON.stringify(results, null, 1)}\n`);
  const sizes = results.parts.latency?.raw;
  if (sizes) save(options.plot ?? buildPath('latency.svg'), plot(latency.lines(sizes)));
}

function optionsOrExit() {
  try {
    return readOptions(process.argv.slice(2), NAMES);
  } catch (error) {
    console.error(`tests/bench/run.sh: ${error.message}\n${usage(NAMES)}`);
    return process.exit(2);
  }
}

const options = optionsOrExit();
if (options.help) console.error(usage(NAMES));
else if (options.list) console.log(options.parts.join(' '));
else await run(options);
