// Where the well, its two boxes and the buttons go in a stage of any shape. Lengths are CSS pixels.

/** @typedef {{x: number, y: number, w: number, h: number}} Box */

/**
 * @typedef {object} Layout
 * @property {number} cell
 * @property {number} unit A twentieth of the room for the well's height: the measure of all but the well.
 * @property {Box} well
 * @property {Box} hold
 * @property {Box} next
 * @property {Record<string, Box>} buttons By move.
 */

const UNITS_TALL = 20;
const MARGIN = 0.45;
const GAP = 0.6;
const BUTTON_ROW = ['left', 'down', 'right', 'hold', 'ccw', 'cw', 'drop'];
/** Narrower than this, a stage has its buttons in a row beneath the well. */
const TALL_ASPECT = 0.9;

/** @type {(stage: Box) => Record<string, Box>} */
function buttonRow({ y, w, h }) {
  const pitch = w / BUTTON_ROW.length;
  const boxAt = (/** @type {number} */ index) => ({ x: index * pitch + 2, y, w: pitch - 4, h });
  return Object.fromEntries(BUTTON_ROW.map((move, index) => [move, boxAt(index)]));
}

/** @type {(hold: Box, next: Box, bottom: number, unit: number) => Record<string, Box>} */
function buttonsBeside(hold, next, bottom, unit) {
  const [gap, h] = [0.3 * unit, 2.3 * unit];
  const half = (hold.w - gap) / 2;
  const [upper, lower] = [bottom - 2 * h - gap, bottom - h];
  return {
    hold: { ...hold, y: hold.y + hold.h + gap, h },
    left: { x: hold.x, y: upper, w: half, h },
    right: { x: hold.x + half + gap, y: upper, w: half, h },
    down: { ...hold, y: lower, h },
    ccw: { x: next.x, y: upper, w: half, h },
    cw: { x: next.x + half + gap, y: upper, w: half, h },
    drop: { ...next, y: lower, h },
  };
}

/**
 * @param {{w: number, h: number, ratio: number}} stage A cell is a whole number of device pixels.
 * @param {import('../view.js').Rules} rules
 * @param {{compact: boolean, controls: boolean}} parts
 * @returns {Layout}
 */
export function layOut({ w, h, ratio }, { width, height }, { compact, controls }) {
  const tall = w < TALL_ASPECT * h;
  const rowHeight = controls && tall ? Math.min(w / 5, h / 8.5) : 0;
  const side = tall || compact ? 3.2 : 5;
  const beside = 2 * (side + GAP + (tall ? 0.15 : MARGIN));
  const room = h - rowHeight;
  const across = beside + UNITS_TALL * Math.min(0.5, width / height);
  const unit = Math.min(room / (UNITS_TALL + 2 * MARGIN), w / across);
  const snap = (/** @type {number} */ length) => Math.floor(length * ratio) / ratio;
  const cell = Math.max(1, snap(Math.min((w - beside * unit) / width, (room - 2 * MARGIN * unit) / height)));
  const size = { w: width * cell, h: height * cell };
  const well = { x: snap((w - size.w) / 2), y: snap((room - size.h) / 2), ...size };
  const span = Math.max(well.h, 19 * unit);
  const top = well.y + (well.h - span) / 2;
  const hold = { x: well.x - (GAP + side) * unit, y: top, w: side * unit, h: 4.2 * unit };
  const next = { ...hold, x: well.x + well.w + GAP * unit, h: 13.2 * unit };
  const row = { x: 0, y: room + 4, w, h: rowHeight - 4 };
  const buttons = tall ? buttonRow(row) : buttonsBeside(hold, next, top + span, unit);
  return { cell, unit, well, hold, next, buttons: controls ? buttons : {} };
}
