// What Linux tells of this machine and of a process on it.

import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { cpus, release, totalmem } from 'node:os';

const PEERS = ['ws', '@colyseus/core'];

function statusField(pid, name) {
  return new RegExp(`^${name}:\\s*(\\S+)`, 'm').exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1];
}

/** Each thread's CPU time, in the kernel too, by its id. */
export function threadTimesUs(pid) {
  const threadNs = (thread) => parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, 'utf8'), 10);
  return Object.fromEntries(readdirSync(`/proc/${pid}/task`).map((id) => [id, threadNs(id) / 1000]));
}

export function cpuTimeUs(pid) {
  return Object.values(threadTimesUs(pid)).reduce((sum, us) => sum + us, 0);
}

export function residentBytes(pid) {
  return 1024 * Number(statusField(pid, 'VmRSS'));
}

/** The numbers in a list such as "0-2,5". */
export function readCpuList(list) {
  return list.split(',').flatMap((range) => {
    const [first, last = first] = range.split('-').map(Number);
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  });
}

function hardwareThreadsBeside(cpu) {
  const file = `/sys/devices/system/cpu/cpu${cpu}/topology/thread_siblings_list`;
  return existsSync(file) ? readCpuList(readFileSync(file, 'utf8')) : [cpu];
}

/** Two of the CPUs that this process may use: on different cores, if there are such. */
export function chooseCpus() {
  const [server, ...others] = readCpuList(statusField('self', 'Cpus_allowed_list'));
  const siblings = hardwareThreadsBeside(server);
  const load = others.find((cpu) => !siblings.includes(cpu)) ?? others[0] ?? server;
  return { server, load, shareCore: siblings.includes(load) };
}

export function describeMachine() {
  const { dependencies } = JSON.parse(readFileSync(new URL('../peers/package.json', import.meta.url)));
  const { server, load, shareCore } = chooseCpus();
  return [
    `${cpus()[0].model}, ${cpus().length} CPUs, ${Math.round(totalmem() / 2 ** 30)} GiB`,
    `server on CPU ${server} and load on CPU ${load}${shareCore ? ', which share a core' : ''}`,
    `Linux ${release()}`,
    `Node.js ${process.versions.node}`,
    ...PEERS.map((name) => `${name} ${dependencies[name]}`),
  ].join('; ');
}
