// The big screen, /screen#CODE: a tournament for a whole room to watch.

import '../ui/supported.js';
import { createStore } from '../core/storage.js';
import { socketTransport } from '../net/socket.js';
import { openSettings } from '../ui/settings.js';
import { createFullScreenButton, keepAwake } from './display.js';
import { Follower } from './follower.js';
import { createShow } from './show.js';

openSettings(createStore(window));
const follower = new Follower(socketTransport(location.href));
document.getElementById('app')?.replaceChildren(createShow(follower), createFullScreenButton());

const followAddress = () => follower.follow(location.hash.replace(/[^a-z\d]/gi, '').toUpperCase());
addEventListener('hashchange', followAddress);
for (const event of ['online', 'visibilitychange']) addEventListener(event, () => follower.wake());

const { classList } = document.documentElement;
addEventListener('keydown', () => classList.add('keyboard'), { capture: true });
classList.add('running');
followAddress();
keepAwake();
