import { h } from './dom.js';

/** A browser may read the file a while after the click. */
const KEPT_MS = 60_000;

/** @param {File} file Goes to the browser's downloads. */
export function saveFile(file) {
  const href = URL.createObjectURL(file);
  h('a', { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
