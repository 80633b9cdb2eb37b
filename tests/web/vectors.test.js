// The page's net code against tests/vectors/*.steps, which the desktop plays too.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { setImmediate as settle } from 'node:timers/promises';
import { tr } from '../../client/web/core/text.js';
import { suspendApi } from '../../client/web/net/api.js';
import { Connection } from '../../client/web/net/connection.js';
import { Identity } from '../../client/web/net/identity.js';
import { Operator } from '../../client/web/net/operator.js';
import { Race } from '../../client/web/net/race.js';
import { Session } from '../../client/web/net/session.js';
import { Tournament } from '../../client/web/net/tournament.js';
import { keepBest } from '../../client/web/play/best.js';

const FILES = ['connection', 'account', 'session', 'race', 'tournament'];
const FIELD = /(\S+?)=("[^"]*"|\S+)/g;

function readValue(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function readStep(text, place) {
  const [, only, verb, rest] = text.match(/^(?:(\w+): )?(\w+) ?(.*)$/);
  const pairs = [...rest.matchAll(FIELD)].map(([, path, value]) => [path, readValue(value)]);
  return { place: `${place}: ${text}`, only, verb, rest, word: rest.split(' ')[0], pairs };
}

function readCases() {
  const cases = [];
  for (const name of FILES) {
    const lines = readFileSync(new URL(`../vectors/${name}.steps`, import.meta.url), 'utf8').split('\n');
    lines.forEach((line, index) => {
      if (/^(==|--) /.test(line)) cases.push({ title: line.slice(3), alone: line[0] === '=', steps: [] });
      else if (/^\w/.test(line)) cases.at(-1).steps.push(readStep(line, `${name}.steps:${index + 1}`));
    });
  }
  return cases;
}

function build(pairs) {
  const tree = {};
  for (const [path, value] of pairs) {
    const keys = path.split('.');
    const branch = (inner, key, at) => (inner[key] ??= /^\d/.test(keys[at + 1]) ? [] : {});
    keys.slice(0, -1).reduce(branch, tree)[keys.at(-1)] = structuredClone(value);
  }
  return tree;
}

function check(tree, pairs) {
  for (const [path, wanted] of pairs) {
    const found = path.split('.').reduce((inner, key) => inner?.[key], tree) ?? null;
    const [, least, most] = String(wanted).match(/^(\d+)\.\.(\d+)$/) ?? [];
    const fits = least ? found !== null && found >= Number(least) && found <= Number(most) : found === wanted;
    assert.ok(fits, `${path} is ${JSON.stringify(found)}`);
  }
}

/** The page's own parts, on a line and a clock that the steps work. */
class Page {
  nowMs = 0;
  stored = new Map();
  /** The requests that no step has named yet. */
  unchecked = [];

  launch() {
    Object.assign(this, { dials: 0, timer: null, seen: { answers: {} } });
    const { stored } = this;
    const get = (key) => stored.get(key) ?? null;
    const store = { get, set: (key, value) => stored.set(key, value), lasting: () => true };
    const connection = new Connection((events) => this.dial(events));
    const identity = new Identity(connection, store);
    const session = new Session(connection, store);
    const race = new Race(connection, session, store);
    const tournament = new Tournament(connection);
    const operator = new Operator(connection);
    Object.assign(this, { connection, identity, operator, session, race, tournament, store });
    keepBest(connection, store);
    const { seen } = this;
    connection.on('refused', ({ message }) => (seen.told = message));
    for (const part of [session, tournament]) part.on('trouble', (words) => (seen.told = words));
    operator.on('passing', (text) => (seen.passing = text));
    identity.on('forgotten', () => (seen.told = tr('net:forgotten')));
    identity.on('erased', ({ asked }) => (seen.told = tr(asked ? 'net:erased' : 'net:erasedByOperator')));
    race.on('countdown', (inMs) => (seen.countdownMs = inMs));
    race.on('deserted', (game) => (seen.deserted = game));
    tournament.on('called', () => (seen.calls = (seen.calls ?? 0) + 1));
    connection.open((ask) => identity.greet(ask));
  }

  dial(events) {
    const line = (this.line = { ...events, pings: [], unanswered: [] });
    this.dials++;
    return {
      send: (request) => {
        if (request.token || request.type === 'new_recovery_code') {
          assert.equal(request.retryKey ?? null, this.store.get('retryKey'), 'it carries the stored key');
        }
        if (request.type !== 'ping') this.unchecked.push(request);
        line[request.type === 'ping' ? 'pings' : 'unanswered'].push(request.id);
      },
      close: () => (this.line = null),
    };
  }

  async fireTimer() {
    const { action, atMs } = this.timer;
    Object.assign(this, { timer: null, nowMs: atMs });
    action();
    await settle();
  }

  /** @returns How long it took. */
  async awaitDial() {
    const { dials, nowMs } = this;
    while (this.dials === dials) await this.fireTimer();
    return this.nowMs - nowMs;
  }

  noteAnswer(type, asking) {
    const { seen } = this;
    asking.then((reply) => (seen.answers[type] = reply?.type), ({ code, message }) => {
      seen.answers[type] = code === 'disconnected' ? 'lost' : code;
      seen.refusal = message;
    });
  }

  observe() {
    const { connection: { status }, session, race, tournament } = this;
    const { run, shelf } = session;
    return {
      ...this.seen,
      status: status === 'away' ? 'connecting' : status,
      dials: this.dials,
      pings: this.line?.pings.length,
      player: this.identity.player?.id,
      retrying: this.store.get('retryKey') !== null,
      ended: this.identity.ended,
      nameLocked: this.identity.nameLocked,
      notice: this.operator.notice,
      banReason: this.connection.banishment?.ban?.reason,
      best: Number(this.store.get('best')),
      run: session.live ? run.id : null,
      ply: run?.state.ply,
      score: run?.state.score,
      clockMs: session.clock.nowMs(),
      waiting: Boolean(run?.paused),
      notes: shelf.notesOf(run?.id),
      result: session.result?.runId,
      aside: session.aside?.runId,
      shelf: Object.fromEntries(shelf.runs.map(({ game, runId }) => [game, runId])),
      room: race.room?.code,
      seated: race.seat !== null,
      queued: race.queued !== null,
      barred: race.barred,
      standings: race.standings,
      tournament: tournament.followed,
      entered: Boolean(tournament.own?.entered),
      shut: tournament.barred?.message,
    };
  }
}

const ACTIONS = {
  relaunch: (page) => page.launch(),
  reconnect: ({ connection }) => connection.reconnect(),
  wake: ({ connection }) => connection.wake(),
  signIn: (page, { code }) => page.noteAnswer('hello', page.identity.recover(code)),
  newCode: (page) => page.noteAnswer('new_recovery_code', page.identity.replaceCode()),
  ask: (page, request) => page.noteAnswer(request.type, page.connection.request(request)),
  play: ({ session }, request) => session.start(request),
  move: ({ session }, { move }) => session.move(move),
  note: ({ session }, { text }) => session.shelf.note(session.run, text),
  pause: ({ session }) => session.pause(),
  resume: ({ session }, { game }) => session.resume(game),
  giveUp: ({ session }) => session.giveUp(),
  leave: ({ session }) => session.leave(),
  acknowledge: ({ session }) => session.acknowledge(),
  join: ({ race }, { code, watch }) => race.join(code, watch),
  leaveRoom: ({ race }) => race.leave(),
  dismiss: ({ race }) => race.dismissStandings(),
  look: ({ tournament }, { code }) => tournament.look(code),
  lookAway: ({ tournament }) => tournament.lookAway(true),
  enter: ({ tournament }, { code, name }) => tournament.enter(code, name),
  offer: ({ race, seen }, board) => (seen.ghost = race.closestGhost(board)?.runId),
};

const STEPS = {
  given: (page, { rest }) => play(page, cases.find(({ title }) => title === rest)),
  accept: ({ line }) => void line.onOpen(),
  close: ({ line }, { pairs }) => line.onClose(build(pairs).code),
  hear: ({ line }, { word, pairs }) => line.onMessage({ type: word, ...build(pairs) }),
  reply({ line }, { word, pairs }) {
    assert.ok(line.unanswered.length > 0, 'no request awaits a reply');
    line.onMessage({ type: word, id: line.unanswered.shift(), ...build(pairs) });
  },
  pong({ line }, { pairs }) {
    const pong = { type: 'pong', clockMs: null, ...build(pairs) };
    for (const id of line.pings.splice(0)) line.onMessage({ ...pong, id });
  },
  async wait(page, { pairs }) {
    const untilMs = page.nowMs + build(pairs).ms;
    while (page.timer?.atMs <= untilMs) await page.fireTimer();
    page.nowMs = untilMs;
  },
  async down(page, { pairs }) {
    for (let leftMs = build(pairs).ms; leftMs > 0; leftMs -= await page.awaitDial()) page.line.onClose(1006);
  },
  do: (page, { word, pairs }) => void ACTIONS[word](page, build(pairs)),
  redials: async (page, { pairs }) => check({ afterMs: await page.awaitDial() }, pairs),
  sent: (page, { word, pairs }) => check(page.unchecked.shift(), [['type', word], ...pairs]),
  told: ({ seen }, { word }) => assert.equal(seen.told, tr(word)),
  state: (page, { pairs }) => check(page.observe(), pairs),
};

async function play(page, { steps }) {
  for (const step of steps.filter(({ only }) => only !== 'desktop')) {
    try {
      if (step.verb !== 'sent') assert.deepEqual(page.unchecked, []);
      await STEPS[step.verb](page, step);
      await settle();
    } catch (error) {
      throw new Error(`${step.place}\n${error.message}`, { cause: error });
    }
  }
}

const cases = readCases();
// With no HTTP there is no cookie, so the stored token is the only one.
suspendApi(true);

for (const one of cases.filter(({ alone }) => alone)) {
  test(one.title, async (t) => {
    const page = new Page();
    t.mock.method(performance, 'now', () => page.nowMs);
    // The connection has one timer, and nothing else has any.
    t.mock.method(globalThis, 'setTimeout', (action, delayMs) => {
      page.timer = { action, atMs: page.nowMs + Math.round(delayMs) };
    });
    t.mock.method(globalThis, 'clearTimeout', () => (page.timer = null));
    page.launch();
    await play(page, one);
    assert.deepEqual(page.unchecked, []);
  });
}
