// Rooms and races as the page knows them. Types only.

/**
 * @typedef {import('schema').RoomMessage} Room
 * @typedef {Room['players'][number]} Seat
 * @typedef {Pick<Seat, 'name' | 'bot' | 'house'> & {ghost?: boolean}} Who A ghost is a recorded run.
 * @typedef {import('schema').StandingsMessage & Recalled & OwnResult} Standings
 * @typedef {import('schema').OverMessage} Over
 * @typedef {Pick<Over, 'givenBackMs'> & Partial<Pick<Over, 'bestMove' | 'longestChain'>>} OwnResult
 * @typedef {Standings['places'][number]} Place
 */

/**
 * What the page adds to standings.
 * @typedef {object} Recalled
 * @property {string | null} roomCode
 * @property {number | null} [level] If it saw the race.
 * @property {Room['rules']} [rules] Likewise.
 */

export {};
