// SHA-256 (FIPS 180-4). A page served over plain HTTP has no crypto.subtle.

const BLOCK_BYTES = 64;
const LENGTH_BYTES = 8;
const ROUNDS = 64;

/** @param {number} count */
function firstPrimes(count) {
  /** @type {number[]} */
  const primes = [];
  for (let number = 2; primes.length < count; number++) {
    if (primes.every((prime) => number % prime !== 0)) primes.push(number);
  }
  return primes;
}

/** @param {number} root */
const fractionBits = (root) => ((root % 1) * 2 ** 32) >>> 0;
const ROUND_CONSTANTS = firstPrimes(ROUNDS).map((prime) => fractionBits(Math.cbrt(prime)));
const INITIAL_HASH = firstPrimes(8).map((prime) => fractionBits(Math.sqrt(prime)));

/** @type {(word: number, bits: number) => number} */
const rotate = (word, bits) => (word >>> bits) | (word << (32 - bits));

/** @param {Uint8Array} bytes */
function padded(bytes) {
  const all = new Uint8Array(Math.ceil((bytes.length + 1 + LENGTH_BYTES) / BLOCK_BYTES) * BLOCK_BYTES);
  all.set(bytes);
  all[bytes.length] = 0x80;
  const view = new DataView(all.buffer);
  view.setBigUint64(all.length - LENGTH_BYTES, BigInt(bytes.length * 8));
  return view;
}

/**
 * @param {DataView} message
 * @param {number} offset Of a block.
 */
function schedule(message, offset) {
  const words = Array.from({ length: 16 }, (_, index) => message.getInt32(offset + 4 * index));
  for (let index = 16; index < ROUNDS; index++) {
    const [far, near] = [words[index - 15], words[index - 2]];
    const farMix = rotate(far, 7) ^ rotate(far, 18) ^ (far >>> 3);
    const nearMix = rotate(near, 17) ^ rotate(near, 19) ^ (near >>> 10);
    words.push((words[index - 16] + farMix + words[index - 7] + nearMix) | 0);
  }
  return words;
}

/**
 * @param {number[]} hash
 * @param {number[]} words
 */
function compress(hash, words) {
  const mixed = words.reduce(([a, b, c, d, e, f, g, h], word, round) => {
    const chosen = (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g));
    const majority = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    const sum = h + chosen + ROUND_CONSTANTS[round] + word;
    return [(sum + majority) | 0, a, b, c, (d + sum) | 0, e, f, g];
  }, hash);
  return hash.map((word, index) => (word + mixed[index]) >>> 0);
}

/**
 * @param {Uint8Array} bytes
 * @returns {string} In hex.
 */
export function sha256(bytes) {
  const message = padded(bytes);
  let hash = INITIAL_HASH;
  for (let offset = 0; offset < message.byteLength; offset += BLOCK_BYTES) {
    hash = compress(hash, schedule(message, offset));
  }
  return hash.map((word) => word.toString(16).padStart(8, '0')).join('');
}

/**
 * @param {string} seed In hex.
 * @param {string} commitment
 */
export function seedMatches(seed, commitment) {
  if (!/^([0-9a-f]{2})+$/i.test(seed)) return false;
  const bytes = Uint8Array.from(seed.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  return sha256(bytes) === commitment.toLowerCase();
}
