// load.js CASE URL POPULATION_FILE SECONDS: plays one case, and keeps printing its tally as a line of JSON.

import { readFileSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Address } from './address.js';
import { CASES } from './cases.js';
import { together } from './plan.js';

const TALLY_EVERY_MS = 200;
const asRegular = (number, address) => address.join(number);

const [name, url, populationFile, seconds] = process.argv.slice(2);
const { connections = 200, expects, join = asRegular, prepare, repeat } = CASES[name];
const address = new Address(url, JSON.parse(readFileSync(populationFile)), expects);
let begun = false;

setTimeout(() => process.exit(), 1000 * seconds);
setInterval(() => console.log(JSON.stringify({ begun, ...address.tally })), TALLY_EVERY_MS);

const members = await together(connections, (number) => join(number, address));
await prepare?.(members, address);
begun = true;
await Promise.all(members.map(async (member) => {
  while (member.isOpen ?? true) {
    await repeat(member, address);
    await nextTurn();
  }
  address.tally.closed++;
}));
