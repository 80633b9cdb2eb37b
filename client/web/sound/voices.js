// Turns notes into Web Audio nodes. assets/README.md describes a note's fields.

/**
 * @typedef {object} Note
 * @property {string} wave
 * @property {number} pitch
 * @property {number} glide
 * @property {number} startMs
 * @property {number} lengthMs
 * @property {number} gain
 * @property {number} attackMs
 */

/**
 * @typedef {object} Mixer
 * @property {BaseAudioContext} context
 * @property {AudioNode} input
 * @property {AudioBuffer} noise
 * @property {(gain: number) => void} setGain
 */

const DECAY_FLOOR = 1 / 200;
const ROOM_S = 0.9;
const ROOM_LEVEL = 0.3;
/** The loudest sum of cues that the limiter rounds off; anything louder is held at its ceiling. */
const HEADROOM = 4;
const CEILING = 0.95;

/** @param {number} pitch */
const hertz = (pitch) => 440 * 2 ** ((pitch - 69) / 12);

/**
 * @param {BaseAudioContext} context
 * @param {number} channels
 * @param {number} seconds
 * @param {(progress: number) => number} level
 */
function noiseBuffer(context, channels, seconds, level) {
  const buffer = context.createBuffer(channels, Math.round(seconds * context.sampleRate), context.sampleRate);
  for (let channel = 0; channel < channels; channel++) {
    const samples = buffer.getChannelData(channel);
    for (let i = 0; i < samples.length; i++) samples[i] = (Math.random() * 2 - 1) * level(i / samples.length);
  }
  return buffer;
}

/**
 * A tanh curve leaves quiet sound alone, and can never reach full scale however many cues overlap.
 * @param {BaseAudioContext} context
 */
function createLimiter(context) {
  const limiter = context.createWaveShaper();
  const half = 1024;
  const shape = (/** @type {number} */ i) => CEILING * Math.tanh((HEADROOM * (i - half)) / half);
  limiter.curve = Float32Array.from({ length: 2 * half + 1 }, (_, i) => shape(i));
  return limiter;
}

/**
 * @param {BaseAudioContext} context
 * @returns {Mixer}
 */
export function createMixer(context) {
  const input = new GainNode(context, { gain: 1 / HEADROOM });
  const output = new GainNode(context);
  const limiter = createLimiter(context);
  const room = new ConvolverNode(context, { buffer: noiseBuffer(context, 2, ROOM_S, (t) => (1 - t) ** 4) });
  input.connect(limiter).connect(output).connect(context.destination);
  input.connect(room).connect(new GainNode(context, { gain: ROOM_LEVEL })).connect(limiter);
  return {
    context,
    input,
    noise: noiseBuffer(context, 1, 1, () => 1),
    setGain: (gain) => void output.gain.setTargetAtTime(gain, context.currentTime, 0.01),
  };
}

/**
 * @param {Mixer} mixer
 * @param {string} wave
 * @returns {{source: AudioScheduledSourceNode, tuned: OscillatorNode | BiquadFilterNode}}
 */
function createVoice({ context, noise }, wave) {
  if (wave !== 'noise') {
    const source = new OscillatorNode(context, { type: /** @type {OscillatorType} */ (wave) });
    return { source, tuned: source };
  }
  const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
  const tuned = new BiquadFilterNode(context, { type: 'bandpass', Q: 1 });
  source.connect(tuned);
  return { source, tuned };
}

/**
 * @param {Mixer} mixer
 * @param {Note} note
 * @param {number} cueStartS
 * @param {number} semitones
 */
export function playNote(mixer, note, cueStartS, semitones) {
  const startS = cueStartS + note.startMs / 1000;
  const endS = startS + note.lengthMs / 1000;
  const { source, tuned } = createVoice(mixer, note.wave);
  tuned.frequency.setValueAtTime(hertz(note.pitch + semitones), startS);
  tuned.frequency.exponentialRampToValueAtTime(hertz(note.pitch + semitones + note.glide), endS);
  const envelope = new GainNode(mixer.context, { gain: 0 });
  envelope.gain.setValueAtTime(0, startS);
  envelope.gain.linearRampToValueAtTime(note.gain, startS + note.attackMs / 1000);
  envelope.gain.exponentialRampToValueAtTime(note.gain * DECAY_FLOOR, endS);
  tuned.connect(envelope).connect(mixer.input);
  source.onended = () => envelope.disconnect();
  source.start(startS);
  source.stop(endS);
}
