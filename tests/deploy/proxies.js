// Real nginx and Caddy on loopback, set up by the files in deploy/.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { launch, ROOT, scratchFolder } from '../support/programs.js';
import { connectRaw } from '../support/raw_socket.js';
import { eventually } from '../support/wait.js';

/** A little over the time between the server's pings. */
export const PROXY_TIMEOUT_S = 27;

const SUB_PATH = '/games/gemrace';
// What systemd gives a service.
const SOFT_DESCRIPTOR_LIMIT = 1024;

function installed(name) {
  const folders = [...process.env.PATH.split(delimiter), '/usr/sbin'];
  const path = folders.map((folder) => join(folder, name)).find(existsSync);
  assert.ok(path, `${name} is not installed`);
  return path;
}

/** A shipped file with each `[pattern, replacement]` made; a pattern that has gone from it is a failure. */
function shipped(name, changes) {
  return changes.reduce((text, [pattern, replacement]) => {
    assert.ok(text.search(pattern) >= 0, `${name} has no ${pattern}`);
    return text.replace(pattern, replacement);
  }, readFileSync(join(ROOT, 'deploy', name), 'utf8'));
}

async function freePort() {
  const holder = createServer();
  await once(holder.listen(0, '127.0.0.1'), 'listening');
  const { port } = holder.address();
  await once(holder.close(), 'close');
  return port;
}

function makeCertificate(folder) {
  const [cert, key] = [join(folder, 'cert.pem'), join(folder, 'key.pem')];
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=127.0.0.1';
  const args = [...`${request} -addext subjectAltName=IP:127.0.0.1`.split(' '), '-out', cert, '-keyout', key];
  execFileSync('openssl', args, { stdio: 'pipe' });
  return { cert, key };
}

// Root in a container may not raise its hard limit.
function withinHardLimit(_line, wanted) {
  const [, hard] = /^Max open files +\d+ +(\d+)/m.exec(readFileSync('/proc/self/limits', 'utf8'));
  return `worker_rlimit_nofile ${Math.min(wanted, hard)}`;
}

function launchNginx({ folder, port, upstream, cert, key }) {
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path ${use};`);
  const config = join(folder, 'nginx.conf');
  writeFileSync(config, shipped('nginx.conf', [
    [/^pid .*/m, 'pid nginx.pid; daemon off;'],
    [/error_log .*/, 'error_log stderr;'],
    [/access_log .*/, `access_log off; ${paths.join(' ')}`],
    [/include .*\*.*/g, ''],
    [/worker_processes auto/, 'worker_processes 1'],
    [/worker_rlimit_nofile (\d+)/, withinHardLimit],
    [/listen \[::\]:443 /, `listen [::1]:${port} `],
    [/listen 443 /, `listen 127.0.0.1:${port} `],
    [/127\.0\.0\.1:8080/, upstream],
    [/\S+fullchain\.pem/, cert],
    [/\S+privkey\.pem/, key],
    [/proxy_read_timeout \w+/, `proxy_read_timeout ${PROXY_TIMEOUT_S}s`],
  ]));
  // Its worker keeps bodies here, as another user.
  chmodSync(folder, 0o755);
  const nginx = [installed('nginx'), '-p', folder, '-e', 'stderr', '-c', config];
  // In a PID namespace, its worker ends with it.
  const limited = [`--nofile=${SOFT_DESCRIPTOR_LIMIT}:`, 'unshare', '--pid', '--kill-child', ...nginx];
  return launch(installed('prlimit'), limited);
}

function launchCaddy({ folder, port, upstream, cert, key, path }) {
  const under = (routes) => (path ? `redir ${path} ${path}/\nhandle_path ${path}/* {\n${routes}}\n` : routes);
  const rewrite = (_block, head, routes) => `${head}tls ${cert} ${key}\n${under(routes)}}`;
  const site = shipped('Caddyfile', [
    [/^(\{\$GEMRACE_DOMAIN\} \{\n)([^]*)^\}/m, rewrite],
    [/(?<=X-Forwarded-Prefix )\//, path || '/'],
  ]);
  const options = [
    'admin off', 'auto_https off', 'skip_install_trust', 'ocsp_stapling off', 'default_bind 127.0.0.1',
    `servers {\ntimeouts {\nidle ${PROXY_TIMEOUT_S}s\n}\n}`,
  ];
  const config = join(folder, 'Caddyfile');
  writeFileSync(config, `{\n${options.join('\n')}\n}\n${site}`);
  const env = { GEMRACE_DOMAIN: `https://127.0.0.1:${port}`, GEMRACE_UPSTREAM: upstream };
  const homes = { HOME: folder, XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder };
  return launch(installed('caddy'), ['run', '--config', config], { env: { ...env, ...homes } });
}

export const PROXIES = {
  nginx: { launchProxy: launchNginx, path: SUB_PATH },
  Caddy: { launchProxy: launchCaddy, path: '' },
  'Caddy under a sub-path': { launchProxy: launchCaddy, path: SUB_PATH },
};

/** Puts one of PROXIES in front of a server. `ca` is the certificate that a client must trust. */
export async function startProxy({ launchProxy, path }, server) {
  const folder = scratchFolder();
  const port = await freePort();
  const files = makeCertificate(folder);
  const { child, output, exited } = launchProxy({
    folder, port, path, upstream: `127.0.0.1:${server.port}`, ...files,
  });
  const probe = await eventually(() => {
    assert.equal(child.exitCode, null, output.stderr);
    return connectRaw({ port }).catch(() => null);
  });
  probe.destroy();
  return {
    url: `https://127.0.0.1:${port}${path}`,
    wsUrl: `wss://127.0.0.1:${port}${path}/ws`,
    ca: readFileSync(files.cert),
    stop() {
      child.kill('SIGKILL');
      return exited;
    },
  };
}
