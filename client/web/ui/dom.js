// Builds elements. Strings only ever become text nodes, so nothing a player writes can become markup.

/** @typedef {Node | string | null | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Record<string, string>} [attributes] A string is the class.
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  const all = typeof attributes === 'string' ? { class: attributes } : attributes;
  for (const [name, value] of Object.entries(all)) element.setAttribute(name, value);
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * Leaves equal text alone, which spares both layout and screen readers.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * A player's name, isolated so that right-to-left text can't reorder what is around it.
 * @param {string} name
 */
export const playerName = (name) => h('bdi', 'name', name);

export const reducedMotion = () => document.documentElement.classList.contains('calm');

/**
 * A short swell, to draw the eye to a change.
 * @param {Element} element
 * @param {number} scale
 */
export function pulse(element, scale) {
  if (reducedMotion()) return;
  element.animate({ transform: [`scale(${scale})`, 'scale(1)'] }, { duration: 320, easing: 'ease-out' });
}
