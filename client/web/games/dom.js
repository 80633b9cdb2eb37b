// What the views ask of elements and keys.

/** @type {Record<string, {x: number, y: number} | undefined>} By KeyboardEvent.key. */
export const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** @param {KeyboardEvent} event Whether it is the browser's or the system's. */
export const isShortcut = ({ ctrlKey, metaKey, altKey }) => ctrlKey || metaKey || altKey;

/** @type {(element: HTMLElement, values: Record<string, number | string>) => HTMLElement} */
export function setVariables(element, values) {
  for (const [name, value] of Object.entries(values)) element.style.setProperty(`--${name}`, String(value));
  return element;
}
