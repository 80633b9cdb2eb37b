// A tournament from its making to its podium, for an organiser who plays too.

import { join } from '../support/client.js';

export async function holdTournament(ada, { server, t }) {
  const guest = await join(server, { name: 'Guest' });
  t.after(() => guest.close());
  await ada.open(`${server.url}/#/tournaments`);
  await ada.inspect('tournaments', 'Those that you enter');
  await ada.press('Organise a tournament');
  await ada.inspect('organise', 'In your time zone');
  const { code } = await ada.causes('tournament', () => ada.press('Create'));
  await guest.ask('join_tournament', { code });
  await ada.press('Play too');
  await ada.press('Enter');
  await ada.inspect('tournament', '2 players');
  await ada.press('Manage Guest');
  await ada.inspect('entrant', 'Make co-host');
  await ada.press('Close');
  await ada.causes('started', () => ada.press('Start round 1'));
  await guest.next('started');
  await guest.move();
  await ada.inspect('tournament-round', 'Place 2 of 2');
  await guest.ask('resign');
  await ada.press('Resign');
  await ada.press('Yes, resign');
  await ada.sees('After round 1 of 5');
  await ada.press('End the tournament');
  await ada.press('Yes, end it');
  await ada.inspect('podium', 'Organise another');
}
