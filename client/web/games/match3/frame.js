// The bevelled gold frame and the well behind the gems. Painted once for each size.

import EFFECTS from '../../../assets/match3/effects.json';
import { traceRounded, withStops } from '../canvas.js';

/** @typedef {import('../canvas.js').Context} Context */
/** @typedef {import('./layout.js').Layout} Layout */

/** @type {(context: Context, layout: Layout, inset: number) => void} */
function traceBand(context, { sidePx, borderPx }, inset) {
  const insetPx = inset * borderPx;
  const innerPx = sidePx - 2 * insetPx;
  traceRounded(context, insetPx, insetPx, innerPx, innerPx, (EFFECTS.frame.corner - inset) * borderPx);
}

/**
 * Begins a path round the well, inside which gems are seen.
 * @type {(context: Context, layout: Layout) => void}
 */
export const traceWell = (context, layout) => traceBand(context, layout, EFFECTS.frame.wellInset);

/** @type {(context: Context, layout: Layout) => void} */
function paintTiles(context, { size, cellPx, borderPx }) {
  const gapPx = Math.max(0.5, cellPx * 0.022);
  const tilePx = cellPx - 2 * gapPx;
  context.lineWidth = Math.max(1, cellPx * 0.012);
  for (let row = 0; row < size; row++) {
    const topPx = borderPx + row * cellPx;
    const downward = () => context.createLinearGradient(0, topPx, 0, topPx + cellPx);
    const fills = [
      withStops(downward(), ['#9a86ff30', '#7a62f01c']),
      withStops(downward(), ['#9a86ff16', '#7a62f00a']),
    ];
    context.strokeStyle = withStops(downward(), ['#cfc4ff26', '#cfc4ff08', '#00000030']);
    for (let column = 0; column < size; column++) {
      const leftPx = borderPx + column * cellPx;
      traceRounded(context, leftPx + gapPx, topPx + gapPx, tilePx, tilePx, cellPx * 0.14);
      context.fillStyle = fills[(row + column) % 2];
      context.fill();
      context.stroke();
    }
  }
}

/**
 * A glow in the middle of the well, and the frame's shadow round its edge.
 * @type {(context: Context, layout: Layout) => void}
 */
function paintDepth(context, layout) {
  const middlePx = layout.sidePx / 2;
  context.save();
  traceWell(context, layout);
  context.clip();
  const glow = context.createRadialGradient(middlePx, middlePx, 0, middlePx, middlePx, middlePx * 1.3);
  context.fillStyle = withStops(glow, ['#5b36d633', '#5b36d600']);
  context.fill();
  traceBand(context, layout, 0.1);
  context.lineWidth = layout.borderPx;
  context.strokeStyle = '#000';
  context.shadowColor = '#000';
  context.shadowBlur = layout.borderPx * 1.2;
  context.shadowOffsetY = layout.borderPx * 0.2;
  context.stroke();
  context.restore();
}

/**
 * A small sapphire set in the middle of each side.
 * @type {(context: Context, layout: Layout) => void}
 */
function paintStuds(context, { sidePx, borderPx }) {
  const lozenges = [
    { reach: 1, colors: ['#3a1d02', '#3a1d02'] },
    { reach: 0.9, colors: ['#fff8d8', '#e9b23f', '#9a5a10'] },
    { reach: 0.6, colors: ['#d9f6ff', '#3f8dff', '#2a18a8'] },
  ];
  for (let side = 0; side < 4; side++) {
    context.save();
    context.translate(sidePx / 2, sidePx / 2);
    context.rotate((side * Math.PI) / 2);
    context.translate(0, borderPx * 0.42 - sidePx / 2);
    for (const { reach, colors } of lozenges) {
      const [x, y] = [reach * borderPx * 1.15, reach * borderPx * 0.42];
      context.fillStyle = withStops(context.createLinearGradient(0, -y, 0, y), colors);
      context.fill(new Path2D(`M${-x} 0L0 ${-y}L${x} 0L0 ${y}z`));
    }
    context.restore();
  }
}

/** @type {(context: Context, layout: Layout) => void} */
export function paintFrame(context, layout) {
  for (const { inset, colors } of EFFECTS.frame.bands) {
    traceBand(context, layout, inset);
    const slanted = context.createLinearGradient(0, 0, layout.sidePx * 0.45, layout.sidePx);
    context.fillStyle = withStops(slanted, colors);
    context.fill();
  }
  paintDepth(context, layout);
  paintTiles(context, layout);
  paintStuds(context, layout);
}
