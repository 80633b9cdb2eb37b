// The button that saves all of a player's data.

import { tr } from '../core/text.js';
import { refusal } from '../net/connection.js';
import { fetchOwnData } from '../net/own-data.js';
import { button } from '../ui/controls.js';
import { saveFile } from '../ui/save.js';

/**
 * @param {import('../net/identity.js').Identity} identity
 * @param {(outcome: string) => void} tell
 */
export function dataButton(identity, tell) {
  const element = button('', 'download', tr('account:download'), async () => {
    if (element.hasAttribute('aria-busy')) return;
    element.setAttribute('aria-busy', 'true');
    const file = await fetchOwnData(identity.token).catch(refusal);
    element.removeAttribute('aria-busy');
    if (file instanceof Error) return tell(file.message);
    saveFile(file);
    tell(tr('account:downloaded', { file: file.name }));
  });
  return element;
}
