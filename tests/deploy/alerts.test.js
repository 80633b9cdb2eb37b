// The Prometheus alert rules.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { connect } from '../support/client.js';
import { scratchFolder } from '../support/programs.js';
import { fetched, serverFor } from '../support/scenario.js';
import { deployFile, tool } from './tools.js';

const RULES_FILE = deployFile('alerts.yml');
const RULES = readFileSync(RULES_FILE, 'utf8');

// Half an hour of samples, a minute apart.
const steady = (value) => `${value}+0x30`;
const rising = (step) => `0+${step}x30`;
const allUnder = (name, seconds) => ({
  [`${name}_bucket{le="${seconds}"}`]: rising(60),
  [`${name}_bucket{le="+Inf"}`]: rising(60),
});

/** For each alert, the series of a server that is `bad` in that way, or well. */
const SERIES = {
  GemraceDown: (bad) => ({ 'up{job="gemrace"}': steady(bad ? 0 : 1) }),
  GemraceStorageFailing: (bad) => ({ gemrace_storage_ready: steady(bad ? 0 : 1) }),
  GemraceResultsUnsaved: (bad) => ({ gemrace_unsaved_results: steady(bad ? 3 : 0) }),
  GemraceLoopDelayed: (bad) => allUnder('gemrace_loop_delay_seconds', bad ? 0.25 : 0.01),
  GemraceCommitsSlow: (bad) => allUnder('gemrace_commit_seconds', bad ? 1 : 0.1),
  GemraceRefusingMany: (bad) => ({ 'gemrace_refusals_total{code="busy"}': rising(bad ? 6000 : 6) }),
};

function ruleTest(alert, bad) {
  return {
    interval: '1m',
    input_series: Object.entries(SERIES[alert](bad)).map(([series, values]) => ({ series, values })),
    promql_expr_test: [{
      expr: `count(ALERTS{alertname="${alert}", alertstate="firing"})`,
      eval_time: '25m',
      exp_samples: bad ? [{ labels: '{}', value: 1 }] : [],
    }],
  };
}

test('each alert fires on its fault, and not on a server that is well', async () => {
  await tool(['promtool', 'check', 'rules', RULES_FILE]);
  const alerts = RULES.match(/(?<=alert: )\w+/g);
  const tests = alerts.flatMap((alert) => [ruleTest(alert, true), ruleTest(alert, false)]);
  const file = join(scratchFolder(), 'tests.json');
  writeFileSync(file, JSON.stringify({ rule_files: [RULES_FILE], tests }));
  await tool(['promtool', 'test', 'rules', file]);
});

test('the rules read only metrics that the server has', async (t) => {
  const server = await serverFor(t);
  await (await connect(server)).refusal('resign');
  const metrics = await fetched(server, '/metrics');
  for (const name of RULES.match(/gemrace_\w+/g)) assert.match(metrics, new RegExp(`^${name}[ {]`, 'm'));
});
