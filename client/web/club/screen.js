// A club, in sections: #/club/ID/SECTION, and then what that section takes.

import { tr } from '../core/text.js';
import { offers } from '../net/features.js';
import { BoardBrowser } from '../records/browser.js';
import { absence, recordSheet } from '../records/sheet.js';
import { button } from '../ui/controls.js';
import { h, playerName } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { Club } from './club.js';
import { createMembers } from './members.js';
import { createSeason } from './season.js';
import { createSettings } from './settings.js';
import { createTournaments } from './tournaments.js';

/** @typedef {import('./club.js').Section} Section */

/** @type {Record<string, string>} */
const ICONS = {
  season: 'calendar', boards: 'target', tournaments: 'trophy', members: 'friends', settings: 'settings',
};

/** @type {import('./club.js').MakeSection} */
function createBoards(app, club) {
  const browser = new BoardBrowser(app, (path) => app.router.replace('club', club.id, 'boards', ...path));
  let shown = '';
  return {
    element: h('div', 'club-section club-boards', ...browser.parts),
    show({ id }, args) {
      const wanted = [id, ...args].join('/');
      if (wanted !== shown) browser.show(args, id);
      shown = wanted;
    },
    hide() {
      shown = '';
      browser.close();
    },
  };
}

export class ClubScreen {
  /** @param {import('../app/app.js').App} app */
  constructor(app) {
    this.app = app;
    this.title = tr('club:one');
    const club = this.club = new Club(app);
    /** @type {Record<string, Section>} */
    this.sections = {
      season: createSeason(app, club),
      boards: createBoards(app, club),
      tournaments: createTournaments(app, club),
      members: createMembers(app, club),
      settings: createSettings(app, club),
    };
    this.tabs = new Map(Object.entries(ICONS).map(([name, mark]) => (
      [name, button('quiet', mark, tr(`club:tab.${name}`), () => app.router.replace('club', club.id, name))]
    )));
    this.nav = h('nav', { class: 'club-tabs', 'aria-label': tr('club:sections') }, ...this.tabs.values());
    this.visiting = h('p', 'hint club-visiting', icon('eye'), tr('club:visiting'));
    this.body = h('div', 'club-section');
    const { element, heading } = recordSheet(app, 'club', this.title, this.nav, this.body, this.visiting);
    this.element = element;
    this.heading = heading;
    /** @type {string[]} */
    this.args = [];
    /** @type {Section | null} */
    this.section = null;
    club.on('change', () => this.draw());
  }

  /** @param {string[]} args */
  enter([id = 'none', ...args]) {
    if (!offers(this.app, 'clubs')) return this.app.router.replace();
    const isSame = id === this.club.id;
    if (!isSame) this.leave();
    this.args = args;
    this.club.open(id);
    if (isSame) this.club.load();
    this.draw();
    if (!this.element.contains(document.activeElement)) this.heading.focus();
  }

  leave() {
    this.switchTo(null);
    this.club.close();
  }

  /** @private @param {Section | null} section */
  switchTo(section) {
    if (section === this.section) return;
    for (const dialog of this.body.querySelectorAll('dialog')) dialog.close();
    this.section?.hide?.();
    this.section = section;
    this.body.replaceChildren(section?.element ?? '');
  }

  /** @private */
  draw() {
    const { facts, seat, lack } = this.club;
    this.title = facts?.name ?? tr('club:one');
    document.title = tr('app:windowTitle', { screen: this.title });
    if (this.heading.textContent !== this.title) this.heading.replaceChildren(playerName(this.title));
    this.nav.hidden = !facts;
    this.visiting.hidden = !facts || Boolean(seat) || this.app.connection.status !== 'online';
    if (!facts) {
      this.switchTo(null);
      this.body.replaceChildren(lack ? this.lacking(lack) : '');
      return;
    }
    const [named, ...args] = this.args;
    const name = this.tabs.has(named) ? named : 'season';
    for (const [each, tab] of this.tabs) tab.setAttribute('aria-current', String(each === name));
    this.switchTo(this.sections[name]);
    this.sections[name].show(facts, args);
  }

  /** @private @param {'missing' | 'away'} lack */
  lacking(lack) {
    const retry = button('gold', 'restart', tr('common:tryAgain'), () => this.club.load());
    const mine = button('gold', 'shield', tr('club:yours'), () => this.app.router.replace('clubs'));
    if (lack === 'away') return absence(tr('club:away'), tr('records:notSent'), retry);
    return absence(tr('club:missing'), tr('club:missingWhy'), mine);
  }
}
