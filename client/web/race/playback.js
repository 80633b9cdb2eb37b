/** @type {Record<string, string>} By the server's code. */
const FAULTS = {
  secret: 'This run’s gems are secret while others can still play them. Try again later.',
  not_found: 'There is no such run. The link may have been cut short.',
};
const UNREACHABLE = 'The run can’t be fetched just now.';

/**
 * @param {string} runId
 * @returns {Promise<{playback: import('./ghost.js').Playback | null, fault: string | null}>}
 */
export async function fetchGhost(runId) {
  try {
    const response = await fetch(`api/v1/runs/${encodeURIComponent(runId)}/playback`);
    const body = await response.json();
    if (response.ok) return { playback: body, fault: null };
    return { playback: null, fault: FAULTS[body.code] ?? UNREACHABLE };
  } catch {
    return { playback: null, fault: UNREACHABLE };
  }
}
