import './ui/supported.js';
import { createApp } from './app/app.js';
import { withOfflinePlay } from './app/offline.js';
import { reloadOnNewBuild } from './app/upgrade.js';
import { GAMES } from './games/catalog.js';
import { keepBest } from './play/best.js';
import { GameScreen } from './play/game.js';
import { pauseOnInterruptions } from './play/interruptions.js';
import { createStartScreen } from './play/menu.js';
import { createPausedScreen } from './play/paused.js';
import { addRaceScreens } from './race/index.js';
import { markHistory } from './records/sheet.js';
import * as screens from './screens.js';
import { addTournamentScreens } from './tournament/index.js';
import { h } from './ui/dom.js';
import { guardControls } from './ui/guard.js';
import { openSettings } from './ui/settings.js';

const container = h('main');
const app = withOfflinePlay((transport) => createApp(container, transport));
const { connection, identity, router, session } = app;
openSettings(app.store);
keepBest(connection, app.store);
pauseOnInterruptions(session, (id) => Boolean(GAMES[id].runsByItself));

const start = createStartScreen(app);
const game = new GameScreen(app);
const paused = createPausedScreen(app);

// A game has no history entry of its own, so a swipe at a phone's edge can't end it.
router.add('', () => (session.run || session.result ? game : session.aside ? paused : start));
markHistory();
for (const [name, create] of Object.entries(screens)) {
  const screen = create(app);
  router.add(name, () => screen);
}
const countdown = addRaceScreens(app, game);
addTournamentScreens(app, game);

const { classList } = document.documentElement;
addEventListener('keydown', () => classList.add('keyboard'), { capture: true });
addEventListener('pointerdown', () => classList.remove('keyboard'), { capture: true });
guardControls();

// A copy that the browser has saved comes with whatever was on show then.
document.getElementById('app')?.replaceChildren(container, countdown, app.notices.element);
classList.add('running');
router.refresh();
reloadOnNewBuild(app);
connection.open((ask) => identity.greet(ask));
