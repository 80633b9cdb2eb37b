// A desktop player replaces their recovery code, links a device and saves their data.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import http from 'node:http';
import net from 'node:net';
import { describe, test } from 'node:test';
import { join } from '../../support/client.js';
import { scratchFolder } from '../../support/programs.js';
import { rankedRun, serverFor } from '../../support/scenario.js';
import { eventually } from '../../support/wait.js';
import { openDesktop } from '../harness.js';
import { typeCode } from '../tournaments.js';

const RECOVERY_CODE = /^\w{4}(-\w{4}){5}$/;
const LINK_CODE = /^\w{3}-\w{3}-\w{3}$/;
const wasDrawn = (desktop, pattern) => [...desktop.drawn].some((text) => pattern.test(text));

/**
 * Stands before the server and passes its sockets on, but answers HTTP with `answer`. Once `deafen` has
 * been called, the sockets that are open carry nothing back.
 */
async function standIn(t, server, answer = (request, response) => response.writeHead(404).end()) {
  const pairs = [];
  const front = http.createServer(answer).on('upgrade', ({ url, headers }, client) => {
    const behind = net.connect(server.port, '127.0.0.1');
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    behind.write(`GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`);
    client.pipe(behind).pipe(client);
    for (const socket of [client, behind]) socket.on('error', () => {});
    pairs.push([client, behind]);
  });
  await once(front.listen(0, '127.0.0.1'), 'listening');
  const cut = () => pairs.flat().forEach((socket) => socket.destroy());
  t.after(() => {
    cut();
    front.close().closeAllConnections();
  });
  return {
    url: `http://127.0.0.1:${front.address().port}`,
    cut,
    /** Resolves once a message of that type has been lost. */
    deafen: (type) => new Promise((lost) => {
      for (const [, behind] of pairs) {
        behind.unpipe().on('data', (data) => data.includes(`"${type}"`) && lost()).resume();
      }
    }),
  };
}

async function nameOneself(desktop, name) {
  await desktop.sees(/^Playing as /);
  await desktop.press('Player');
  await desktop.press('Your name');
  await desktop.keys('ctrl+a');
  await desktop.enter(name);
  await desktop.sees('Name saved.');
}

async function shownCode(desktop, pattern) {
  await desktop.press('Show');
  return (await desktop.sees(pattern)).label;
}

function homeWithDownloads() {
  const home = scratchFolder();
  mkdirSync(`${home}/Downloads`);
  return { home, env: { HOME: home } };
}

