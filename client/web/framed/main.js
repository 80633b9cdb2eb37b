// /standings: a club's table alone, for other sites to frame. It has no socket, identity or storage, so a
// site that frames it can make a visitor do nothing.

import { tr } from '../core/text.js';
import { readStandings, Refusal } from './sources.js';
import { StandingsView } from './view.js';

const REFRESH_MS = 30_000;
/** @type {Record<string, string>} By the server's code. Any other trouble passes. */
const FAULTS = { no_club: 'club:missing', not_found: 'framed:gone', bad_request: 'framed:gone' };

const asked = Object.fromEntries(new URLSearchParams(location.search));
const view = new StandingsView(asked.club ?? '');
let timer = 0;
let isReading = false;

async function refresh() {
  clearTimeout(timer);
  if (isReading) return;
  isReading = true;
  try {
    view.show(await readStandings(asked));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.message in FAULTS) view.showFault(tr(FAULTS[error.message]));
    else view.showStale();
  } finally {
    isReading = false;
    timer = window.setTimeout(refreshIfSeen, REFRESH_MS);
  }
}

function refreshIfSeen() {
  if (!document.hidden) refresh();
}

document.documentElement.classList.toggle('light', asked.theme === 'light');
document.body.append(view.element);
document.addEventListener('visibilitychange', refreshIfSeen);
refresh();
