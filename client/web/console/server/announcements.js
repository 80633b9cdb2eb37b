// Words for every player: at once, or standing on the menu.

import { h, setText } from '../../ui/dom.js';
import { act, badge, card, form, labelled, patch, quoted } from '../kit.js';
import { confirm, toast } from '../overlays.js';

const NOTICE_MAX = 500;

/** @type {Map<string, string>} What was typed and not sent outlasts a look at another page. */
const drafts = new Map();

/**
 * @param {string} label
 * @param {string} placeholder
 */
function createComposer(label, placeholder) {
  const box = h('textarea', { rows: '4', required: '', placeholder, dir: 'auto' });
  const count = h('span');
  const text = () => box.value.trim();
  function measure() {
    const { length } = [...text()];
    const fault = length > NOTICE_MAX ? `That is over ${NOTICE_MAX} characters.` : '';
    drafts.set(label, box.value);
    box.setCustomValidity(length === 0 ? 'Write something first.' : fault);
    count.className = fault ? 'fault' : 'faint';
    setText(count, `${length} / ${NOTICE_MAX}`);
  }
  box.value = drafts.get(label) ?? '';
  box.addEventListener('input', measure);
  measure();
  return {
    element: labelled(label, box),
    count,
    text,
    clear() {
      box.value = '';
      measure();
    },
  };
}

/** @param {string} text */
const preview = (text) => h('blockquote', 'notice-preview', quoted(text));

/** @param {import('../staff.js').Staff} staff */
function createImmediate(staff) {
  const composer = createComposer('Message', 'The server restarts in five minutes.');
  const submit = h('button', 'act primary', 'Send to everyone');
  const send = () => confirm({
    title: 'Send this to everyone?',
    content: [preview(composer.text()), h('p', 'faint', 'It can’t be taken back.')],
    verb: 'Send',
    async action() {
      await staff.ask('announce', { text: composer.text() });
      composer.clear();
      toast('Sent to everyone who is online.');
    },
  });
  return card(
    'To everyone now',
    h('p', 'faint', 'Players who are online and big screens show it once. It never covers a board.'),
    form('notice-form', submit, send, composer.element, h('div', 'acts', submit, composer.count)),
  );
}

/** @param {import('../visit.js').Visit} visit */
function createStanding(visit) {
  const composer = createComposer('New notice', 'Friday’s tournament starts at 18:00.');
  const submit = h('button', 'act primary', 'Put on the menu');
  const [state, current] = [h('span'), h('div', 'notice-current')];

  /** @param {string} text */
  async function stand(text) {
    await visit.staff.ask('announce', { text, standing: true });
    toast(text ? 'The notice is on the menu.' : 'The notice is down.');
    await refresh();
  }

  const refresh = visit.load('now', () => ({}), ({ notice }) => {
    patch(state, notice ? badge('Showing', 'good') : badge('None'));
    patch(current, notice && preview(notice), notice && act('Take it down', () => stand(''), 'danger'));
  });
  visit.onEnd(visit.staff.connection.on('notice', ({ standing }) => standing && refresh()));
  const put = () => stand(composer.text()).then(composer.clear);
  return card(
    ['Standing notice', state],
    h('p', 'faint', 'It stays on every player’s menu until it is replaced or taken down.'),
    form('notice-form', submit, put, composer.element, h('div', 'acts', submit, composer.count)),
    current,
  );
}

/** @param {import('../visit.js').Visit} visit */
export const createAnnouncements = (visit) => (
  h('div', 'columns', createImmediate(visit.staff), createStanding(visit))
);
