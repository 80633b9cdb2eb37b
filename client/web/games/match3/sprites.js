// Gems and lights, painted once at the size they are shown, so that a frame only copies pixels.

import arrows from '../../../assets/gems/arrows.svg';
import blue from '../../../assets/gems/blue.svg';
import cube from '../../../assets/gems/cube.svg';
import flake from '../../../assets/gems/flake.svg';
import frost from '../../../assets/gems/frost.svg';
import green from '../../../assets/gems/green.svg';
import orange from '../../../assets/gems/orange.svg';
import purple from '../../../assets/gems/purple.svg';
import red from '../../../assets/gems/red.svg';
import stripes from '../../../assets/gems/stripes.svg';
import warning from '../../../assets/gems/warning.svg';
import wrapped from '../../../assets/gems/wrapped.svg';
import yellow from '../../../assets/gems/yellow.svg';
import EFFECTS from '../../../assets/match3/effects.json';
import { paintSprite, stamp, withStops } from '../canvas.js';
import { CUBE } from './board.js';

/** @typedef {import('./board.js').Gem} Gem */
/** @typedef {import('../canvas.js').Context} Context */
/** @typedef {import('../canvas.js').Sprite} Sprite */

const SOURCES = { R: red, G: green, B: blue, Y: yellow, P: purple, O: orange, [CUBE]: cube };

/** @type {Record<string, string>} The light that each colour of gem gives off. */
export const TINTS = Object.fromEntries([...'ROYGBP', CUBE].map((color, at) => [color, EFFECTS.tints[at]]));

/** Of the hollow in the wrapped setting. */
const HOLLOW_RADIUS = 46 / 128;
/** A frozen gem is this much smaller, to fit within its block. */
const IN_ICE_SHARE = 0.88;
const LIGHT_PX = 128;
/** The player's board and the rivals' need two, and a changing layout a few more. */
const MAX_SHARED_SIZES = 4;
const SPECIALS = [null, 'row', 'column', 'wrapped'];

/** @type {Record<string, HTMLImageElement>} */
const images = {};
/** @type {Promise<unknown> | null} */
let loading = null;

/** Resolves once gems can be painted. */
export function loadArt() {
  loading ??= Promise.all(
    Object.entries({ ...SOURCES, arrows, stripes, wrapped, flake, frost, warning }).map(([name, svg]) => {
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
 * @type {(sidePx: number, paint: (context: Context) => void) => Sprite}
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
    stamp(context, images[color], 0, color === 'G' ? -0.05 : 0, EFFECTS.gemShare.wrapped);
    return;
  }
  stamp(context, images[color], 0, 0, color === CUBE ? 1 : EFFECTS.gemShare.plain);
  if (!special) return;
  if (special === 'column') context.rotate(Math.PI / 2);
  context.globalCompositeOperation = 'source-atop';
  stamp(context, images.stripes, 0, 0, EFFECTS.gemShare.plain);
  context.globalCompositeOperation = 'destination-over';
  const tint = TINTS[color];
  fillRadial(context, [tint, tint, tint, `${tint}90`, `${tint}00`]);
  context.globalCompositeOperation = 'source-over';
  stamp(context, images.arrows, 0, 0, 1);
}

/** @type {Record<string, (context: Context, tint: string) => void>} */
const LIGHTS = {
  glow: (context, tint) => fillRadial(context, ['#fff', `${tint}d0`, `${tint}60`, `${tint}1c`, `${tint}00`]),
  halo: (context, tint) => fillRadial(context, ['00', '00', '60', 'b0', '30', '00'].map((at) => tint + at)),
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

/** @type {Record<string, Record<string, Sprite>>} By shape and tint. They have one size for all boards. */
const lights = {};

/** @type {(gem: Gem) => string} */
const lookOf = ({ special, frozen }) => (frozen ? `frozen ${special}` : (special ?? 'plain'));

export class Sprites {
  /** @type {Record<string, Record<string, Sprite>>} By colour and look, as are the flashes. */
  gems = {};
  /** @type {Record<string, Record<string, Sprite>>} */
  flashes = {};
  /** @type {Record<string, Sprite>} */
  overlays = {};

  /** @param {number} cellPx */
  constructor(cellPx) {
    this.cellPx = cellPx;
  }

  /** @type {(gem: Gem) => Sprite} */
  gem(gem) {
    const ofColor = (this.gems[gem.color] ??= {});
    return (ofColor[lookOf(gem)] ??= paintUnit(this.cellPx, (context) => {
      if (!gem.frozen) return paintGem(context, gem);
      stamp(context, this.gem({ ...gem, frozen: false }), 0, 0, IN_ICE_SHARE);
      stamp(context, images.frost, 0, 0, 1);
    }));
  }

  /** @param {'flake' | 'frost' | 'warning'} name */
  overlay(name) {
    this.overlays[name] ??= paintUnit(this.cellPx, (context) => stamp(context, images[name], 0, 0, 1));
    return this.overlays[name];
  }

  /** @param {Gem} gem The gem lit from within. */
  flash(gem) {
    const ofColor = (this.flashes[gem.color] ??= {});
    return (ofColor[lookOf(gem)] ??= paintUnit(this.cellPx, (context) => {
      stamp(context, this.gem(gem), 0, 0, 1);
      context.globalCompositeOperation = 'lighter';
      stamp(context, this.gem(gem), 0, 0, 1);
      context.globalCompositeOperation = 'source-atop';
      fillRadial(context, ['#fff', '#ffffffd0', '#ffffff60', '#ffffff20']);
    }));
  }

  /**
   * @param {string} shape One of glow, halo, beam, spark and shard.
   * @param {string} tint As #rrggbb.
   */
  light(shape, tint) {
    const ofShape = (lights[shape] ??= {});
    return (ofShape[tint] ??= paintUnit(LIGHT_PX, (context) => LIGHTS[shape](context, tint)));
  }

  /** Paints all that a cascade can call for, a few sprites a turn, the commonest first. */
  *paintAll() {
    for (const special of SPECIALS) {
      for (const color of Object.keys(TINTS)) {
        if (color !== CUBE || !special) yield this.flash({ color, special });
      }
      if (special) continue;
      for (const tint of [...Object.values(TINTS), EFFECTS.gold]) {
        yield Object.keys(LIGHTS).map((shape) => this.light(shape, tint));
      }
    }
  }
}

/** @type {Map<number, Sprites>} By cell size, the oldest first. */
const shared = new Map();

/**
 * The sprites of every board whose cells have this size. They are painted ahead, between frames, so that a
 * cascade need not stop for them.
 * @param {number} cellPx
 */
export function sharedSprites(cellPx) {
  const known = shared.get(cellPx);
  if (known) return known;
  const sprites = new Sprites(cellPx);
  shared.set(cellPx, sprites);
  if (shared.size > MAX_SHARED_SIZES) shared.delete([...shared.keys()][0]);
  const turns = sprites.paintAll();
  const paintNext = () => {
    if (shared.get(cellPx) === sprites && !turns.next().done) setTimeout(paintNext);
  };
  void loadArt().then(() => setTimeout(paintNext));
  return sprites;
}
