// Lets Node.js import what the page's bundler can: JSON, SVG, and the build's generated/ folder.
import { readFileSync } from 'node:fs';
import { register } from 'node:module';
import { resolve as inFolder } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) register(import.meta.url);

export function resolve(specifier, context, next) {
  if (!specifier.startsWith('generated/')) return next(specifier, context);
  return next(pathToFileURL(inFolder(process.env.GEMRACE_BIN ?? 'build/bin', '..', specifier)).href, context);
}

export function load(url, context, next) {
  const kind = url.match(/\.(json|svg|wasm)$/)?.[1];
  if (!kind) return next(url, context);
  const text = readFileSync(new URL(url), kind === 'wasm' ? 'base64' : 'utf8');
  const source = `export default ${kind === 'json' ? text : JSON.stringify(text)};`;
  return { format: 'module', source, shortCircuit: true };
}
