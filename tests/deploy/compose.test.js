// The compose file as Compose itself reads it, and the Caddyfile that it mounts.

import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT, programPath, scratchFolder } from '../support/programs.js';
import { deployFile, tool } from './tools.js';

const DOMAIN = 'gems.example';
const YAML_TO_JSON = 'import json, sys, yaml; print(json.dumps(yaml.safe_load(sys.argv[1])))';
const EXAMPLE = readFileSync(deployFile('.env.example'), 'utf8');
const PUBLIC = EXAMPLE.replace(/^GEMRACE_DOMAIN=$/m, `GEMRACE_DOMAIN=${DOMAIN}`);

/** What `up` would start with this .env, and with `--profile` if one is given. */
async function configWith(dotEnv, profile) {
  const cwd = join(scratchFolder(), 'deploy');
  cpSync(deployFile('.'), cwd, { recursive: true });
  writeFileSync(join(cwd, '.env'), dotEnv);
  const yaml = await tool(['docker-compose', ...(profile ? ['--profile', profile] : []), 'config'], { cwd });
  const { services, networks } = JSON.parse(await tool(['/usr/bin/python3', '-c', YAML_TO_JSON, yaml]));
  // Compose 1 also prints the services of profiles that are off.
  const isOn = (name) => name === profile || dotEnv.includes(`COMPOSE_PROFILES=${name}\n`);
  const started = Object.entries(services).filter(([, each]) => each.profiles?.some(isOn) ?? true);
  return { services: Object.fromEntries(started), networks };
}

const servicesWith = async (dotEnv) => (await configWith(dotEnv)).services;

function trusted({ environment }) {
  return environment.GEMRACE_TRUSTED_PROXIES.split(',').filter(Boolean);
}

/** Every published port, as `[address:]port`, from either of the forms that Compose prints. */
function published(services) {
  return Object.values(services).flatMap(({ ports = [] }) => ports).map((port) => {
    if (typeof port === 'string') return port.replace(/:[^:]+$/, '');
    return [port.host_ip, port.published].filter(Boolean).join(':');
  });
}

test('alone, the server is published on loopback', async () => {
  const services = await servicesWith('');
  assert.deepEqual(Object.keys(services), ['gemrace']);
  assert.deepEqual(published(services), ['127.0.0.1:8080']);
});

test('--profile tls alone believes Caddy only, and hides /metrics from the published port', async () => {
  const config = await configWith('', 'tls');
  assert.deepEqual(published(config.services).sort(), ['127.0.0.1:8080', '443', '80']);
  assert.equal(config.networks.default.enable_ipv6, true);
  const script = [process.execPath, join(ROOT, 'tests/deploy/compose_network.js'), JSON.stringify(config)];
  const env = { GEMRACE_BIN: programPath('.') };
  const rights = JSON.parse(await tool(['unshare', '--net', ...script], { env }));
  for (const family of ['IPv4', 'IPv6']) {
    assert.equal(rights[`caddy, ${family}`].believed, true, family);
    // Docker's proxy passes a published port's visitors on from the gateway.
    assert.deepEqual(rights[`gateway, ${family}`], { believed: false, metrics: false }, family);
    assert.deepEqual(rights[`container, ${family}`], { believed: false, metrics: true }, family);
  }
});

test("other networks move Caddy's trust with them, and an operator's proxies add to it", async () => {
  const dotEnv = 'GEMRACE_NETWORK=10.1.2\nGEMRACE_NETWORK6=fd00:1:2\nGEMRACE_TRUSTED_PROXIES=10.9.0.0/16\n';
  const { services: { gemrace, caddy } } = await configWith(dotEnv, 'tls');
  assert.deepEqual(Object.values(caddy.networks.default), ['10.1.2.2', 'fd00:1:2::2']);
  assert.deepEqual(trusted(gemrace), ['10.1.2.2', 'fd00:1:2::2', '10.9.0.0/16']);
});

test('the example with a domain publishes only 80 and 443, and trusts only Caddy', async () => {
  const services = await servicesWith(PUBLIC);
  const { gemrace, caddy } = services;
  assert.deepEqual(published(services), ['80', '443']);
  assert.equal(caddy.environment.GEMRACE_DOMAIN, DOMAIN);
  assert.deepEqual(trusted(gemrace), Object.values(caddy.networks.default));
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
