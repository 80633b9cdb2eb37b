// The compose file as Compose itself reads it, and the Caddyfile that it mounts.

import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { programPath, scratchFolder } from '../support/programs.js';
import { deployFile, tool } from './tools.js';

const DOMAIN = 'gems.example';
const YAML_TO_JSON = 'import json, sys, yaml; print(json.dumps(yaml.safe_load(sys.argv[1])))';
const EXAMPLE = readFileSync(deployFile('.env.example'), 'utf8');
const PUBLIC = EXAMPLE.replace(/^GEMRACE_DOMAIN=$/m, `GEMRACE_DOMAIN=${DOMAIN}`);

/** The services that `up` would start with this .env. */
async function servicesWith(dotEnv) {
  const cwd = join(scratchFolder(), 'deploy');
  cpSync(deployFile('.'), cwd, { recursive: true });
  writeFileSync(join(cwd, '.env'), dotEnv);
  const yaml = await tool(['docker-compose', 'config'], { cwd });
  const { services } = JSON.parse(await tool(['/usr/bin/python3', '-c', YAML_TO_JSON, yaml]));
  // Compose 1 also prints the services of profiles that are off.
  const isOn = (profile) => dotEnv.includes(`COMPOSE_PROFILES=${profile}\n`);
  return Object.fromEntries(Object.entries(services).filter(([, each]) => each.profiles?.some(isOn) ?? true));
}

/** Every published port, as `[address:]port`, from either of the forms that Compose prints. */
function published(services) {
  return Object.values(services).flatMap(({ ports = [] }) => ports).map((port) => {
    if (typeof port === 'string') return port.replace(/:[^:]+$/, '');
    return [port.host_ip, port.published].filter(Boolean).join(':');
  });
}

test('alone, the server is published on loopback and trusts no proxy', async () => {
  const services = await servicesWith('');
  assert.deepEqual(Object.keys(services), ['gemrace']);
  assert.deepEqual(published(services), ['127.0.0.1:8080']);
  assert.equal(services.gemrace.environment.GEMRACE_TRUSTED_PROXIES, '');
});

test('the example with a domain publishes only 80 and 443, and trusts only Caddy', async () => {
  const services = await servicesWith(PUBLIC);
  const { gemrace, caddy } = services;
  assert.deepEqual(published(services), ['80', '443']);
  assert.equal(caddy.environment.GEMRACE_DOMAIN, DOMAIN);
  assert.equal(gemrace.environment.GEMRACE_TRUSTED_PROXIES, caddy.networks.default.ipv4_address);
  assert.equal(gemrace.environment.GEMRACE_BACKUP_HOURS, '24');
  assert.equal(gemrace.stop_grace_period, '30s');
  for (const service of [gemrace, caddy]) {
    assert.equal(service.read_only, true);
    assert.deepEqual(service.logging.options, { 'max-size': '10m', 'max-file': '5' });
  }
});

test("every server setting in the example reaches the server, and is one of the server's", async () => {
  const names = EXAMPLE.split("# The server's settings")[1].match(/GEMRACE_\w+/g);
  const { gemrace } = await servicesWith(names.map((name) => `${name}=given\n`).join(''));
  const help = await tool([programPath('gemrace-server'), '--help']);
  for (const name of names) {
    assert.equal(gemrace.environment[name], 'given', name);
    assert.ok(help.includes(`--${name.slice('GEMRACE_'.length).toLowerCase().replaceAll('_', '-')} `), name);
  }
});

test('Caddy accepts the Caddyfile with the variables that Compose gives it', async () => {
  const { caddy } = await servicesWith(PUBLIC);
  const home = scratchFolder();
  const env = { ...caddy.environment, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home };
  const file = ['--config', deployFile('Caddyfile')];
  await tool(['caddy', 'validate', ...file], { env });
  const json = await tool(['caddy', 'adapt', ...file], { env });
  assert.ok(json.includes(`"host":["${DOMAIN}"]`) && json.includes('"dial":"gemrace:8080"'), json);
});
