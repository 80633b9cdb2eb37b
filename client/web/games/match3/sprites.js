// Gems and lights, painted once at the size they are shown, so that a frame only copies pixels.

import arrows from '../../../assets/gems/arrows.svg';
import blue from '../../../assets/gems/blue.svg';
import cube from '../../../assets/gems/cube.svg';
import green from '../../../assets/gems/green.svg';
import orange from '../../../assets/gems/orange.svg';
import purple from '../../../assets/gems/purple.svg';
import red from '../../../assets/gems/red.svg';
import stripes from '../../../assets/gems/stripes.svg';
import wrapped from '../../../assets/gems/wrapped.svg';
import yellow from '../../../assets/gems/yellow.svg';
import { CUBE } from './board.js';
import { paintSprite, stamp, withStops } from './canvas.js';

/** @typedef {import('./board.js').Gem} Gem */
/** @typedef {import('./canvas.js').Context} Context */

const SOURCES = { R: red, G: green, B: blue, Y: yellow, P: purple, O: orange, [CUBE]: cube };

/** @type {Record<string, string>} The light that each colour of gem gives off. */
export const TINTS = {
  R: '#ff3d5e',
  G: '#35f078',
  B: '#38b0ff',
  Y: '#ffe23d',
  P: '#c95cff',
  O: '#ff952b',
  [CUBE]: '#c4b0ff',
};

const GEM_SHARE = 0.95;
const WRAPPED_GEM_SHARE = 0.78;
/** Of the hollow in the wrapped setting. */
const HOLLOW_RADIUS = 46 / 128;
const LIGHT_PX = 128;

/** @type {Record<string, HTMLImageElement>} */
const images = {};
/** @type {Promise<unknown> | null} */
let loading = null;

/** Resolves once gems can be painted. */
export function loadArt() {
  loading ??= Promise.all(
    Object.entries({ ...SOURCES, arrows, stripes, wrapped }).map(([name, svg]) => {
      const image = new Image();
      images[name] = image;
      // Some browsers won't draw an SVG that has no size of its own.
      const sized = svg.replace('<svg ', '<svg width="512" height="512" ');
      image.src = `data:image/svg+xml,${encodeURIComponent(sized)}`;
      return new Promise((resolve) => image.addEventListener('load', resolve));
    }),
  );
  return loading;
}

/**
 * Paints in a unit square about the origin.
 * @type {(sidePx: number, paint: (context: Context) => void) => HTMLCanvasElement}
 */
const paintUnit = (sidePx, paint) =>
  paintSprite(sidePx, sidePx, (context) => {
    context.setTransform(sidePx, 0, 0, sidePx, sidePx / 2, sidePx / 2);
    paint(context);
  });

/** @type {(context: Context, colors: string[]) => void} */
function fillRadial(context, colors) {
  context.fillStyle = withStops(context.createRadialGradient(0, 0, 0, 0, 0, 0.5), colors);
  context.fillRect(-0.5, -0.5, 1, 1);
}

/** @type {(context: Context, gem: Gem) => void} */
function paintGem(context, { color, special }) {
  if (special === 'wrapped') {
    context.arc(0, 0, HOLLOW_RADIUS, 0, 2 * Math.PI);
    context.fillStyle = TINTS[color];
    context.fill();
    stamp(context, images.wrapped, 0, 0, 1);
    stamp(context, images[color], 0, color === 'G' ? -0.05 : 0, WRAPPED_GEM_SHARE);
    return;
  }
  stamp(context, images[color], 0, 0, color === CUBE ? 1 : GEM_SHARE);
  if (!special) return;
  if (special === 'column') context.rotate(Math.PI / 2);
  context.globalCompositeOperation = 'source-atop';
  stamp(context, images.stripes, 0, 0, GEM_SHARE);
  context.globalCompositeOperation = 'destination-over';
  const tint = TINTS[color];
  fillRadial(context, [tint, tint, tint, `${tint}90`, `${tint}00`]);
  context.globalCompositeOperation = 'source-over';
  stamp(context, images.arrows, 0, 0, 1);
}

/** @type {Record<string, (context: Context, tint: string) => void>} */
const LIGHTS = {
  glow: (context, tint) => fillRadial(context, ['#fff', `${tint}d0`, `${tint}60`, `${tint}1c`, `${tint}00`]),
  beam(context, tint) {
    const edge = [`${tint}00`, `${tint}30`, `${tint}90`, tint];
    const colors = [...edge, '#fff', '#fff', ...[...edge].reverse()];
    context.fillStyle = withStops(context.createLinearGradient(0, -0.5, 0, 0.5), colors);
    context.fillRect(-0.5, -0.5, 1, 1);
  },
  spark(context, tint) {
    fillRadial(context, [tint, `${tint}40`, `${tint}00`, `${tint}00`]);
    context.fillStyle = '#fff';
    context.fill(new Path2D('M0-.5Q.04-.04.5 0Q.04.04 0 .5Q-.04.04-.5 0Q-.04-.04 0-.5'));
  },
  shard(context, tint) {
    context.fillStyle = tint;
    context.fill(new Path2D('M0-.5L.36-.04L.06.5L-.32.1z'));
    context.fillStyle = '#ffffffa0';
    context.fill(new Path2D('M0-.5L.02.04L-.32.1z'));
    context.fillStyle = '#14052e55';
    context.fill(new Path2D('M.36-.04L.06.5L.02.04z'));
  },
};

export class Sprites {
  /** @type {Map<string, HTMLCanvasElement>} */
  cache = new Map();

  /** @param {number} cellPx */
  constructor(cellPx) {
    this.cellPx = cellPx;
  }

  /** @param {Gem} gem */
  gem(gem) {
    return this.cached(`${gem.color} ${gem.special}`, this.cellPx, (context) => paintGem(context, gem));
  }

  /** @param {Gem} gem The gem lit from within. */
  flash(gem) {
    return this.cached(`flash ${gem.color} ${gem.special}`, this.cellPx, (context) => {
      stamp(context, this.gem(gem), 0, 0, 1);
      context.globalCompositeOperation = 'lighter';
      stamp(context, this.gem(gem), 0, 0, 1);
      context.globalCompositeOperation = 'source-atop';
      fillRadial(context, ['#fff', '#ffffffd0', '#ffffff60', '#ffffff20']);
    });
  }

  /**
   * @param {'glow' | 'beam' | 'spark' | 'shard'} shape
   * @param {string} tint As #rrggbb.
   */
  light(shape, tint) {
    return this.cached(shape + tint, LIGHT_PX, (context) => LIGHTS[shape](context, tint));
  }

  /**
   * @private
   * @param {string} key
   * @param {number} sidePx
   * @param {(context: Context) => void} paint
   */
  cached(key, sidePx, paint) {
    const sprite = this.cache.get(key) ?? paintUnit(sidePx, paint);
    this.cache.set(key, sprite);
    return sprite;
  }
}
