// The board's place in the page: it follows its container's size and the screen's pixel ratio, and draws
// only when asked.

import EFFECTS from '../../../assets/match3/effects.json';
import { h } from '../../ui/dom.js';
import { setVariables } from '../dom.js';
import { fitBoard } from './layout.js';
import { Renderer } from './renderer.js';
import { loadArt } from './sprites.js';

/** @type {(element: HTMLElement, layout: import('./layout.js').Layout, insetPx: number) => void} */
function place({ style }, { leftPx, topPx, sidePx, ratio }, insetPx) {
  style.left = `${(leftPx + insetPx) / ratio}px`;
  style.top = `${(topPx + insetPx) / ratio}px`;
  style.width = style.height = `${(sidePx - 2 * insetPx) / ratio}px`;
}

export class Surface {
  root = document.createElement('div');
  /** A glow around the board, for heat and for coming frost. */
  aura = setVariables(h('div', 'match3-aura'), { ...EFFECTS.heat, ice: EFFECTS.frost.tint });
  renderer = new Renderer();
  observer = new ResizeObserver(() => this.refit());
  lifetime = new AbortController();
  size = 0;
  hasArt = false;
  frameId = 0;

  /**
   * @param {HTMLElement} container
   * @param {HTMLElement | null} overlay Kept exactly over the cells.
   * @param {() => boolean} draw Draws a frame, and says whether another is needed.
   */
  constructor(container, overlay, draw) {
    this.overlay = overlay;
    this.draw = draw;
    this.root.className = 'match3';
    this.root.append(this.aura);
    for (const canvas of [this.renderer.backdrop, this.renderer.canvas]) {
      canvas.setAttribute('aria-hidden', 'true');
      canvas.width = canvas.height = 0;
      this.root.append(canvas);
    }
    if (overlay) this.root.append(overlay);
    container.replaceChildren(this.root);
    this.observer.observe(this.root);
    this.watchPixelRatio();
    void loadArt().then(() => {
      this.hasArt = true;
      this.invalidate();
    });
  }

  /** @param {number} size Cells a side. */
  setSize(size) {
    this.size = size;
    this.fit();
  }

  /**
   * @param {number} heat From 0 to 1.
   * @param {boolean} warned
   */
  glow(heat, warned) {
    this.aura.style.setProperty('--heat', String(heat));
    this.aura.classList.toggle('warned', warned);
  }

  invalidate() {
    if (this.frameId || !this.hasArt || this.lifetime.signal.aborted) return;
    this.frameId = requestAnimationFrame(() => {
      const more = this.draw();
      this.frameId = 0;
      if (more) this.invalidate();
    });
  }

  destroy() {
    this.lifetime.abort();
    this.observer.disconnect();
    cancelAnimationFrame(this.frameId);
    this.root.remove();
  }

  /** @private */
  fit() {
    const { root, renderer } = this;
    const box = { width: root.clientWidth, height: root.clientHeight };
    const layout = this.size > 0 ? fitBoard(box, devicePixelRatio, this.size) : null;
    renderer.resize(layout);
    if (!layout) return;
    place(this.aura, layout, 0);
    place(renderer.backdrop, layout, 0);
    place(renderer.canvas, layout, 0);
    if (this.overlay) place(this.overlay, layout, layout.borderPx);
  }

  /**
   * Resizing wipes the canvas, so it is drawn again before the browser paints.
   * @private
   */
  refit() {
    this.fit();
    if (this.hasArt && this.draw()) this.invalidate();
  }

  /**
   * The ratio changes with no change of size when the window moves to another screen.
   * @private
   */
  watchPixelRatio() {
    const onChange = () => {
      this.refit();
      this.watchPixelRatio();
    };
    const options = { once: true, signal: this.lifetime.signal };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onChange, options);
  }
}
