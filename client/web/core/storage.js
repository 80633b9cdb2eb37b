// Small strings that outlast a reload. Where the browser blocks storage they ride in the tab's history
// entry instead, so a reload still finds the same player and game.

const PREFIX = 'gemrace.';

/**
 * @typedef {object} Store
 * @property {(key: string) => string | null} get
 * @property {(key: string, value: string | null) => void} set Null forgets the key.
 * @property {() => boolean} lasting Whether values survive closing the tab.
 */

/**
 * @param {Pick<Window, 'localStorage' | 'history' | 'addEventListener'>} window
 * @returns {Store}
 */
export function createStore(window) {
  /** @type {Record<string, string | null>} What storage would not take. */
  const spare = { ...window.history.state?.gemrace };
  const lasting = () => Object.keys(spare).length === 0;
  const keepSpare = () => {
    if (!lasting()) attempt(() => window.history.replaceState({ gemrace: spare }, ''));
  };
  window.addEventListener('hashchange', keepSpare);

  return {
    lasting,
    get: (key) => (key in spare ? spare[key] : attempt(() => window.localStorage.getItem(PREFIX + key))),
    set(key, value) {
      const stored = attempt(() => {
        if (value === null) window.localStorage.removeItem(PREFIX + key);
        else window.localStorage.setItem(PREFIX + key, value);
        return true;
      });
      if (stored && !(key in spare)) return;
      spare[key] = value;
      keepSpare();
    },
  };
}

/**
 * @param {Store} store
 * @param {string} key
 * @returns {any} What was stored as JSON; null if nothing was, or it is damaged.
 */
export const storedObject = (store, key) => attempt(() => JSON.parse(store.get(key) ?? 'null'));

/**
 * @template T
 * @param {() => T} action
 * @returns {T | null} Null if the browser refused.
 */
function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}
