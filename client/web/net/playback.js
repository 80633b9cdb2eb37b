import { hasText, tr } from '../core/text.js';
import { fetchApi } from './api.js';

/**
 * @param {string} runId
 * @returns {Promise<{playback: import('./ghost.js').Playback | null, fault: string | null}>}
 */
export async function fetchGhost(runId) {
  const { body, code } = await fetchApi(`runs/${encodeURIComponent(runId)}/playback`);
  const key = hasText(`net:run.${code}`) ? `net:run.${code}` : 'net:run.disconnected';
  return { playback: body, fault: body ? null : tr(key) };
}
