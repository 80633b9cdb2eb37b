// The real desktop client under Xvfb, driven by real input events.
//
//   const ada = await openDesktop(t, { server });
//   await ada.press('Click to play');
//   await ada.swap('a1b1');
//   await ada.screenshot('game.png');

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { startDisplay } from '../support/display.js';
import { assertNoSanitizerReport, launch, ROOT, scratchFolder } from '../support/programs.js';
import { straysAmong, unmarked } from '../support/pseudo.js';
import { eventually, within } from '../support/wait.js';

const ACCEPT_KEYS = ['Return', 'KP_Enter', 'space'];
const run = promisify(execFile);
export const centreOf = ({ x, y, w, h }) => [Math.round(x + w / 2), Math.round(y + h / 2)];
const matcher = (wanted) => ({ label }) => (wanted instanceof RegExp ? wanted.test(label) : label === wanted);

/** What the client runs with: its own settings under `home`, no sound card, and no graphics card. */
export function desktopEnvironment(home) {
  return {
    XDG_DATA_HOME: home,
    SDL_AUDIODRIVER: 'dummy',
    SDL_VIDEODRIVER: 'x11',
    SDL_RENDER_DRIVER: 'software',
    SDL_FRAMEBUFFER_ACCELERATION: '0',
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    GEMRACE_SCREEN_LOG: join(home, 'screen.json'),
    LSAN_OPTIONS: `suppressions=${join(ROOT, 'tests/desktop/leaks.txt')}:print_suppressions=0`,
  };
}

export class Desktop {
  /** Every text that it was seen to draw, in the pseudo-language. */
  drawn = new Set();
  typed = [];

  constructor(program, home, display) {
    Object.assign(this, { program, home, display });
    this.settingsFolder = join(home, 'gemrace');
  }

  /** The last frame: `{frame, title, width, height, settling, items: [{label, x, y, w, h, enabled}]}`. */
  get screen() {
    assert.equal(this.program.child.exitCode ?? this.program.child.signalCode, null, this.stderr);
    try {
      const log = readFileSync(join(this.home, 'screen.json'), 'utf8');
      const { title, drawn } = JSON.parse(log);
      for (const text of [title, ...drawn]) this.drawn.add(text);
      return JSON.parse(unmarked(log));
    } catch {
      return { frame: -1, items: [] };
    }
  }

  /** What the settings hold for the first server. */
  get kept() {
    const { servers = {} } = JSON.parse(readFileSync(join(this.settingsFolder, 'settings.json'), 'utf8'));
    return Object.values(servers)[0] ?? {};
  }

  get stderr() {
    return this.program.output.stderr;
  }

  /** The topmost item with this label, a string or a pattern, if it is on screen. */
  find(label) {
    return this.screen.items.findLast(matcher(label));
  }

  /** Waits for an item that `accepts` takes, and gives it. */
  async sees(label, accepts = () => true, timeoutMs = undefined) {
    const probe = () => this.screen.items.filter(matcher(label)).findLast(accepts);
    return eventually(probe, timeoutMs).catch((cause) => {
      const labels = this.screen.items.map((item) => item.label).filter((text) => !/^cell /.test(text));
      throw new Error(`no ${label} among ${JSON.stringify(labels)}`, { cause });
    });
  }

  gone(label) {
    return eventually(() => !this.find(label));
  }

  /** Waits until every control has been there long enough to act. */
  settled() {
    return eventually(() => !this.screen.settling);
  }

  async xdotool(...args) {
    const env = { ...process.env, DISPLAY: this.display.name, LC_ALL: 'C.UTF-8' };
    return (await run('xdotool', args.map(String), { env })).stdout.trim();
  }

  /** Sends input, and waits for a frame drawn after all of it, which the click that follows it shows. */
  async input(...args) {
    const { middleClicks } = this.screen;
    await this.xdotool(...args);
    await this.xdotool('click', 2);
    await eventually(() => this.screen.middleClicks > middleClicks);
  }

