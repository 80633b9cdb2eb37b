// The servers. Each gives its command for a trial, and may name a load tool of its own.

import { join } from 'node:path';
import { ROOT, programPath } from '../../support/programs.js';

const peer = (name) => [process.execPath, join(ROOT, 'tests/bench/peers', name)];
const seatsIn = (folder) => join(folder, 'seats');

export const gemrace = {
  command: (folder) => [
    programPath('gemrace-server'), '--port', 0, '--db', join(folder, 'gemrace.db'), '--no-rate-limits',
  ],
};

export const floor = (replyBytes) => ({
  command: () => [programPath('gemrace-floor'), '--reply-bytes', Math.round(replyBytes)],
});

export const ws = (moved) => ({
  command: () => [...peer('ws.js'), JSON.stringify(moved)],
});

export const colyseus = (moved) => ({
  command: (folder, players) => [...peer('colyseus.js'), JSON.stringify(moved), players, seatsIn(folder)],
  loadTool: (folder) => [programPath('gemrace-colyseus-load'), seatsIn(folder)],
});
