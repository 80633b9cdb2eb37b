// Scripted racers, on a server whose clock they can move on.

const COUNTDOWN_MS = 3000;

export async function skipCountdown(racer) {
  await racer.next('countdown');
  await racer.ask('test_advance', { ms: COUNTDOWN_MS });
  await racer.next('started');
}

/** Two racers queue for a Battle, and it starts. */
export async function startDuel(racers) {
  for (const racer of racers) await racer.ask('queue', { mode: 'battle' });
  await skipCountdown(racers[0]);
}

/** The same in a public room, where the first move is a knockout. */
export async function startSuddenDeath([host, guest]) {
  const { code } = await host.ask('create_room', { mode: 'battle', public: true, rules: { lead: 1 } });
  await guest.ask('join_room', { code });
  for (const racer of [host, guest]) await racer.ask('ready');
  await skipCountdown(host);
}
