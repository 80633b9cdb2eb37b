// Saves all of a table's rows as a spreadsheet.

import { tr } from '../core/text.js';
import { fetchCsv } from '../net/api.js';
import { button } from '../ui/controls.js';
import { saveFile } from '../ui/save.js';

/**
 * A plain link would save a refusal as if it were the file.
 * @param {import('../app/app.js').App} app
 * @param {string} look
 * @param {() => {path: string, query?: Record<string, string>} | null} route What is on show.
 */
export function exportButton({ notices }, look, route) {
  const element = button(look, 'download', tr('tournament:csv'), async () => {
    const wanted = route();
    if (!wanted || element.getAttribute('aria-busy') === 'true') return;
    element.setAttribute('aria-busy', 'true');
    const file = await fetchCsv(wanted.path, wanted.query);
    element.removeAttribute('aria-busy');
    if (file) saveFile(file);
    else notices.toast(tr('records:fileAway'));
  });
  element.title = tr('tournament:csv');
  return element;
}
