// Rooms and races as the page knows them. Types only.

/**
 * @typedef {import('schema').RoomMessage} Room
 * @typedef {Room['players'][number]} Seat
 * @typedef {Pick<Seat, 'name' | 'bot' | 'house'> & {ghost?: boolean}} Who A ghost is a recorded run.
 * @typedef {import('schema').StandingsMessage & Recalled} Standings
 * @typedef {Standings['places'][number]} Place
 */

/**
 * What the page adds to standings.
 * @typedef {object} Recalled
 * @property {string | null} roomCode
 * @property {number} givenBackMs From its own run's result.
 * @property {number | null} [level] If it saw the race.
 */

export {};
