// What the view says, on screen and to a screen reader.

import { formatList } from '../../core/format.js';
import { tr } from '../../core/text.js';
import { labels, sentences } from '../speech.js';
import { pieceOn } from './board.js';

/** @typedef {import('./board.js').Speed} Speed */
/** @typedef {import('./board.js').State} State */

/** @param {Speed} speed Exactly, without its direction: a short decimal, or else a fraction. */
export function amount([over, under]) {
  return 100 % under === 0 ? String(Math.abs(over) / under) : `${Math.abs(over)}/${under}`;
}

/** @type {(speed: Speed) => string} */
export const direction = ([over]) => tr(over > 0 ? 'gears:clockwise' : 'gears:anticlockwise');

/** @type {(speed: Speed) => string} */
export const arrow = ([over]) => (over > 0 ? '↻' : '↺');

/** @type {(speed: Speed, clockwise: string, anticlockwise: string) => string} Takes a key for each way. */
const withSpeed = (speed, clockwise, anticlockwise) => (
  tr(speed[0] > 0 ? clockwise : anticlockwise, { speed: amount(speed) })
);

/** @type {(state: State) => string} */
export const describeTask = ({ driveSpeed, targetSpeed }) => sentences(
  withSpeed(driveSpeed, 'gears:driveClockwise', 'gears:driveAnticlockwise'),
  withSpeed(targetSpeed, 'gears:needsClockwise', 'gears:needsAnticlockwise'),
);

/** @param {import('./board.js').Part} part */
export function describePart({ kind, driven, driving }) {
  return tr(`gears:part.${kind}`, { count: driven, driving });
}

/** @type {(board: import('./board.js').Board, peg: string, mark: string) => string} */
export function describePeg(board, peg, mark) {
  const piece = pieceOn(board, peg);
  if (!piece) return labels(peg, tr(mark === '#' ? 'gears:pegBlocked' : 'gears:pegEmpty'));
  const others = board.meshes.flatMap(({ from, to }) => (from === peg ? [to] : to === peg ? [from] : []));
  const meshes = others.length > 0 && tr('gears:meshesWith', { pegs: formatList(others) });
  const turns = piece.speed && withSpeed(piece.speed, 'gears:turnsClockwise', 'gears:turnsAnticlockwise');
  return labels(peg, describePart(piece), meshes, turns);
}

/** @param {State} state */
export function describeTrain({ verdict, board, targetSpeed, reach, used }) {
  if (verdict === 'jammed') return tr('gears:jammed');
  if (verdict === 'unconnected') return tr('gears:unconnected');
  const speed = board.pieces.find(({ kind }) => kind === 'target')?.speed;
  if (!speed) return tr(reach === 100 ? 'gears:ready' : used ? 'gears:carryOn' : 'gears:begin');
  if (verdict === 'won') return withSpeed(speed, 'gears:worksClockwise', 'gears:worksAnticlockwise');
  if (verdict === 'wrongWay') return tr('gears:wrongWay');
  const isFast = Math.abs(speed[0] / speed[1]) > Math.abs(targetSpeed[0] / targetSpeed[1]);
  const speeds = { speed: amount(speed), wanted: amount(targetSpeed) };
  if (verdict === 'wrongBoth') return tr(isFast ? 'gears:tooFastWrongWay' : 'gears:tooSlowWrongWay', speeds);
  return tr(isFast ? 'gears:tooFast' : 'gears:tooSlow', speeds);
}

/** @type {(step: {action: string, peg: string}, state: State) => string} */
export function describeStep({ action, peg }, state) {
  const jam = state.board.meshes.find(({ binds }) => binds);
  if (action === 'run') return sentences(describeTrain(state), jam && tr('gears:jamAt', { peg: jam.to }));
  const changed = tr('gears:changed', { peg: describePeg(state.board, peg, '.') });
  return sentences(changed, state.reach === 100 && tr('gears:connected'));
}
