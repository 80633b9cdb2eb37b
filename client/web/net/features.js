// What the engine behind the page can do.

const OFFLINE_FEATURES = ['offline', 'progress', 'tutorial', 'events', 'games', 'pause', 'battle', 'review'];

/** Whether the page was opened from a file (on Android, `content:`), and so has no server. */
export const isFilePage = () => ['file:', 'content:'].includes(globalThis.location?.protocol);

/**
 * @param {{identity: {features: string[] | null}}} app
 * @param {string} feature One of `welcome.features`. Until a welcome comes, the likely answer is given.
 */
export function offers({ identity: { features } }, feature) {
  if (features) return features.includes(feature);
  if (isFilePage()) return OFFLINE_FEATURES.includes(feature);
  return feature !== 'offline';
}
