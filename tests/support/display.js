// An X display with no screen behind it.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { within } from './wait.js';

/** A display of its own, on a free number. */
export async function startDisplay(width, height) {
  const args = ['-displayfd', '3', '-screen', '0', `${width}x${height}x24`, '-nolisten', 'tcp', '-noreset'];
  const xvfb = spawn('Xvfb', args, { stdio: ['ignore', 'ignore', 'ignore', 'pipe'] });
  process.on('exit', () => xvfb.kill());
  const [number] = await within(once(xvfb.stdio[3], 'data'), () => 'Xvfb to start');
  return { name: `:${number.toString().trim()}`, stop: () => xvfb.kill() };
}
