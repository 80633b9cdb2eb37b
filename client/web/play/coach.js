// The panel of a tutorial or a lesson: the line for the move at hand, how far along it is, and Skip.

import { tr, translate } from '../core/text.js';
import { button } from '../ui/controls.js';
import { h, pulse, setText } from '../ui/dom.js';

/** @param {import('../app/app.js').App} app */
export function createCoach({ tutorial }) {
  const step = h('h2', 'caption');
  const line = h('p', { class: 'coach-line', role: 'status' });
  const skip = button('', null, tr('play:coach.skip'), () => tutorial.moveOn());
  const element = h('section', 'panel coach', step, line, skip);
  return {
    element,
    /** @param {string} title */
    begin: (title) => element.setAttribute('aria-label', title),
    /**
     * @param {import('../net/session.js').Lesson[] | null | undefined} lessons None hides the panel.
     * @param {number} ply
     */
    show(lessons, ply) {
      element.hidden = !lessons;
      if (!lessons) return;
      const lesson = lessons[ply];
      const text = lesson ? translate(lesson.text) : tr('play:coach.farewell');
      if (text !== line.textContent) pulse(line, 1.06);
      const blanks = { step: ply + 1, count: lessons.length };
      setText(step, tr(lesson ? 'play:coach.step' : 'play:coach.done', blanks));
      setText(line, text);
    },
  };
}
