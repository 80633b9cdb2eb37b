// The tutorial's panel: the line for the move at hand, how far along it is, and Skip.

import { button } from '../ui/controls.js';
import { h, pulse, setText } from '../ui/dom.js';

/** @param {import('../app/app.js').App} app */
export function createCoach({ tutorial }) {
  const step = h('h2', 'caption');
  const line = h('p', { class: 'coach-line', role: 'status' });
  const skip = button('', null, 'Skip', () => tutorial.moveOn());
  const element = h('section', { class: 'panel coach', 'aria-label': 'Tutorial' }, step, line, skip);
  return {
    element,
    /**
     * @param {import('../net/session.js').Lesson[] | null | undefined} lessons None hides the panel.
     * @param {number} ply
     */
    show(lessons, ply) {
      element.hidden = !lessons;
      if (!lessons) return;
      const text = lessons[ply]?.text ?? 'That’s all there is to it. Good luck!';
      if (text !== line.textContent) pulse(line, 1.06);
      setText(step, ply < lessons.length ? `Step ${ply + 1} of ${lessons.length}` : 'Well played');
      setText(line, text);
    },
  };
}
