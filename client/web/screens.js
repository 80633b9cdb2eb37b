// The screens that have an address to themselves. Each is exported by its address, so `help` is #/help, as a
// function that makes it from the app. Home and racing's addresses pick among several, in main.js and race/.

import { ClubScreen } from './club/screen.js';
import { CampaignScreen } from './progress/campaign.js';
import { DailyScreen } from './records/daily.js';
import { ReplayScreen } from './records/replay.js';
import { ReviewScreen } from './review/screen.js';

export { createJoiningScreen as invite } from './club/joining.js';
export { createClubsScreen as clubs } from './club/list.js';
export { createBattleScreen as battle } from './play/rivals.js';
export { createArrivalScreen as link } from './player/arrival.js';
export { createPlayerScreen as player } from './player/player.js';
export { createSettingsScreen as settings } from './player/settings.js';
export { createArcadeScreen as arcade } from './progress/arcade.js';
export { createEventsScreen as events } from './progress/events.js';
export { createHelpScreen as help } from './progress/help.js';
export { createHistoryScreen as history } from './records/history.js';
export { createLeaderboardScreen as leaderboard } from './records/leaderboard.js';
export { createProfileScreen as profile } from './records/profile.js';
export { createRaceResultScreen as race } from './records/race-result.js';

/** @typedef {import('./app/app.js').App} App */

export const campaign = (/** @type {App} */ app) => new CampaignScreen(app);
export const club = (/** @type {App} */ app) => new ClubScreen(app);
export const daily = (/** @type {App} */ app) => new DailyScreen(app);
export const replay = (/** @type {App} */ app) => new ReplayScreen(app);
export const review = (/** @type {App} */ app) => new ReviewScreen(app);
