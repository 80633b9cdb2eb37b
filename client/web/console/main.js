// The moderators' console, /console. It is English only, so its own words are not in the catalogue.

import '../ui/supported.js';
import { createStore } from '../core/storage.js';
import { socketTransport } from '../net/socket.js';
import { openSettings } from '../ui/settings.js';
import { createFrame } from './frame.js';
import { createGate } from './gate.js';
import { clearOverlays, toasts } from './overlays.js';
import { Staff } from './staff.js';

const store = createStore(window);
openSettings(store);
const staff = new Staff(socketTransport(location.href), store);
const app = /** @type {HTMLElement} */ (document.getElementById('app'));

/** @type {{element: HTMLElement, destroy?: () => void} | null} */
let shown = null;
let shownKey = '';

/** Whoever loses their role keeps nothing of what the page held. */
function draw() {
  const key = staff.me ? `${staff.me.player.playerId} ${staff.me.role}` : staff.standing;
  if (key === shownKey) return;
  shownKey = key;
  shown?.destroy?.();
  clearOverlays();
  shown = staff.me ? createFrame(staff) : createGate(staff, store);
  app.replaceChildren(shown.element, toasts);
}

staff.on('change', draw);
for (const event of ['online', 'focus', 'visibilitychange']) addEventListener(event, () => staff.wake());
addEventListener('storage', ({ key }) => (key === null || key.endsWith('.token')) && staff.enter());

const { classList } = document.documentElement;
addEventListener('keydown', () => classList.add('keyboard'), { capture: true });
classList.add('running');
draw();
staff.enter();
