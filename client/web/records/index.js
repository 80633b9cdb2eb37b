// The daily board, replays and profiles.

import { DailyScreen } from './daily.js';
import { createProfileScreen } from './profile.js';
import { ReplayScreen } from './replay.js';
import { markHistory } from './sheet.js';

/** @param {import('../app.js').App} app */
export function addRecordScreens(app) {
  markHistory();
  const screens = {
    daily: new DailyScreen(app),
    replay: new ReplayScreen(app),
    profile: createProfileScreen(app),
  };
  for (const [name, screen] of Object.entries(screens)) app.router.add(name, () => screen);
}
