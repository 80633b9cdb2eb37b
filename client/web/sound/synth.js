// Plays the cues of assets/sounds.json, and each game's own, on Web Audio.

import commonCues from '../../assets/sounds.json';
import { createMixer, playNote } from './voices.js';

/** @typedef {Record<string, import('./voices.js').Note[]>} Cues */

/** The same cue twice within this time would only sound louder. */
const REPEAT_GAP_S = 0.03;
/** How long audio may take to start after a gesture. */
const WAKE_MS = 250;

/** @returns {import('./voices.js').Mixer | null} Null where the browser has no audio to give. */
function openMixer() {
  try {
    return createMixer(new AudioContext());
  } catch {
    return null;
  }
}

/** @param {(Cues | undefined)[]} gameCues */
export function createSound(gameCues) {
  /** @type {Cues} */
  const cues = Object.assign({}, commonCues, ...gameCues);
  /** @type {import('./voices.js').Mixer | null} */
  let mixer = null;
  let gain = 1;
  let unlockedAtMs = 0;
  /** @type {Map<string, number>} */
  const lastPlayedS = new Map();

  return {
    /** Browsers start audio only during a user's gesture, and may suspend it again at any time. */
    unlock() {
      mixer ??= openMixer();
      mixer?.setGain(gain);
      unlockedAtMs = performance.now();
      if (mixer?.context instanceof AudioContext && mixer.context.state !== 'running') {
        mixer.context.resume().catch(() => {});
      }
    },

    /** @param {number} percent It is squared, so that equal steps sound about equal. */
    setVolume(percent) {
      gain = (percent / 100) ** 2;
      mixer?.setGain(gain);
    },

    /**
     * @param {string} cue
     * @param {{semitones?: number}} [options]
     */
    play(cue, { semitones = 0 } = {}) {
      if (!mixer || gain === 0) return;
      // Notes given to a suspended context pile up and all sound when it wakes, unless it is waking already.
      if (mixer.context.state !== 'running' && performance.now() - unlockedAtMs > WAKE_MS) return;
      const nowS = mixer.context.currentTime;
      if (nowS - (lastPlayedS.get(cue) ?? -Infinity) < REPEAT_GAP_S) return;
      lastPlayedS.set(cue, nowS);
      for (const note of cues[cue] ?? []) playNote(mixer, note, nowS, semitones);
    },
  };
}
