// The server's messages about rooms and races. Types only.

/**
 * @typedef {object} Who
 * @property {string} name
 * @property {boolean} bot
 * @property {string | null} house A house bot's strength.
 * @property {boolean} [ghost] A recorded run, which only the page knows of.
 */

/**
 * @typedef {object} SeatFacts
 * @property {string} id
 * @property {boolean} ready
 * @property {boolean} connected
 * @property {number} wins
 * @property {number | null} rating
 * @property {boolean | null} provisional
 * @typedef {Who & SeatFacts} Seat
 */

/**
 * @typedef {object} Room
 * @property {string} code
 * @property {string} game
 * @property {string} mode
 * @property {number | null} [level] A campaign's.
 * @property {number} seats
 * @property {boolean} rated
 * @property {boolean} paired
 * @property {number} round
 * @property {string | null} hostId
 * @property {string} phase
 * @property {boolean} [openStart] Whether any ready player may start the race.
 * @property {number} watchers
 * @property {Seat[]} players
 */

/**
 * @typedef {object} PlaceFacts
 * @property {string} playerId
 * @property {number} place
 * @property {number} score
 * @property {number} [endMs]
 * @property {string} reason
 * @property {string} runId
 * @property {number} [ratingBefore]
 * @property {number} [ratingAfter]
 * @property {boolean} [provisional]
 * @typedef {Who & PlaceFacts} Place
 */

/**
 * @typedef {object} Standings
 * @property {string | null} roomCode Added by the page.
 * @property {number} givenBackMs Added by the page, from its own run's result.
 * @property {number | null} [level] Added by the page, if it saw the race.
 * @property {boolean} [byTime] Whether those who reached the target are placed by time.
 * @property {string} game
 * @property {string} mode
 * @property {boolean} rated
 * @property {boolean} saved
 * @property {string} seed
 * @property {string} commitment
 * @property {number} round
 * @property {Place[]} places
 */

export {};
