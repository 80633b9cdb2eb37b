// Line icons on a 24-unit grid, drawn in the colour of the text around them.

const SPEAKER = 'M3.5 9.5H7l5-4.5v14l-5-4.5H3.5z';
const EYE = 'M2.5 12c4.5-8.5 14.5-8.5 19 0-4.5 8.5-14.5 8.5-19 0z';

const PATHS = {
  arcade: 'M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4zM13.5 13.5H20V20h-6.5z',
  back: 'M14.5 5l-7 7 7 7',
  bolt: 'M13.5 3L5 13.5h6L10.5 21 19 10.5h-6z',
  calendar: 'M4 6h16v14H4zM4 10.5h16M8 3.5V7M16 3.5V7M11 15h2',
  check: 'M5 12.5l4.5 4.5L19 7.5',
  close: 'M6.5 6.5l11 11m0-11l-11 11',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  crown: 'M4 18L3 7l5.5 4L12 4.5l3.5 6.5L21 7l-1 11z',
  eye: `${EYE}M12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z`,
  flag: 'M6 21V4M6 4.5h12.5l-3 4.2 3 4.3H6',
  friends: 'M9 5a3 3 0 100 6 3 3 0 000-6zM2.5 19.5c1-6 12-6 13 0M16 5a3 3 0 010 6M18 15q3 1 3.5 4.5',
  ghost: 'M5 20.5V11a7 7 0 0114 0v9.5L15.5 18 12 20.5 8.5 18zM9.5 10.5v1M14.5 10.5v1',
  help: 'M8 8.5a4 4 0 116.2 3.3C12.8 12.7 12 13.5 12 15M12 19.4v.2',
  home: 'M3.5 11.5L12 4l8.5 7.5M6 10v10h4.2v-5.5h3.6V20H18V10',
  keys: 'M9.5 4l-2 16M16.5 4l-2 16M4.5 9h16M3.5 15h16',
  map: 'M3.5 6.5L9 4.5l6 2.5 5.5-2v12.5l-5.5 2L9 17l-5.5 2zM9 4.5V17M15 7v12.5',
  muted: `${SPEAKER}M16.5 9.5l5 5m0-5l-5 5`,
  play: 'M7 4.5v15L19.5 12z',
  player: 'M12 4a4 4 0 100 8 4 4 0 000-8zM4.5 20.5c.8-3.6 3.6-5 7.5-5s6.7 1.4 7.5 5',
  restart: 'M5.2 9A7.6 7.6 0 114.6 14M4.5 4v5.3h5.3',
  settings: 'M4 7h8m4 0h4M4 17h4m4 0h8M12 7a2 2 0 104 0 2 2 0 10-4 0zM8 17a2 2 0 104 0 2 2 0 10-4 0z',
  share: 'M12 15V3.5M8 7.5l4-4 4 4M7 11H5v9.5h14V11h-2',
  signal: 'M5 19v-3M12 19v-8M19 19V5',
  sound: `${SPEAKER}M15.5 9a4.2 4.2 0 010 6M18.3 6a8.4 8.4 0 010 12`,
  tabs: 'M3.5 8.5h13v11h-13zM7.5 8.5v-4h13v11h-4',
  target: 'M12 3.5a8.5 8.5 0 100 17 8.5 8.5 0 000-17zM12 8a4 4 0 100 8 4 4 0 000-8zM12 11.9v.2',
  trophy: 'M7 4h10v5.5a5 5 0 01-10 0zM7 6H3.5c0 3.5 1.5 5 4 5.5M17 6h3.5c0 3.5-1.5 5-4 5.5M12 14.5V20M8 20h8',
  veil: `${EYE}M4.5 20l15-16`,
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
