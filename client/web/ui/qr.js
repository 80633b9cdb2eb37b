// A QR code, which the server encodes.

import { fetchApi } from '../net/api.js';
import { svg } from './dom.js';

/** Modules of white that a scanner needs on each side. */
const QUIET_ZONE = 4;
const RETRY_MS = 3000;

/** @type {Map<string, string[]>} A screen that is drawn again asks only once. */
const known = new Map();

/**
 * @param {SVGElement} picture
 * @param {string[]} rows
 */
function draw(picture, rows) {
  const side = rows.length + 2 * QUIET_ZONE;
  const bars = rows.flatMap((row, y) => [...row.matchAll(/1+/g)].map(({ 0: { length }, index = 0 }) => (
    `M${index + QUIET_ZONE} ${y + QUIET_ZONE}h${length}v1h-${length}z`
  )));
  picture.setAttribute('viewBox', `0 0 ${side} ${side}`);
  picture.replaceChildren(
    svg('rect', { width: side, height: side, rx: QUIET_ZONE / 2, fill: '#fff' }),
    svg('path', { d: bars.join(''), 'shape-rendering': 'crispEdges' }),
  );
}

/**
 * @param {SVGElement} picture
 * @param {string} text
 */
async function fill(picture, text) {
  const { body, code } = await fetchApi('qr', { text });
  if (body) {
    known.set(text, body.rows);
    draw(picture, body.rows);
  } else if (code !== 'bad_request') {
    setTimeout(() => picture.isConnected && fill(picture, text), RETRY_MS);
  }
}

/**
 * A square `svg.qr`, black on white, as wide as a style sheet makes it.
 * @param {string[] | undefined} rows
 * @param {string} label
 */
export function qrPicture(rows, label) {
  const picture = svg('svg', { class: 'qr', role: 'img', 'aria-label': label, viewBox: '0 0 1 1' });
  if (rows) draw(picture, rows);
  return picture;
}

/**
 * One that is empty until the server answers. The text goes in a URL, so it must be no secret.
 * @param {string} text Up to 300 bytes.
 * @param {string} label
 */
export function qrCode(text, label) {
  const picture = qrPicture(known.get(text), label);
  if (!known.has(text)) void fill(picture, text);
  return picture;
}
