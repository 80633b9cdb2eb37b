// A player at another address, on a line of 1 Mbit/s, who keeps timing pings.

import { setTimeout as sleep } from 'node:timers/promises';
import { ADDRESSES } from './plan.js';
import { joinAs } from './player.js';

const LINE_BYTES_PER_MS = 125;
const LINE_BUFFER_MS = 20;
const PING_EVERY_MS = 50;

export async function startBystander(url) {
  const player = await joinAs(url, {}, { localAddress: ADDRESSES.bystander });
  const waitsMs = [];
  let [lineFreeAtMs, askedAtMs, invited] = [0, 0, false];

  player.on('message', (_message, bytes) => {
    lineFreeAtMs = Math.max(lineFreeAtMs, performance.now()) + bytes / LINE_BYTES_PER_MS;
    const aheadMs = lineFreeAtMs - performance.now();
    if (aheadMs > LINE_BUFFER_MS && !player.socket.isPaused) {
      player.socket.pause();
      setTimeout(() => player.socket.resume(), aheadMs);
    }
  });

  (async () => {
    while (player.isOpen) {
      askedAtMs = performance.now();
      await player.ask('ping');
      waitsMs.push(lineFreeAtMs - askedAtMs);
      askedAtMs = Infinity;
      await sleep(PING_EVERY_MS);
    }
  })();

  return {
    /** The longest wait since the last call, counting a ping that is still on its way. */
    takeLongestMs() {
      if (!player.isOpen) throw new Error('the bystander was cut off');
      return Math.max(performance.now() - askedAtMs, ...waitsMs.splice(0));
    },
    async accept(code) {
      if (!code || invited) return;
      invited = true;
      await player.must('join_room', { code });
      await player.must('ready');
    },
  };
}
