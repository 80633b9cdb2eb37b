// Clubs for tests, on a server in test mode.

import { join } from './client.js';

/** A club of new players so named; the first is its admin. Gives its `club` message, and `members`. */
export async function clubOf(server, names, name = 'Gem Cutters') {
  const members = [];
  for (const member of names) members.push(await join(server, { name: member }));
  let club = await members[0].ask('create_club', { name });
  for (const member of members.slice(1)) club = await member.ask('join_club', { code: club.code });
  return { ...club, members };
}

/** Plays that many hints at a person's pace first. On one seed, more moves score more. */
export async function playAndResign(client, moves) {
  for (let made = 0; made < moves; made++) {
    await client.ask('test_advance', { ms: 3000 });
    await client.move();
  }
  return client.ask('resign');
}

export async function playDaily(client, moves) {
  await client.play({ mode: 'daily' });
  return playAndResign(client, moves);
}
