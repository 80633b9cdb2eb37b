// The part that measures what one address can take of a server. Its cases are in tests/bench/shares.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CASES } from '../shares/cases.js';
import { inFreshFolder } from './commands.js';
import { ageRows, caseRows, schoolRows } from './shares_figures.js';

export const CASE_NAMES = [...Object.keys(CASES), 'age'];

function rowsOf(name, result) {
  if (result.error) return [{ what: name, figure: '', target: '', outcome: 'FAILED' }];
  if (name === 'age') return ageRows(result);
  return (name === 'school' ? schoolRows : caseRows)(CASES[name].what, result);
}

async function measureIn(folder, { cases = CASE_NAMES, quick }) {
  // These need npm's packages, which run.sh installs only after it has asked for the parts' names.
  const { populate } = await import('../shares/population.js');
  const { profileCosts, trial } = await import('../shares/trial.js');
  const [original, populationFile] = [join(folder, 'gemrace.db'), join(folder, 'population.json')];
  const setting = { original, populationFile, population: await populate(original), quick };
  writeFileSync(populationFile, JSON.stringify(setting.population));
  const results = {};
  for (const name of cases) {
    results[name] = await (name === 'age' ? profileCosts(setting) : trial(name, setting)).catch((error) => {
      process.exitCode = 1;
      return { error: error.message };
    });
    const figures = rowsOf(name, results[name]).map(({ figure }) => figure);
    console.error(`  ${name}: ${results[name].error ?? figures.join('; ')}`);
  }
  return results;
}

export const shares = {
  measure: (options) => inFreshFolder((folder) => measureIn(folder, options)),
  rows: (results) => Object.entries(results).flatMap(([name, result]) => rowsOf(name, result)),
};
