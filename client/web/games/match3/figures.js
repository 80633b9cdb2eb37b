// Pictures for the help, painted with the board's own sprites.

import { h } from '../../ui/dom.js';
import { contextOf } from '../canvas.js';
import { loadArt, Sprites, TINTS } from './sprites.js';

/** @typedef {import('./board.js').Gem} Gem */
/** @typedef {(x: number, y: number, color: string) => boolean} Area Cells are counted from the middle one. */

const CELL_PX = 96;
const BLAST_CELL_PX = 44;
const BLAST_ROWS = ['GYROPBY', 'BOPYRGO', 'RGBPOYR', 'YPOBGRP', 'ORGYPOB', 'PBYRBGY', 'GROPYRO'];
const MIDDLE = (BLAST_ROWS.length - 1) / 2;
const DIM_ALPHA = 0.22;

const sprites = new Sprites(CELL_PX);

/**
 * @param {string} className
 * @param {number} sidePx
 * @param {(context: CanvasRenderingContext2D) => void} paint
 */
function picture(className, sidePx, paint) {
  const side = String(sidePx);
  const canvas = h('canvas', { class: className, width: side, height: side, 'aria-hidden': 'true' });
  loadArt().then(() => paint(contextOf(canvas)));
  return canvas;
}

/** @param {Gem} gem */
export const gemFigure = (gem) => (
  picture('gem-figure', CELL_PX, (context) => context.drawImage(sprites.gem(gem), 0, 0))
);

/**
 * A small board, lit where a blast clears it.
 * @param {Gem} source Stands in the middle.
 * @param {Area} area
 * @param {Gem['special']} [turned] What the lit gems become first.
 */
export function blastFigure(source, area, turned = null) {
  return picture('blast-figure', BLAST_ROWS.length * BLAST_CELL_PX, (context) => {
    context.scale(BLAST_CELL_PX, BLAST_CELL_PX);
    context.imageSmoothingQuality = 'high';
    BLAST_ROWS.forEach((colors, row) => [...colors].forEach((color, column) => {
      const [x, y] = [column - MIDDLE, row - MIDDLE];
      const isSource = x === 0 && y === 0;
      const lit = isSource || area(x, y, color);
      const special = turned === 'row' && (row + column) % 2 ? 'column' : turned;
      context.globalAlpha = lit ? 1 : DIM_ALPHA;
      context.fillStyle = isSource ? '#fff' : `${TINTS.Y}58`;
      if (lit) context.fillRect(column + 0.02, row + 0.02, 0.96, 0.96);
      const gem = isSource ? source : { color, special: lit ? special : null };
      context.drawImage(sprites.gem(gem), column + 0.05, row + 0.05, 0.9, 0.9);
    }));
  });
}
