// What the view says, on screen and to a screen reader.

import { pieceOn } from './board.js';

/** @typedef {import('./board.js').Speed} Speed */
/** @typedef {import('./board.js').State} State */

/** @param {Speed} speed Exactly, without its direction: a short decimal, or else a fraction. */
export function amount([over, under]) {
  return 100 % under === 0 ? String(Math.abs(over) / under) : `${Math.abs(over)}/${under}`;
}

/** @type {(speed: Speed) => string} */
export const direction = ([over]) => (over > 0 ? 'clockwise' : 'anticlockwise');

/** @type {(speed: Speed) => string} */
export const arrow = ([over]) => (over > 0 ? '↻' : '↺');

/** @type {(speed: Speed) => string} */
export const describeSpeed = (speed) => `${amount(speed)} rpm ${direction(speed)}`;

/** @type {(state: State) => string} */
export const describeTask = ({ driveSpeed, targetSpeed }) => (
  `The drive turns at ${describeSpeed(driveSpeed)}. The target needs ${describeSpeed(targetSpeed)}.`
);

/** @param {import('./board.js').Part} part */
export function describePart({ kind, driven, driving }) {
  if (kind === 'belt') return 'belt';
  if (kind === 'compound') return `compound, ${driven} teeth driven and ${driving} driving`;
  return `${kind}, ${driven} teeth`;
}

/** @type {(board: import('./board.js').Board, peg: string, mark: string) => string} */
export function describePeg(board, peg, mark) {
  const piece = pieceOn(board, peg);
  if (!piece) return `${peg}, ${mark === '#' ? 'blocked' : 'empty'}`;
  const others = board.meshes.flatMap(({ from, to }) => (from === peg ? [to] : to === peg ? [from] : []));
  const meshes = others.length ? `, meshes with ${others.join(' and ')}` : '';
  return `${peg}, ${describePart(piece)}${meshes}${piece.speed ? `, ${describeSpeed(piece.speed)}` : ''}`;
}

/** @param {State} state */
export function describeTrain({ verdict, board, targetSpeed, reach, used }) {
  if (verdict === 'jammed') return 'Jammed! A gear is driven two ways at once.';
  if (verdict === 'unconnected') return 'The motion never reaches the target.';
  const speed = board.pieces.find(({ kind }) => kind === 'target')?.speed;
  if (!speed) {
    if (reach === 100) return 'Connected. Run it!';
    return used
      ? 'Carry the train on to the target.'
      : 'Drag gears onto the pegs, from the drive to the target.';
  }
  if (verdict === 'won') return `It works! ${describeSpeed(speed)}.`;
  if (verdict === 'wrongWay') return 'The right speed, but the wrong way round.';
  const pace = Math.abs(speed[0] / speed[1]) > Math.abs(targetSpeed[0] / targetSpeed[1]) ? 'fast' : 'slow';
  const turned = verdict === 'wrongBoth' ? ', and the wrong way round' : '';
  return `Too ${pace}${turned}: ${amount(speed)}\u00a0rpm, not\u00a0${amount(targetSpeed)}.`;
}

/** @type {(step: {action: string, peg: string}, state: State) => string} */
export function describeStep({ action, peg }, state) {
  const jam = state.board.meshes.find(({ binds }) => binds);
  if (action === 'run') return `${describeTrain(state)}${jam ? ` It is on ${jam.to}.` : ''}`;
  const connected = state.reach === 100 ? ' The target is connected.' : '';
  return `${describePeg(state.board, peg, '.')}.${connected}`;
}
