// The tour's stop at a tournament's big screen.

import { join } from '../support/client.js';

export async function watchBigScreen(ada, { server, t }) {
  const host = await join(server);
  t.after(() => host.close());
  const { code } = await host.ask('create_tournament', { format: 'rounds' });
  await host.ask('join_tournament', { code, name: 'Dot' });
  ada.ownWords.push('Dot', ...code);
  await ada.open(`${server.url}/screen#${code}`);
  await ada.until(() => Boolean(document.querySelector('.qr path')));
  await ada.sees('Dot');
  await ada.photograph('big-screen');
}
