// Sets words smaller before it lets a style sheet cut or break them.

const SQUEEZED = '.name, .show-names > *, .join-address';
/** In rem: nothing smaller can be read from the back. */
const SIZE_MIN = 0.95;
/** Of its usual size, so that a long name still looks like its neighbours. */
const SHARE_MIN = 0.6;

/** @param {Element} element */
const sizeOf = (element) => parseFloat(getComputedStyle(element).fontSize);

/** @param {HTMLElement} within */
export function squeeze(within) {
  const all = /** @type {HTMLElement[]} */ ([...within.querySelectorAll(SQUEEZED)]);
  for (const { style } of all) Object.assign(style, { fontSize: '', overflowWrap: 'normal' });
  const least = SIZE_MIN * sizeOf(document.documentElement);
  const sizes = all.map((element) => {
    const { clientWidth, scrollWidth } = element;
    if (scrollWidth <= clientWidth) return '';
    // Both widths are rounded.
    const share = Math.max(SHARE_MIN, (clientWidth - 2) / scrollWidth);
    const usual = sizeOf(element);
    return `${Math.min(usual, Math.max(least, Math.floor(usual * share)))}px`;
  });
  all.forEach(({ style }, at) => Object.assign(style, { fontSize: sizes[at], overflowWrap: '' }));
}
