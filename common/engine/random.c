#include "common/engine/random.h"

static int hex_value(char digit) {
    if (digit >= '0' && digit <= '9') {
        return digit - '0';
    }
    int lower = digit | 0x20;
    return lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : -1;
}

bool seed_parse(const char *text, game_seed *seed) {
    if (text_length(text) != SEED_TEXT_SIZE - 1) {
        return false;
    }
    for (size_t i = 0; i < SEED_BYTES; i++) {
        int high = hex_value(text[2 * i]);
        int low = hex_value(text[2 * i + 1]);
        if (high < 0 || low < 0) {
            return false;
        }
        seed->bytes[i] = (uint8_t)(high << 4 | low);
    }
    return true;
}

void seed_format(const game_seed *seed, char text[SEED_TEXT_SIZE]) {
    static const char hex[] = "0123456789abcdef";
    for (size_t i = 0; i < SEED_BYTES; i++) {
        text[2 * i] = hex[seed->bytes[i] >> 4];
        text[2 * i + 1] = hex[seed->bytes[i] & 15];
    }
    text[SEED_TEXT_SIZE - 1] = '\0';
}

// Compilers turn this into one load on a little-endian machine.
static inline uint64_t read_u64le(const uint8_t *b) {
    return (uint64_t)b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24 |
           (uint64_t)b[4] << 32 | (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 | (uint64_t)b[7] << 56;
}

static inline uint64_t rotate(uint64_t word, int bits) {
    return word << bits | word >> (64 - bits);
}

static inline void sip_round(uint64_t v[4]) {
    v[0] += v[1];
    v[2] += v[3];
    v[1] = rotate(v[1], 13) ^ v[0];
    v[3] = rotate(v[3], 16) ^ v[2];
    v[0] = rotate(v[0], 32) + v[3];
    v[2] += v[1];
    v[1] = rotate(v[1], 17) ^ v[2];
    v[3] = rotate(v[3], 21) ^ v[0];
    v[2] = rotate(v[2], 32);
}

static inline void sip_absorb(uint64_t v[4], uint64_t word) {
    v[3] ^= word;
    sip_round(v);
    sip_round(v);
    v[0] ^= word;
}

uint64_t random_hash(const game_seed *seed, uint32_t lane, uint32_t counter) {
    uint64_t k0 = read_u64le(seed->bytes);
    uint64_t k1 = read_u64le(seed->bytes + 8);
    uint64_t v[4] = {k0 ^ 0x736f6d6570736575U, k1 ^ 0x646f72616e646f6dU, k0 ^ 0x6c7967656e657261U,
                     k1 ^ 0x7465646279746573U};
    sip_absorb(v, (uint64_t)counter << 32 | lane);
    // The message is always 8 bytes, so its last block holds only that length.
    sip_absorb(v, (uint64_t)8 << 56);
    v[2] ^= 0xff;
    sip_round(v);
    sip_round(v);
    sip_round(v);
    sip_round(v);
    return v[0] ^ v[1] ^ v[2] ^ v[3];
}
