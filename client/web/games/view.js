// What the page and a game's view know of each other. Types only: the page owns screens, the HUD and the
// connection; a view owns its board, controls, input and effects.

/**
 * A game's entry in the catalog, which `games/ID/index.js` exports as `game`.
 * @typedef {object} Game
 * @property {string} id
 * @property {string} title
 * @property {import('../net/shapes.js').GameShapes} shapes
 * @property {CreateView} createView
 * @property {string} picture The text of `assets/ID/card.svg`.
 * @property {Record<string, import('../sound/voices.js').Note[]>} [cues] Those of `assets/ID/sounds.json`.
 * @property {string} howToPlay One sentence: all that a newcomer to a room is told.
 * @property {() => HelpTopic[]} help
 * @property {(state: any, rules: any, shown: any) => Stat[]} stats Up to three figures for the HUD, beside
 *   Score, Time and Level. `state` is the latest; `shown` is what the animation has reached.
 *   It is asked each frame.
 * @property {(shown: any, rules: any, levelStart: number) => Gauge | null} [gauge] How far the level has got.
 *   `levelStart` is the score at which it began.
 * @property {(rules: any) => boolean} [hasLevels] If not, the HUD leaves Level out.
 * @property {(rules: any) => Stat[]} [facts] Up to three figures about a level, for its card on the map.
 * @property {Record<string, string>} [endings] The result's heading, by the reason that the run ended.
 * @property {{mode: string, title: string, summary: string, solo?: boolean, duel?: boolean}[]} [modes] If it
 *   has more than a campaign. The first is its usual one; rooms don't offer one that is `solo`, and a `duel`
 *   needs one rival. The title is the engine's, and the summary is a key of the catalogue.
 * @property {boolean} [runsByItself] It is soon lost if nobody plays, so it pauses on losing the focus.
 * @property {boolean} [reviewed] The engine reviews its runs, and its view can `compare`.
 * @property {boolean} [square] Its view wants a square stage, not all the room that there is.
 * @property {boolean} [drawsVeiled] Its thumbnail can show a veiled state, whose own fields are unchecked.
 */

/**
 * @typedef {object} Stat
 * @property {string} label
 * @property {string} [name] For style sheets and tests.
 * @property {string | number} value
 * @property {'low' | 'reached' | null} [tone] A warning, or good news.
 * @property {boolean} [replacesTime]
 * @property {{share: number, mark: string, tint: string}} [meter] It rises and falls: its tile fills to this
 *   share, beside an icon, and the result leaves it out.
 *
 * @typedef {{share: number, text: string}} Gauge The share is from 0 to 1.
 *
 * @typedef {object} HelpTopic
 * @property {string} title
 * @property {string} [lead]
 * @property {(HelpCard | HTMLElement)[]} cards
 *
 * @typedef {object} HelpCard
 * @property {string} name
 * @property {string} text `[Space]` is drawn as a key.
 * @property {import('../ui/icons.js').IconName} [mark]
 */

/** @typedef {Record<string, any>} Rules Whole numbers, and a few texts. */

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
 * @property {number} [rivalScore] In a battle.
 * @property {{cell: string, atMs: number | null}[]} [incoming] In a battle: frost on its way.
 */

/** @typedef {import('schema').Turn} Moved A move and all that came of it. */

/**
 * @typedef {object} Sound
 * @property {(cue: string, options?: {semitones?: number}) => void} play
 */

/**
 * What the page lends to a view.
 * @typedef {object} ViewHost
 * @property {Rules} rules
 * @property {number} [rulesVersion] The run's; by default the newest.
 * @property {boolean} compact A square thumbnail, such as a rival's board: no controls, particles or sound.
 * @property {Sound} sound
 * @property {() => boolean} reducedMotion
 * @property {(text: string) => void} announce Says something to a screen reader.
 * @property {() => number} clockMs The run's clock. In a replay it may stand, race or jump.
 * @property {((move: string, atMs?: number) => Promise<Moved | null>) | null} submit Sends a move, made
 *   now or at that reading of the clock, even while others are unanswered. Answers come in order: null if it
 *   was refused or lost, and then also for those sent behind it. A view with no `submit` takes no input.
 * @property {{recall: () => string | undefined, keep: (notes: string) => void}} [notes] The player's own
 *   marks, which stay with the run. The protocol's `pause` says what text they may be.
 * @property {string[]} [script] A tutorial's moves, by ply: each is pointed out in its turn.
 * @property {() => number} [countingMs] How long the score has yet to count up. A new level waits for it.
 * @property {(score: number) => void} onScore The animation has reached this total, be it higher or lower.
 * @property {(state: GameState) => void} onSettled The board is at rest, showing this state.
 */

/**
 * @typedef {object} GameView
 * @property {(state: GameState, options?: {deal?: boolean}) => void} show Drops any animation and held input,
 *   and shows the state; with `deal`, the pieces make a short entrance.
 * @property {(moved: Moved, options?: {speed?: number}) => void} play Animates a move that was not made here,
 *   after those already queued.
 * @property {(state: GameState) => void} [update] Time or a rival has changed the game. Without it, `show`
 *   serves.
 * @property {(played: string, better: string) => void} [compare] Marks two moves, until the board moves.
 * @property {boolean} [paced] It shows an update after what is animating, and tells of it by `onSettled`.
 * @property {() => Promise<void>} settled Resolves once nothing is animating or awaiting a reply.
 * @property {(enabled: boolean) => void} setInput
 * @property {() => void} focus
 * @property {() => void} destroy Stops every timer and listener, and empties the container.
 */

/**
 * Makes a view that fills `container`, of any shape, and follows its size.
 * @typedef {(container: HTMLElement, host: ViewHost) => GameView} CreateView
 */

export {};
