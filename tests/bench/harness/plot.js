// Draws reply time against players, as SVG. It brings its own background, so any page can show it.

import { number } from './figures.js';

const [WIDTH, HEIGHT] = [760, 420];
const [LEFT, RIGHT, TOP, BOTTOM] = [84, 610, 56, 356];
const LABEL_HEIGHT = 16;
const STYLE = `
  svg { font: 13px system-ui, sans-serif; }
  rect { fill: #fff; } text { fill: #30363d; } line { stroke: #d8dee4; }
  .ours { color: #7a3fd1; } .bare { color: #0b7a6b; }
  polyline { fill: none; stroke: currentColor; stroke-width: 2; } .p50 polyline { stroke-dasharray: 5 4; }
  g circle, g text { fill: currentColor; }
  @media (prefers-color-scheme: dark) {
    rect { fill: #0d1117; } text { fill: #d0d7de; } line { stroke: #30363d; }
    .ours { color: #bc8cff; } .bare { color: #4fd1bd; }
  }`;

const round = (value) => Math.round(10 * value) / 10;
const duration = (us) => (us < 1000 ? `${number(us)} µs` : `${number(us / 1000)} ms`);

function text(x, y, anchor, words, attributes = '') {
  return `<text x="${x}" y="${y}" text-anchor="${anchor}"${attributes}>${words}</text>`;
}

/** Players run from 0, and time over whole powers of ten. */
function scalesFor(points) {
  const powers = points.map(({ us }) => Math.log10(Math.max(us, 1)));
  const [low, high] = [Math.floor(Math.min(...powers)), Math.floor(Math.max(...powers)) + 1];
  const mostPlayers = Math.max(...points.map(({ players }) => players));
  return {
    x: (players) => round(LEFT + ((RIGHT - LEFT) * players) / mostPlayers),
    y: (us) => round(BOTTOM - ((BOTTOM - TOP) * (Math.log10(Math.max(us, 1)) - low)) / (high - low)),
    timeTicks: Array.from({ length: high - low + 1 }, (_, step) => 10 ** (low + step)),
    playerTicks: [...new Set(points.map(({ players }) => players))],
  };
}

function axes({ x, y, timeTicks, playerTicks }) {
  return [
    ...timeTicks.flatMap((us) => [
      `<line x1="${LEFT}" x2="${RIGHT}" y1="${y(us)}" y2="${y(us)}"/>`,
      text(LEFT - 8, y(us) + 4, 'end', duration(us)),
    ]),
    ...playerTicks.map((players) => text(x(players), BOTTOM + 20, 'middle', number(players))),
    text((LEFT + RIGHT) / 2, BOTTOM + 46, 'middle', 'players'),
    text(-(TOP + BOTTOM) / 2, 20, 'middle', 'time from due to reply (log scale)', ' transform="rotate(-90)"'),
  ];
}

/** Each line is named at its end, and a name moves down where it would cover the one above. */
function curves(lines, { x, y }) {
  const endY = ({ points }) => y(points.at(-1).us);
  let labelY = -Infinity;
  return [...lines].sort((a, b) => endY(a) - endY(b)).flatMap((line) => {
    const places = line.points.map(({ players, us }) => [x(players), y(us)]);
    labelY = Math.max(endY(line) + 4, labelY + LABEL_HEIGHT);
    return [
      `<g class="${line.server === lines[0].server ? 'ours' : 'bare'} ${line.level}">`,
      `<polyline points="${places.join(' ')}"/>`,
      ...places.map(([cx, cy]) => `<circle cx="${cx}" cy="${cy}" r="3.5"/>`),
      text(RIGHT + 12, round(labelY), 'start', `${line.server}, ${line.level}`),
      '</g>',
    ];
  });
}

/** `lines` is a list of `{server, level, points: [{players, us}]}`. Ours come first. */
export function plot(lines) {
  const title = 'Reply time at a human pace, on one core';
  const scales = scalesFor(lines.flatMap(({ points }) => points));
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" viewBox="0 0 ${WIDTH} ${HEIGHT}">`,
    `<title>${title}</title>`,
    `<style>${STYLE}\n</style>`,
    `<rect width="${WIDTH}" height="${HEIGHT}" rx="8"/>`,
    text(LEFT, 30, 'start', title, ' font-size="16" font-weight="600"'),
    ...axes(scales),
    ...curves(lines, scales),
    '</svg>\n',
  ].join('\n');
}
