// Entering a tournament with a name, passing the time in it, and leaving it.

import { tr } from '../core/text.js';
import { GAMES, modeOf } from '../games/catalog.js';
import { fieldForm } from '../player/identity-forms.js';
import { relabel } from '../race/parts.js';
import { button } from '../ui/controls.js';
import { h, setText } from '../ui/dom.js';
import { createQuestion } from '../ui/question.js';
import { addressedTournament } from './presence.js';

/** @typedef {import('../app/app.js').App} App */
/** @typedef {import('../net/tournament.js').News} News */

/** The closest thing to a battle that needs no rival. */
const SOLO_BATTLE = 'blitz';

/**
 * @param {App} app
 * @param {() => void} [done]
 */
export function nameForm({ tournament, session }, done) {
  const attributes = { autocomplete: 'nickname', dir: 'auto', enterkeyhint: 'go' };
  const look = { label: tr('tournament:name'), action: tr('tournament:enter'), attributes };
  const form = fieldForm(look, async (name) => {
    if (!session.atStake) session.leave();
    await tournament.enter(addressedTournament() ?? '', name.trim());
    done?.();
    return '';
  });
  form.element.classList.add('hall-name');
  form.element.querySelector('button')?.classList.add('gold');
  return form;
}

/** @param {App} app */
export function createEntry(app) {
  const { tournament, identity, store, tutorial } = app;
  const { dialog, ask } = createQuestion('leave-tournament');
  /** Whether the form was asked for, by one who has no need of it. */
  let asked = false;
  const form = nameForm(app, () => setAsked(false));
  const locked = h('p', 'hint', tr('error:entry_locked'));
  const about = h('p', 'hint');
  const lesson = h('p', 'hint room-lesson');
  const practise = button('', 'play', tr('tournament:practise'), practiseGame);
  const name = button('', 'player', '', () => setAsked(true));
  const leave = button('quiet', 'flag', '', () => askToLeave());
  /** Whose name in which tournament the field was filled with. */
  let filledFor = '';

  /** @param {boolean} wanted */
  function setAsked(wanted) {
    asked = wanted;
    if (tournament.news) draw(tournament.news);
    if (wanted) form.input.select();
    else element.closest('section')?.querySelector('h1')?.focus();
  }

  function practiseGame() {
    const { news } = tournament;
    if (news) app.play({ game: news.game, mode: modeOf(news)?.duel ? SOLO_BATTLE : news.mode });
  }

  /** @param {() => void} [then] */
  function askToLeave(then) {
    const action = async () => (await tournament.ask({ type: 'leave' })) && then?.();
    ask({
      title: tr('tournament:leaveQuestion'),
      cost: tr('tournament:leaveCost'),
      safe: { mark: 'play', label: tr('tournament:stay') },
      bold: { mark: 'flag', label: tr('race:leave'), action },
    });
  }

  /** @param {News} news A newcomer's made-up name is only a hint, so that typing needs no deleting. */
  function fillName({ code, mine }) {
    const own = identity.player?.name ?? '';
    const known = identity.nameLocked ? own : (mine?.name ?? (store.get('introduced') ? own : ''));
    form.input.readOnly = identity.nameLocked;
    form.input.title = identity.nameLocked ? tr('account:nameLocked') : '';
    form.input.placeholder = own;
    if (filledFor === code + known) return;
    filledFor = code + known;
    form.input.value = known;
    form.clearNote();
  }

  /** @param {News} news */
  function draw(news) {
    const { phase, entered, mine, role, format, game } = news;
    const over = phase === 'finished';
    const shut = news.locked && !mine && !role;
    fillName(news);
    form.element.hidden = over || shut || (!asked && (entered || Boolean(role)));
    const action = form.element.querySelector('button');
    const verb = entered ? 'common:save' : mine ? 'tournament:enterAgain' : 'tournament:enter';
    if (action) setText(action, tr(verb));
    locked.hidden = over || !shut;
    about.hidden = over || Boolean(mine?.games) || Boolean(role);
    setText(about, tr(format === 'arena' ? 'tournament:about.arena' : 'tournament:about.rounds'));
    lesson.hidden = about.hidden || (game in GAMES && (!entered || !tutorial.isDue(game)));
    setText(lesson, GAMES[game]?.howToPlay ?? tr('race:pageLacksGame'));
    practise.hidden = !entered || phase !== 'waiting' || !(game in GAMES);
    name.hidden = over || !form.element.hidden || (entered ? phase !== 'waiting' : !role);
    relabel(name, tr(entered ? 'tournament:changeName' : 'tournament:playToo'));
    leave.hidden = over || !entered;
    relabel(leave, tr(role ? 'tournament:stopPlaying' : 'race:leave'));
  }

  const element = h('div', 'hall-entry', form.element, locked, about, lesson);
  return {
    element,
    ways: [practise, name, leave],
    dialog,
    draw,
    focus: () => form.element.hidden || form.input.focus(),
    /** @param {() => void} go One who is wanted at any moment leaves the tournament along with its screen. */
    beforeLeaving(go) {
      const { own } = tournament;
      if (own?.entered && own.phase === 'playing' && own.code === addressedTournament()) askToLeave(go);
      else go();
    },
  };
}
