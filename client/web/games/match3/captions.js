// Points, chain multipliers and banners that float over the board.

import EFFECTS from '../../../assets/match3/effects.json';
import { contextOf, paintSprite, stamp, withStops } from '../canvas.js';
import { clamp, overshoot, progress } from '../easing.js';

/**
 * @typedef {object} Caption
 * @property {string} text
 * @property {import('./board.js').Cell} at
 * @property {number} height In cells.
 * @property {string} tint
 * @property {number} durationMs
 */

/** @typedef {{size: number, fontFamily: string, still: boolean}} Setting `size` is the board's. */

/** @typedef {import('../canvas.js').Sprite} Sprite */

/** Each new size of font is slow to set up, so captions are painted in a few sizes and scaled to fit. */
const FONT_STEP = EFFECTS.caption.sizeStep;

/** @type {import('../canvas.js').Context | undefined} */
let ruler;

/** @type {(caption: Caption, fontPx: number, fontFamily: string) => Sprite} */
function paintCaption({ text, tint }, fontPx, fontFamily) {
  const font = `900 ${fontPx}px ${fontFamily}`;
  ruler ??= contextOf(document.createElement('canvas'));
  ruler.font = font;
  return paintSprite(ruler.measureText(text).width + fontPx * 0.6, fontPx * 1.6, (context) => {
    context.translate(context.canvas.width / 2, context.canvas.height / 2);
    context.font = font;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.lineJoin = 'round';
    context.lineWidth = fontPx * 0.24;
    context.strokeStyle = EFFECTS.caption.outline;
    context.strokeText(text, 0, fontPx * 0.07);
    context.strokeText(text, 0, 0);
    const downward = context.createLinearGradient(0, -fontPx * 0.45, 0, fontPx * 0.4);
    context.fillStyle = withStops(downward, ['#fff', '#fff', tint, tint]);
    context.fillText(text, 0, 0);
  });
}

/** @type {(caption: Caption, setting: Setting) => import('./effects.js').Effect} */
export function floatCaption(caption, { size, fontFamily, still }) {
  /** @type {Sprite | undefined} */
  let sprite;
  return {
    delayMs: 0,
    durationMs: caption.durationMs,
    layer: 'text',
    draw(context, t, { cellPx }) {
      const fontPx = FONT_STEP ** Math.round(Math.log(caption.height * cellPx) / Math.log(FONT_STEP));
      sprite ??= paintCaption(caption, fontPx, fontFamily);
      const fit = Math.min(caption.height / fontPx, size / sprite.width);
      const [width, height] = [sprite.width * fit, sprite.height * fit];
      const x = clamp(caption.at.column, width / 2 - 0.5, size - 0.5 - width / 2);
      const y = caption.at.row - (still ? 0 : EFFECTS.caption.rise * t * (2 - t));
      const scale = still ? 1 : overshoot(progress(t, 0, 0.2));
      context.globalAlpha *= 1 - progress(t, 0.7, 1);
      stamp(context, sprite, x, y, width * scale, height * scale);
    },
  };
}