describe('accounts', { concurrency: 2 }, () => {
  test('a recovery code is hidden until asked for, and a new one ends it', async (t) => {
    const server = await serverFor(t);
    const ada = await openDesktop(t, { server });
    await nameOneself(ada, 'Ada');
    assert.ok(!wasDrawn(ada, RECOVERY_CODE));
    const { token } = ada.kept;
    const old = await shownCode(ada, RECOVERY_CODE);
    await ada.press('New code');
    await ada.keys('Return');
    await ada.gone('Replace it');
    assert.equal(ada.kept.token, token, 'Enter keeps the code');

    await ada.press('New code');
    await ada.press('Replace it');
    await ada.sees(/^You have a new code/);
    assert.equal(ada.find(RECOVERY_CODE), undefined);
    const recoveryCode = await shownCode(ada, RECOVERY_CODE);
    await ada.keys('Escape');
    await ada.press('Player');
    await ada.sees('Show');
    assert.equal(ada.find(RECOVERY_CODE), undefined);
    await assert.rejects(join(server, { recoveryCode: old }), /bad_token/);
    await assert.rejects(join(server, { token }), /bad_token/);
    assert.equal((await join(server, { recoveryCode })).welcome.token, ada.kept.token);
  });

  test('a new code’s reply is lost with the line, and then with the program', async (t) => {
    const server = await serverFor(t);
    const front = await standIn(t, server);
    const ada = await openDesktop(t, { server: front });
    async function loseReply() {
      const { token } = ada.kept;
      await ada.press('New code');
      const lost = front.deafen('recovery');
      await ada.press('Replace it');
      await lost;
      assert.equal(ada.kept.token, token);
      return token;
    }
    await nameOneself(ada, 'Ada');
    const first = await loseReply();
    front.cut();
    await ada.sees(/^No answer came/);
    await eventually(() => ada.kept.token !== first);

    const second = await loseReply();
    // The settings as a crash would leave them.
    const home = scratchFolder();
    cpSync(ada.settingsFolder, `${home}/gemrace`, { recursive: true });
    await ada.stop();
    const again = await openDesktop(t, { server: front, home });
    await again.sees('Playing as Ada');
    assert.equal(again.kept.retryKey, undefined);
    await again.press('Player');
    const recoveryCode = await shownCode(again, RECOVERY_CODE);
    for (const token of [first, second]) await assert.rejects(join(server, { token }), /bad_token/);
    assert.equal((await join(server, { recoveryCode })).welcome.player.name, 'Ada');
  });

  test('no new code is asked for while its retry key can’t be saved', async (t) => {
    const server = await serverFor(t);
    const ada = await openDesktop(t, { server, ownWords: ['settings.json', 'No such file or directory'] });
    await nameOneself(ada, 'Ada');
    const { token } = ada.kept;
    rmSync(ada.settingsFolder, { recursive: true });
    await ada.press('New code');
    await ada.press('Replace it');
    await ada.sees(/^The settings can’t be saved, so a new code/);
    assert.equal((await join(server, { token })).welcome.player.name, 'Ada');
  });

  test('a device whose token was ended says so, and takes the new code unseen', async (t) => {
    const server = await serverFor(t);
    const ada = await openDesktop(t, { server });
    await nameOneself(ada, 'Ada');
    const elsewhere = await join(server, { token: ada.kept.token });
    const { recoveryCode } = await elsewhere.ask('new_recovery_code');
    await ada.press('Play here');
    await ada.sees('You were signed out');
    await ada.stop();

    const again = await openDesktop(t, { server, home: ada.home });
    await again.sees('You were signed out');
    await again.press('Code from another device');
    await again.enter(recoveryCode);
    await again.sees('Playing as Ada');
    assert.ok(!wasDrawn(again, RECOVERY_CODE));

    await (await join(server, { recoveryCode })).ask('new_recovery_code');
    await again.press('Play here');
    await again.press('Play as a new player');
    await again.sees(/^Playing as (?!Ada)/);
    assert.equal(again.kept.ended, undefined);
  });

  test('a link code is shown with its time, and lets one device in', async (t) => {
    const server = await serverFor(t);
    const ada = await openDesktop(t, { server });
    await nameOneself(ada, 'Ada');
    await ada.press('Link a device');
    await ada.sees('Show');
    assert.ok(!wasDrawn(ada, LINK_CODE));
    const linkCode = (await shownCode(ada, LINK_CODE)).replaceAll('-', '');
    await ada.sees('QR code that links a device');
    await ada.sees(/^Good for 4:/);
    await ada.press('Hide');
    await ada.gone('QR code that links a device');
    assert.equal(ada.find(LINK_CODE), undefined);
    await ada.press('Show');
    assert.equal((await join(server, { linkCode })).welcome.player.name, 'Ada');
    await ada.gone(LINK_CODE);
  });

  test('a link is taken in any box, after asking about its server and a player with games', async (t) => {
    const [server, other] = await Promise.all([serverFor(t), serverFor(t)]);
    const [bo, cy] = await Promise.all(['Bo', 'Cy'].map((name) => join(server, { name })));
    await rankedRun(bo);
    const desktop = await openDesktop(t, { server: other });
    const { code } = await bo.ask('link_device');
    await typeCode(desktop, 'Tournaments', `${server.url}/#/link/${code}`);
    await desktop.sees('Go to another server?');
    await desktop.press('Change server');
    await desktop.sees(/^Playing as Bo/);

    await typeCode(desktop, 'Clubs', code);
    await desktop.press('Switch player');
    await desktop.sees(/^That link code is wrong, used or out of date/);
    await desktop.press('Code from another device');
    await desktop.keys('ctrl+a');
    await desktop.enter((await cy.ask('link_device')).code.toLowerCase());
    await desktop.press('Keep this player');
    await desktop.press('Use code');
    await desktop.press('Switch player');
    await desktop.sees('Playing as Cy');
  });

  test('data is saved to a file that only its owner reads, and never over another', async (t) => {
    const server = await serverFor(t);
    const ada = await openDesktop(t, { server, ...homeWithDownloads() });
    await nameOneself(ada, 'Ada');
    for (let copy = 0; copy < 2; copy++) {
      await ada.press('Download my data');
      await ada.press('Done');
    }
    const files = readdirSync(`${ada.home}/Downloads`).map((name) => `${ada.home}/Downloads/${name}`);
    assert.equal(files.length, 2);
    for (const file of files) {
      assert.equal(statSync(file).mode & 0o777, 0o600);
      const data = JSON.stringify(JSON.parse(readFileSync(file, 'utf8')));
      assert.ok(data.includes('"Ada"') && !data.includes(ada.kept.token));
    }
  });

  test('the token goes in one header and after no redirect, and only JSON of any size is kept', async (t) => {
    const server = await serverFor(t);
    const large = JSON.stringify({ runs: 'x'.repeat(12_000_000) });
    const answers = [[307, { location: '/elsewhere' }, ''], [200, {}, '<p>Sign in</p>'], [200, {}, large]];
    const asked = [];
    const front = await standIn(t, server, ({ url, headers }, response) => {
      const [status, head, body] = answers[asked.push([url, headers.authorization]) - 1];
      response.writeHead(status, { ...head, 'content-length': body.length }).end(body);
    });
    const ada = await openDesktop(t, { server: front, ...homeWithDownloads() });
    await nameOneself(ada, 'Ada');
    for (const cause of [/not saved.*307/, /not saved.*could not be read/]) {
      await ada.press('Download my data');
      await ada.sees(cause);
    }
    assert.deepEqual(readdirSync(`${ada.home}/Downloads`), []);
    await ada.press('Download my data');
    await ada.sees('Data saved');
    const [name] = readdirSync(`${ada.home}/Downloads`);
    assert.ok(readFileSync(`${ada.home}/Downloads/${name}`, 'utf8') === large);
    assert.deepEqual(asked, answers.map(() => ['/identity/data', `Bearer ${ada.kept.token}`]));
  });
});
