// What the parts of a trial agree on.

export const ADDRESSES = { bystander: '127.0.0.1', load: '127.0.0.2', proxy: '127.0.0.3' };

/** How many of the population have a token for the load, and the fullest history. */
export const REGULARS = 400;

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const together = (count, work) => Promise.all(times(count, work));
export const anyOf = (list) => list[Math.floor(Math.random() * list.length)];
