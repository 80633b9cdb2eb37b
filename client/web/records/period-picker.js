// Steps back and forth through days, weeks or months, or leaps to a day from a calendar.

import { tr } from '../core/text.js';
import { button } from '../ui/controls.js';
import { h, setText } from '../ui/dom.js';
import { repeatable } from '../ui/guard.js';
import { icon } from '../ui/icons.js';
import { addDays, FIRST_DATE, isDate, learnToday, pastDate, spanOf, spanTitle, today } from './periods.js';

/** @param {(date: string) => void} onPick A day of a past period, or '' for the current one. */
export function periodPicker(onPick) {
  let period = 'day';
  let date = '';
  let span = spanOf(period, today());
  const pick = (/** @type {string} */ day) => onPick(pastDate(period, day));
  const earlier = button('round', 'back', '', () => span.from > FIRST_DATE && pick(addDays(span.from, -1)));
  const later = button('round onward', 'back', '', () => date && pick(addDays(span.to, 1)));
  const words = h('span', { 'aria-live': 'polite' });
  const input = h('input', { type: 'date', min: FIRST_DATE, 'aria-label': tr('records:pickDay') });
  const face = h('div', 'period-face', icon('calendar'), words, input);
  const element = h('div', 'period-picker', repeatable(earlier), face, repeatable(later));
  input.addEventListener('click', () => input.showPicker?.());
  input.addEventListener('change', () => input.validity.valid && isDate(input.value) && pick(input.value));

  return {
    element,
    /**
     * @param {string} kind All time has no picker.
     * @param {string} chosen As `onPick` gave it.
     * @param {import('./periods.js').Span | null} [told] By the server, whose clock may differ.
     */
    show(kind, chosen, told) {
      element.hidden = kind === 'all';
      if (element.hidden) return;
      [period, date] = [kind, chosen];
      if (told && !date) learnToday(told);
      span = told ?? spanOf(period, date || today());
      setText(words, spanTitle(span, period));
      earlier.querySelector('.label')?.replaceChildren(tr(`records:earlier.${period}`));
      later.querySelector('.label')?.replaceChildren(tr(`records:later.${period}`));
      // Disabling it outright would drop the focus.
      later.setAttribute('aria-disabled', String(!date));
      input.max = today();
      if (document.activeElement !== input) input.value = date || today();
    },
  };
}
