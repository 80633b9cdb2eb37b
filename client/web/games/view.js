// What the page and a game's view know of each other. Types only: the page owns screens, the HUD and the
// connection; a view owns its board, input and effects.

/**
 * The part of a state that every game has. The rest belongs to the game.
 * @typedef {object} GameState
 * @property {number} ply
 * @property {number} score
 * @property {number} level
 * @property {string | null} over
 * @property {number | null} [goal]
 * @property {number | null} [movesLeft]
 * @property {number} [readyMs]
 * @property {number | null} [deadlineMs]
 */

/**
 * A move and all that came of it, as `moved` reports it.
 * @typedef {object} Moved
 * @property {string} move
 * @property {number} atMs
 * @property {any[]} steps
 * @property {string | null} reset
 * @property {GameState} state
 */

/**
 * @typedef {object} Sound
 * @property {(cue: string, options?: {semitones?: number}) => void} play
 */

/**
 * What the page lends to a view.
 * @typedef {object} ViewHost
 * @property {Record<string, number>} rules
 * @property {boolean} compact A thumbnail, such as a rival's board: no particles, text, hint or sound.
 * @property {Sound} sound
 * @property {() => boolean} reducedMotion
 * @property {(text: string) => void} announce Says something to a screen reader.
 * @property {() => number} clockMs The run's clock.
 * @property {((move: string) => Promise<Moved | null>) | null} submit Sends a move; null comes back if it
 *   was refused or lost. A view with no `submit` takes no input.
 * @property {string[]} [script] A tutorial's moves, by ply: each is pointed out in its turn.
 * @property {() => number} [countingMs] How long the score has yet to count up. A new level waits for it.
 * @property {(score: number) => void} onScore The animation has reached this total.
 * @property {(state: GameState) => void} onSettled The board is at rest, showing this state.
 */

/**
 * @typedef {object} GameView
 * @property {(state: GameState, options?: {deal?: boolean}) => void} show Drops any animation and held input,
 *   and shows the state; with `deal`, the pieces make a short entrance.
 * @property {(moved: Moved, options?: {speed?: number}) => void} play Animates a move that was not made here,
 *   after those already queued.
 * @property {() => Promise<void>} settled Resolves once nothing is animating or awaiting a reply.
 * @property {(enabled: boolean) => void} setInput
 * @property {() => void} focus
 * @property {() => void} destroy Stops every timer and listener, and empties the container.
 */

/**
 * Makes a view that fills `container` and follows its size.
 * @typedef {(container: HTMLElement, host: ViewHost) => GameView} CreateView
 */

/**
 * What a view can draw under some rules, or null if it can't draw those at all.
 * @typedef {import('../core/shapes.js').Shape} Shape
 * @typedef {(rules: Record<string, number>) => {state: Shape, move: Shape, steps: Shape} | null} ShapesFor
 */

export {};
