// Many newcomers at once, to see whose allowance of new players they use.

import { connect } from './client.js';

/** More new players than one address may make. */
export const TOO_MANY_NEWCOMERS = 400;

/** How many of `count` first hellos are rate limited. `optionsOf(i)` gives those of each connection. */
export async function refusedNewcomers(target, count, optionsOf) {
  const clients = await Promise.all(Array.from({ length: count }, (_, i) => connect(target, optionsOf(i))));
  const replies = await Promise.all(clients.map((client) => client.request('hello', { protocol: 1 })));
  await Promise.all(clients.map((client) => client.drop()));
  return replies.filter((reply) => reply.code === 'rate_limited').length;
}
