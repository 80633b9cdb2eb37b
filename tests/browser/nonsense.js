// Real messages and replies, ways to spoil them, and a way to put them to a page.

import { join } from '../support/client.js';
import { fetched } from '../support/scenario.js';

export const MARKUP = '<img src=x class=injected>';

const WILD_VALUES = [
  undefined, null, MARKUP, 2 ** 53 - 1, [], 'constructor', 0, {}, -1, '', true, 1e308, [null], 0.5, 'h8a1',
  { toString: 1 }, 1500,
];

/** Plays a little of everything. Gives the latest message of each type, and each route's body. */
export async function recordTraffic(server) {
  const [ada, rival, watcher] = await Promise.all([join(server), join(server), join(server)]);
  const good = {};
  for (const mode of ['tutorial', 'daily', 'campaign', 'classic']) {
    good[`${mode}Started`] = await ada.play({ mode });
    await ada.move(good[`${mode}Started`].tutorial?.[0].move);
    // One lucky cascade wins the first level.
    good[`${mode}Over`] = await (ada.state.over ? ada.finish() : ada.ask('resign'));
  }
  good.runs = await fetched(server, `/api/v1/runs/${ada.runId}/playback`);
  for (const type of ['daily', 'progress', 'events', 'follow', 'ping']) await ada.ask(type);
  await Promise.all([ada.ask('queue'), rival.ask('queue')]);
  const { code } = await ada.next('room');
  await watcher.ask('join_room', { code, watch: true });
  await Promise.all([ada.next('started'), rival.next('started')]);
  for (const racer of [rival, ada]) await racer.move();
  await ada.ask('emote', { emote: 'wow' });
  await ada.ask('activity');
  for (const racer of [rival, ada]) await racer.request('resign');
  await watcher.next('standings');
  for (const { id: _id, ...message } of [...ada.log, ...watcher.log.slice(1)]) good[message.type] = message;
  good.rival = watcher.log.find(({ steps }) => steps);
  good.players = await fetched(server, `/api/v1/players/${ada.welcome.player.id}`);
  good.ratings = await fetched(server, '/api/v1/ratings/match3');
  await Promise.all([ada, rival, watcher].map((client) => client.ask('leave').then(() => client.close())));
  return good;
}

/** The path to every field, and to the first item of every list. */
function pathsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  const keys = Array.isArray(value) ? Object.keys(value).slice(0, 1) : Object.keys(value);
  return keys.flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])]);
}

function withValue(whole, [key, ...rest], value) {
  const copy = Array.isArray(whole) ? [...whole] : { ...whole };
  copy[key] = rest.length > 0 ? withValue(whole[key], rest, value) : value;
  return copy;
}

/** One in `stride` of the copies of `good` that have a wild value in one place. A new build would reload. */
export function spoilt(good, stride) {
  const paths = pathsIn(good).filter(([key]) => key !== 'build');
  const changes = paths.flatMap((path) => WILD_VALUES.map((value) => [path, value]));
  return changes.filter((_, index) => index % stride === 0).map((change) => withValue(good, ...change));
}

/** Runs in the page before its script, and stands between it and the server as `globalThis.liar`. */
export function installLiar() {
  const PROMISE_TURNS = 30;
  const { send } = WebSocket.prototype;
  const realFetch = fetch;
  const pause = () => new Promise((resolve) => setTimeout(resolve));
  const liar = (globalThis.liar = { socket: null, replies: null, bodies: null, asked: 0 });
  liar.tell = (data) => liar.socket.onmessage?.({
    data: typeof data === 'string' || data instanceof Blob ? data : JSON.stringify(data),
  });

  WebSocket.prototype.send = function (text) {
    const { type, id } = JSON.parse(text);
    // Ready only once the page has heard the server's welcome.
    if (type === 'hello') this.addEventListener('message', () => (liar.socket = this), { once: true });
    if (!liar.replies || type === 'hello' || type === 'ping') return send.call(this, text);
    if (!(type in liar.replies)) return;
    liar.asked++;
    const reply = { ...liar.replies[type], id };
    queueMicrotask(() => liar.tell(reply));
  };

  globalThis.fetch = async (url, options) => {
    const route = url.split('/')[2];
    if (!liar.bodies || !(route in liar.bodies)) return realFetch(url, options);
    liar.asked++;
    const { ok = true, body } = liar.bodies[route];
    return { ok, json: async () => (typeof body === 'string' ? JSON.parse(body) : body) };
  };

  const visit = (hash) => {
    if (hash !== location.hash) history.replaceState(null, '', hash);
    dispatchEvent(new HashChangeEvent('hashchange'));
  };

  /** Sets a scene and tells each lie in it, as a push or as answers. Gives how often the page asked. */
  liar.storm = async ({ hash = '#/', before = [], lies }) => {
    while (!liar.socket?.onmessage) await pause();
    liar.replies = {};
    if (lies[0].push !== undefined) visit(hash);
    before.forEach(liar.tell);
    liar.asked = 0;
    // Laying out a screen, or drawing a frame, takes far longer than a lie, so only the last is shown.
    document.body.style.display = 'none';
    for (const { push, at = hash, replies = {}, bodies = null } of lies) {
      Object.assign(liar, { replies, bodies });
      if (push === undefined) visit(at);
      else liar.tell(push);
      for (let turn = 0; turn < PROMISE_TURNS; turn++) await null;
      if (document.querySelector('.injected')) throw new Error('text became markup');
    }
    document.body.style.display = '';
    await new Promise(requestAnimationFrame);
    return liar.asked;
  };
}
