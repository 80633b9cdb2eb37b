// Wheels, painted tooth by tooth. Lengths are in peg spacings, so neighbours' teeth overlap around 0.5.

import EFFECTS from '../../../assets/gears/effects.json';
import { tr } from '../../core/text.js';
import { h } from '../../ui/dom.js';

const TAU = 2 * Math.PI;
const PICTURE_PX = 256;
/** A wheel's picture is SPAN wide; parts.css agrees. */
const { span: SPAN, tip: TIP, root: ROOT, rim: RIM, hub: HUB, spoke: SPOKE_HALF_WIDTH } = EFFECTS.wheel;
const SPOKES = 4;

/** @type {(radius: number, angle: number, aside: number) => [number, number]} */
const polar = (radius, angle, aside) => [
  radius * Math.cos(angle) - aside * Math.sin(angle),
  radius * Math.sin(angle) + aside * Math.cos(angle),
];

/** @param {number} teeth */
function outline(teeth) {
  const path = new Path2D();
  const half = 0.017 + 0.3 / teeth;
  const flank = [[ROOT, 1.3 * half], [0.5, half], [TIP, 0.5 * half]];
  const foot = (1.3 * half) / ROOT;
  for (let tooth = 0; tooth < teeth; tooth++) {
    const angle = (TAU * tooth) / teeth;
    for (const [radius, aside] of flank) path.lineTo(...polar(radius, angle, -aside));
    for (const [radius, aside] of [...flank].reverse()) path.lineTo(...polar(radius, angle, aside));
    path.arc(0, 0, ROOT, angle + foot, angle + TAU / teeth - foot);
  }
  path.closePath();
  for (let spoke = 0; spoke < SPOKES; spoke++) {
    const [from, to] = [(TAU * spoke) / SPOKES, (TAU * (spoke + 1)) / SPOKES];
    const opening = new Path2D();
    opening.arc(0, 0, RIM, from + SPOKE_HALF_WIDTH / RIM, to - SPOKE_HALF_WIDTH / RIM);
    opening.arc(0, 0, HUB, to - SPOKE_HALF_WIDTH / HUB, from + SPOKE_HALF_WIDTH / HUB, true);
    opening.closePath();
    path.addPath(opening);
  }
  return path;
}

/** @type {(pen: CanvasRenderingContext2D, path: Path2D, color: string, width: number) => void} */
function stroke(pen, path, color, width) {
  Object.assign(pen, { strokeStyle: color, lineWidth: width, lineJoin: 'round' });
  pen.stroke(path);
}

/** @type {(pen: CanvasRenderingContext2D, teeth: number, metal: string) => void} */
function paint(pen, teeth, metal) {
  const { light, body, shade } = EFFECTS.metals[/** @type {keyof EFFECTS['metals']} */ (metal)];
  const path = outline(teeth);
  const face = pen.createRadialGradient(0, 0, 0, 0, 0, 1);
  /** @type {[number, string][]} */
  const stops = [
    [0.1, shade], [0.27, body], [0.36, body], [0.385, light], [0.4, shade], [0.415, body], [0.62, light],
  ];
  for (const [radius, color] of stops) face.addColorStop(radius, color);
  pen.fillStyle = face;
  pen.clip(path, 'evenodd');
  pen.fill(path, 'evenodd');
  stroke(pen, path, `${light}b0`, 0.036);
  stroke(pen, path, shade, 0.018);
}

/** @type {(teeth: number, metal: string) => HTMLElement} */
export function wheel(teeth, metal) {
  const canvas = h('canvas', { class: 'gears-wheel', 'data-teeth': String(teeth) });
  canvas.width = canvas.height = PICTURE_PX;
  // It is painted once. WebKit loses the picture on a resize, unless it is kept off the graphics card.
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  pen?.setTransform(PICTURE_PX / SPAN, 0, 0, PICTURE_PX / SPAN, PICTURE_PX / 2, PICTURE_PX / 2);
  if (pen) paint(pen, teeth, metal);
  canvas.style.setProperty('--teeth', String(teeth));
  return h('span', `gears-layer ${metal}`, canvas);
}

/**
 * A piece that fills a peg's square, with its teeth written on the hub.
 * @param {import('./board.js').Part} part
 */
export function drawPart({ kind, driven, driving }) {
  const isCompound = kind === 'compound';
  const wheels = isCompound ? [wheel(driven, 'driven'), wheel(driving, 'driving')] : [wheel(driven, kind)];
  const counts = kind === 'belt' ? [tr('gears:part.belt')] : isCompound ? [driven, driving] : [driven];
  const hub = h('span', 'gears-hub', ...counts.map((teeth) => h('b', {}, String(teeth))));
  return h('span', { class: `gears-part is-${kind}`, 'aria-hidden': 'true' }, ...wheels, hub);
}
