// The daily board, replays, profiles, the level map, the help and the player's events.

import { CampaignScreen } from '../progress/campaign.js';
import { createEventsScreen } from '../progress/events.js';
import { createHelpScreen } from '../progress/help.js';
import { DailyScreen } from './daily.js';
import { createProfileScreen } from './profile.js';
import { ReplayScreen } from './replay.js';
import { markHistory } from './sheet.js';

/** @param {import('../app/app.js').App} app */
export function addRecordScreens(app) {
  markHistory();
  const screens = {
    daily: new DailyScreen(app),
    replay: new ReplayScreen(app),
    profile: createProfileScreen(app),
    campaign: new CampaignScreen(app),
    help: createHelpScreen(app),
    events: createEventsScreen(app),
  };
  for (const [name, screen] of Object.entries(screens)) app.router.add(name, () => screen);
}
