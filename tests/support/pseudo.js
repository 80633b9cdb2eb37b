// The pseudo-language of docs/text.md, in which each word of the catalogue has a dot under its last letter.

export const unmarked = (text) => text.replaceAll('\u0323', '');

/** The product's name, and the people of the tests. */
const NAMES = /\b(Gemrace|Ada|Bo|Cy|Grace|Holder|Host|Guest|Zoë)(?!\p{L})/gu;
/** Addresses, files, codes, and the names that the server makes up. */
const DATA = /[A-Z][a-z]+ (Bot|[A-Z][a-z]+ \d+)|\S*[\d/_]\S*|\b[A-Z]{2,}\b/g;
const UNMARKED_WORD = /(?<![a-z])[a-z]{2,}(?![a-z]|\u0323)/i;

/** Those of the texts that have a word from outside the catalogue, other than the `known` ones. */
export function straysAmong(texts, known = []) {
  const rest = (text) => known.reduce((left, words) => left.replaceAll(words, ''), text);
  // The server joins a letter and its dot in a word of the catalogue that it stores, as a season's name.
  const words = (text) => rest(text).replace(NAMES, '').replace(DATA, '').normalize('NFD');
  const isStray = (text) => UNMARKED_WORD.test(words(text));
  return [...new Set(texts)].filter(isStray);
}