  /** Clicks the middle of an item, once it is there and enabled. */
  async press(label) {
    // A field's caption has the same words as the field.
    const hasWidget = () => this.screen.items.filter(matcher(label)).some(({ widget }) => widget);
    const item = await this.sees(label, ({ enabled, widget }) => enabled && (widget || !hasWidget()));
    await this.input('mousemove', ...centreOf(item), 'click', 1);
  }

  /** Presses keys by their X names, such as 'Return', 'Left' or 'ctrl+v'. Enter and Space wait their turn. */
  async keys(...names) {
    if (names.some((name) => ACCEPT_KEYS.includes(name))) await this.settled();
    return this.input('key', ...names);
  }

  type(text) {
    this.typed.push(text);
    return this.input('type', '--', text);
  }

  async enter(text) {
    await this.type(text);
    await this.keys('Return');
  }

  /** The move that the board would hint at, once it takes moves. */
  async hint() {
    await this.sees('board idle');
    return (await this.sees(/^hint /)).label.slice('hint '.length);
  }

  /** Makes a move with two clicks, or with a drag. */
  async swap(move, { drag = false } = {}) {
    await this.sees('board idle');
    const cells = [move.slice(0, 2), move.slice(2)].map((name) => this.sees(`cell ${name}`));
    const [from, to] = (await Promise.all(cells)).map(centreOf);
    const [first, second] = drag ? ['mousedown', 'mouseup'] : ['click', 'click'];
    await this.input('mousemove', ...from, first, 1, 'mousemove', ...to, second, 1);
  }

  windowId() {
    return this.xdotool('search', '--sync', '--onlyvisible', '--name', 'Gemrace');
  }

  /** With no window manager, the window must be placed and given the keyboard. */
  async resize(width, height) {
    const id = await this.windowId();
    await this.xdotool('windowmove', id, 0, 0, 'windowsize', id, width, height, 'windowfocus', id);
    await this.xdotool('mousemove', 1, 1);
    await eventually(() => this.screen.width === width && this.screen.height === height);
  }

  /** Needs ImageMagick, which no test does. */
  screenshot(path) {
    const { width, height } = this.screen;
    const crop = ['-crop', `${width}x${height}+0+0`, '+repage'];
    return run('import', ['-display', this.display.name, '-window', 'root', ...crop, path]);
  }

  /** A field is drawn while it is being typed in, so each start of what was typed is known too. */
  strays(ownWords = []) {
    const wasTyped = (text) => this.typed.some((whole) => whole.startsWith(text));
    return straysAmong(this.drawn, ownWords).filter((text) => !wasTyped(text));
  }

  kill() {
    this.program.child.kill('SIGKILL');
    this.display.stop();
  }

  /** Ends it with SIGTERM, on which it must exit 0. */
  async stop() {
    this.program.child.kill('SIGTERM');
    const exit = within(this.program.exited, () => 'gemrace to exit');
    const { code, stderr } = await exit.finally(this.display.stop);
    assertNoSanitizerReport(stderr);
    assert.equal(code, 0, stderr);
  }
}

/**
 * Starts the client, on `server` if one is given, and stops it when the test `t` ends. Pass an earlier
 * one's `home` to be the same player. It must draw no words but the catalogue's, what was typed,
 * and `ownWords`.
 */
export async function openDesktop(t, options = {}) {
  const { server, args = [], env, home = scratchFolder(), size = [900, 600], program = 'gemrace' } = options;
  const display = await startDisplay(Math.max(size[0], 1280), Math.max(size[1], 900));
  const flags = [...(server ? ['--server', server.url] : []), ...args];
  const environment = { ...desktopEnvironment(home), DISPLAY: display.name, LANGUAGE: 'en_XA', ...env };
  rmSync(environment.GEMRACE_SCREEN_LOG, { force: true });
  const desktop = new Desktop(launch(program, flags, { env: environment, cwd: home }), home, display);
  // A hook that fails skips the later ones, and a program left running would hang the file.
  t.signal.addEventListener('abort', () => desktop.kill());
  t.after(() => desktop.stop());
  t.after(() => assert.deepEqual(desktop.strays(options.ownWords), [], 'not from the catalogue'));
  await eventually(() => desktop.screen.frame >= 0);
  await desktop.resize(...size);
  return desktop;
}
