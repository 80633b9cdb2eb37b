// How messages reach an engine. Types only: anything that speaks the protocol can stand behind the page.

/** @typedef {{type: string, [field: string]: any}} Message */

/**
 * Each call comes in a task of its own, never from inside `Transport` or `send`.
 * @typedef {object} LineEvents
 * @property {() => void} onOpen
 * @property {(message: Message) => void} onMessage
 * @property {(code: number) => void} onClose
 */

/**
 * @typedef {object} Line
 * @property {(message: Message) => void} send
 * @property {() => void} close No event follows.
 */

/**
 * Opens one line.
 * @typedef {(events: LineEvents) => Line} Transport
 */

export {};
