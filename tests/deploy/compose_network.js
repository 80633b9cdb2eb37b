// compose_network.js CONFIG: starts the server as the compose configuration in that JSON says, among the
// addresses of its network, and prints what each of them may do. Run it in a network namespace of its own.

import { once } from 'node:events';
import http from 'node:http';
import { isIPv6 } from 'node:net';
import { refusedNewcomers, TOO_MANY_NEWCOMERS } from '../support/crowd.js';
import { startServer } from '../support/server.js';
import { tool } from './tools.js';

const { services: { gemrace, caddy }, networks } = JSON.parse(process.argv[2]);
const ip = (words) => tool(['ip', ...words.split(' ')]);

async function addAddress(address, prefix = '') {
  await ip(`address add ${address}${prefix} dev eth0${isIPv6(address) ? ' nodad' : ''}`);
}

/** A range's first address ends in 0 or 128, and the engine gives out those after it. */
function containerAddress(range, number) {
  return range.replace(/(\d+)\/\d+$/, (_, last) => Number(last) + number);
}

async function layOut({ subnet, gateway, ip_range: range }) {
  const { ipv4_address: caddy4, ipv6_address: caddy6 } = caddy.networks.default;
  const host = containerAddress(range, 1);
  const peers = { caddy: isIPv6(host) ? caddy6 : caddy4, gateway, container: containerAddress(range, 2) };
  await addAddress(host, subnet.replace(/.*\//, '/'));
  await ip(`route add default via ${gateway}`);
  for (const address of Object.values(peers)) await addAddress(address);
  return { host, peers };
}

async function rightsOf(localAddress, host, port) {
  const [response] = await once(http.get({ host, port, localAddress, path: '/metrics' }), 'response');
  response.resume();
  const asVisitor = (i) => ({ localAddress, headers: { 'X-Forwarded-For': `2001:db8:${i}::1` } });
  const wsUrl = `ws://${isIPv6(host) ? `[${host}]` : host}:${port}/ws`;
  const believed = (await refusedNewcomers(wsUrl, TOO_MANY_NEWCOMERS, asVisitor)) === 0;
  return { believed, metrics: response.statusCode === 200 };
}

await ip('link add name eth0 type veth peer name outside');
for (const link of ['lo', 'eth0', 'outside']) await ip(`link set ${link} up`);
const families = [];
for (const config of networks.default.ipam.config) families.push(await layOut(config));

const rights = {};
for (const { host, peers } of families) {
  for (const [name, address] of Object.entries(peers)) {
    // Neighbours in a /64 share their limits, so each gets a fresh server.
    const server = await startServer({ env: gemrace.environment });
    rights[`${name}, ${isIPv6(host) ? 'IPv6' : 'IPv4'}`] = await rightsOf(address, host, server.port);
    await server.stop();
  }
}
console.log(JSON.stringify(rights));
