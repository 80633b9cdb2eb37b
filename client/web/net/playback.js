import { fetchApi } from './api.js';

/** @type {Record<string, string>} By the server's code. */
const FAULTS = {
  secret: 'This run is secret while others can still play its game. Try again later.',
  not_found: 'There is no such run. The link may have been cut short.',
};
const UNREACHABLE = 'The run can’t be fetched just now.';

/**
 * @param {string} runId
 * @returns {Promise<{playback: import('./ghost.js').Playback | null, fault: string | null}>}
 */
export async function fetchGhost(runId) {
  const { body, code } = await fetchApi(`runs/${encodeURIComponent(runId)}/playback`);
  return { playback: body, fault: body ? null : (FAULTS[code ?? ''] ?? UNREACHABLE) };
}
