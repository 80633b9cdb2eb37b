// Finds include cycles, and includes that go against the order of the layers.
import { posix } from 'node:path';

const C_INCLUDE = /^#include (?:"([^"]+)"|<(?:\w+\/)*([^>]+)>)/gm;
const JS_IMPORT = /^(?:import|export)\b(?:[^;'=(]*?\bfrom)?\s*'(\.[^']+)'/gm;

/** A `.c` and its `.h` are one module. */
const moduleOf = (path) => path.replace(/\.[ch]$/, '');

function includesOf(path, text) {
  if (path.endsWith('.js')) {
    return [...text.matchAll(JS_IMPORT)].map(([, relative]) => posix.join(posix.dirname(path), relative));
  }
  return [...text.matchAll(C_INCLUDE)].map(([, own, library]) => own ?? library);
}

function layerOf(path, layers) {
  const holders = layers.flatMap(({ folders, mayMeet }, height) => folders.map((pattern) => (
    { folder: path.match(`^${pattern.replace('*', '[^/]+')}`)?.[0], height, mayMeet }
  )));
  return holders.filter(({ folder }) => folder).sort((a, b) => b.folder.length - a.folder.length)[0];
}

function mayInclude(path, included, programs) {
  return programs.some((layers) => {
    const [from, to] = [layerOf(path, layers), layerOf(included, layers)];
    if (!from || !to) return false;
    return from.height === to.height ? from.mayMeet || from.folder === to.folder : from.height > to.height;
  });
}

function cyclesIn(edges) {
  const cycles = [];
  const done = new Set();
  const visit = (module, trail) => {
    if (trail.includes(module)) cycles.push([...trail.slice(trail.indexOf(module)), module]);
    else if (!done.has(module)) {
      for (const next of edges.get(module) ?? []) visit(next, [...trail, module]);
      done.add(module);
    }
  };
  for (const module of edges.keys()) visit(module, []);
  return cycles;
}

/** @param {Map<string, string>} sources Each file's text, by its path from the top of the checkout. */
export function faultsIn(sources, programs, libraries) {
  const faults = [];
  const edges = new Map();
  for (const [path, text] of sources) {
    const module = moduleOf(path);
    edges.set(module, edges.get(module) ?? new Set());
    for (const included of includesOf(path, text)) {
      const allowed = sources.has(included)
        ? mayInclude(path, included, programs)
        : libraries[included]?.some((folder) => path.startsWith(folder)) ?? true;
      if (!allowed) faults.push(`${path} may not include ${included}`);
      if (sources.has(included) && moduleOf(included) !== module) edges.get(module).add(moduleOf(included));
    }
  }
  return [...faults, ...cyclesIn(edges).map((cycle) => `a cycle: ${cycle.join(' > ')}`)];
}
