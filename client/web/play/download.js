// The offer of the page as a file.

import { tr } from '../core/text.js';
import { isFilePage } from '../net/features.js';
import { h } from '../ui/dom.js';

/** Empty where the page is that file already. */
export function downloadLink() {
  if (isFilePage()) return document.createDocumentFragment();
  const file = 'gemrace.html';
  return h('a', { class: 'download', href: file, download: file }, tr('net:download'));
}
