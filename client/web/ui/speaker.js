import { Emitter } from '../core/emitter.js';
import { settings } from './settings.js';
import { createSound } from '../sound/synth.js';

/** Browsers differ on which of these lets audio start. */
const GESTURES = ['pointerdown', 'pointerup', 'touchend', 'click', 'keydown'];

/** The page's sound: it starts with the first gesture, and remembers being muted. Emits `change`. */
export class Speaker extends Emitter {
  /**
   * @param {import('../core/storage.js').Store} store
   * @param {(import('../sound/synth.js').Cues | undefined)[]} gameCues
   */
  constructor(store, gameCues) {
    super();
    this.muted = store.get('muted') === '1';
    this.sound = createSound(gameCues);
    /** @private */
    this.store = store;
    this.applyVolume();
    settings.on('change', () => this.applyVolume());
    for (const gesture of GESTURES) addEventListener(gesture, () => this.sound.unlock(), { capture: true });
    addEventListener('click', ({ target }) => {
      if (target instanceof Element && target.closest('.button, .choice input')) this.sound.play('click');
    });
  }

  /** @param {boolean} muted */
  setMuted(muted) {
    this.muted = muted;
    this.store.set('muted', muted ? '1' : null);
    this.applyVolume();
    this.sound.unlock();
    this.emit('change');
  }

  /** @private */
  applyVolume() {
    this.sound.setVolume(this.muted ? 0 : settings.values.volume);
  }
}
