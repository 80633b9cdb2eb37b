// Line icons on a 24-unit grid, drawn in the colour of the text around them.

const SPEAKER = 'M3.5 9.5H7l5-4.5v14l-5-4.5H3.5z';

const PATHS = {
  back: 'M14.5 5l-7 7 7 7',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  crown: 'M4 18L3 7l5.5 4L12 4.5l3.5 6.5L21 7l-1 11z',
  home: 'M3.5 11.5L12 4l8.5 7.5M6 10v10h4.2v-5.5h3.6V20H18V10',
  muted: `${SPEAKER}M16.5 9.5l5 5m0-5l-5 5`,
  play: 'M7 4.5v15L19.5 12z',
  player: 'M12 4a4 4 0 100 8 4 4 0 000-8zM4.5 20.5c.8-3.6 3.6-5 7.5-5s6.7 1.4 7.5 5',
  restart: 'M5.2 9A7.6 7.6 0 114.6 14M4.5 4v5.3h5.3',
  sound: `${SPEAKER}M15.5 9a4.2 4.2 0 010 6M18.3 6a8.4 8.4 0 010 12`,
  tabs: 'M3.5 8.5h13v11h-13zM7.5 8.5v-4h13v11h-4',
  trophy: 'M7 4h10v5.5a5 5 0 01-10 0zM7 6H3.5c0 3.5 1.5 5 4 5.5M17 6h3.5c0 3.5-1.5 5-4 5.5M12 14.5V20M8 20h8',
};

/** @typedef {keyof typeof PATHS} IconName */

const SVG = 'http://www.w3.org/2000/svg';

/** @param {IconName} name */
export function icon(name) {
  const path = document.createElementNS(SVG, 'path');
  path.setAttribute('d', PATHS[name]);
  const svg = document.createElementNS(SVG, 'svg');
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.setAttribute('class', `icon icon-${name}`);
  svg.setAttribute('aria-hidden', 'true');
  svg.append(path);
  return svg;
}
