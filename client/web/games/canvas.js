// Small helpers for Canvas 2D.

/** @typedef {CanvasRenderingContext2D} Context */
/** @typedef {ImageBitmap | HTMLCanvasElement} Sprite */

/** @type {(canvas: HTMLCanvasElement) => Context} */
export function contextOf(canvas) {
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser cannot draw on a canvas.');
  return context;
}

/**
 * Gives a bitmap where the browser can make one at once, since that is cheaper to draw than a canvas.
 * @param {number} widthPx
 * @param {number} heightPx
 * @param {(context: Context) => void} paint
 * @returns {Sprite}
 */
export function paintSprite(widthPx, heightPx, paint) {
  const [width, height] = [widthPx, heightPx].map((px) => Math.max(1, Math.ceil(px)));
  const offscreen = globalThis.OffscreenCanvas && new OffscreenCanvas(width, height).getContext('2d');
  if (offscreen) {
    paint(/** @type {Context} */ (/** @type {unknown} */ (offscreen)));
    return offscreen.canvas.transferToImageBitmap();
  }
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  paint(contextOf(canvas));
  return canvas;
}

/**
 * Spreads colours evenly along a gradient.
 * @type {(gradient: CanvasGradient, colors: string[]) => CanvasGradient}
 */
export function withStops(gradient, colors) {
  colors.forEach((color, i) => gradient.addColorStop(i / (colors.length - 1), color));
  return gradient;
}

/**
 * Begins a path with a rounded rectangle.
 * @type {(context: Context, left: number, top: number, w: number, h: number, radius: number) => void}
 */
export function traceRounded(context, left, top, width, height, radius) {
  context.beginPath();
  context.roundRect(left, top, width, height, Math.max(0, radius));
}

/**
 * Draws a sprite centred on a point.
 * @type {(context: Context, sprite: CanvasImageSource, x: number, y: number, w: number, h?: number) => void}
 */
export function stamp(context, sprite, x, y, width, height = width) {
  context.drawImage(sprite, x - width / 2, y - height / 2, width, height);
}
