import { sourcesIn } from '../support/sources.js';
import { faultsIn } from './check.js';
import { LIBRARIES, PROGRAMS } from './order.js';

const faults = faultsIn(sourcesIn('common', 'server', 'client'), PROGRAMS, LIBRARIES);
for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;
