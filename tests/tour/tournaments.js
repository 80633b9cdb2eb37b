// A tournament's screens, as its organiser meets them.

import { join } from '../support/client.js';

export async function organiseTournament(ada, { server, t }) {
  const guest = await join(server, { name: 'Guest' });
  t.after(() => guest.close());
  await ada.open(`${server.url}/#/tournaments`);
  await ada.inspect('tournaments', 'Those that you enter');
  await ada.press('Organise a tournament');
  await ada.inspect('organise', 'In your time zone');
  const { code } = await ada.causes('tournament', () => ada.press('Create'));
  await guest.ask('join_tournament', { code });
  await ada.inspect('tournament', '1 player');
  await ada.press('Manage Guest');
  await ada.inspect('entrant', 'Make co-host');
}
