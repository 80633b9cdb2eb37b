/**
 * Reads a leaderboard over HTTP.
 * @param {{game: string, mode: string}} mode
 * @param {Record<string, string>} query
 * @returns {Promise<import('../core/ranking.js').Page | null>} Null if it can't be had just now.
 */
export async function fetchLeaderboard({ game, mode }, query) {
  try {
    const url = `api/v1/leaderboards/${game}/${mode}?${new URLSearchParams(query)}`;
    const response = await fetch(url, { cache: 'no-store' });
    return response.ok ? await response.json() : null;
  } catch {
    return null;
  }
}
