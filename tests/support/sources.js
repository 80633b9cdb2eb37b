// The product's own C and JavaScript.
import { readdirSync, readFileSync } from 'node:fs';

const ROOT = new URL('../../', import.meta.url);

/** Each file's text, by its path from the top of the checkout. */
export function sourcesIn(...folders) {
  const paths = folders.flatMap((folder) => (
    readdirSync(new URL(folder, ROOT), { recursive: true }).map((path) => `${folder}/${path}`)
  ));
  const code = paths.filter((path) => /\.(c|h|js)$/.test(path)).sort();
  return new Map(code.map((path) => [path, readFileSync(new URL(path, ROOT), 'utf8')]));
}
