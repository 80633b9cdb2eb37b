// An operator's words as text, in which web and e-mail addresses are links.

import { h } from './dom.js';

/** Punctuation at an address's end belongs to the sentence. */
const ADDRESS = /((?:\bhttps?:\/\/|\bmailto:)[^\s<>"]*[^\s<>".,;:!?)'’”]|[\w.+-]+@[\w-]+(?:\.[\w-]+)+)/i;
const SCHEME = /^(https?:\/\/|mailto:)/i;

/** @type {(href: string, label: string) => HTMLElement} It opens apart, so that the game goes on. */
export const outerLink = (href, label) => h('a', { href, target: '_blank', rel: 'noreferrer' }, label);

/** @type {(href: string, label: string) => HTMLElement | null} Null unless it is http, https or mailto. */
export const safeLink = (href, label) => (SCHEME.test(href) ? outerLink(href, label) : null);

/** @param {string} text */
export function linked(text) {
  const pieces = text.split(ADDRESS);
  return h('bdi', {}, ...pieces.map((piece, at) => (
    at % 2 ? (safeLink(piece, piece) ?? outerLink(`mailto:${piece}`, piece)) : piece
  )));
}
