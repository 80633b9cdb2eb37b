// A run's randomness: SipHash-2-4 of a lane and a counter, keyed by the seed.
#pragma once

#include "common/engine/base.h"

enum {
    SEED_BYTES = 16,
    SEED_TEXT_SIZE = 2 * SEED_BYTES + 1,
};

typedef struct game_seed {
    uint8_t bytes[SEED_BYTES];
} game_seed;

// Takes exactly 32 hex digits.
bool seed_parse(const char *text, game_seed *seed);
void seed_format(const game_seed *seed, char text[SEED_TEXT_SIZE]);

// The hash of u32le(lane) followed by u32le(counter).
uint64_t random_hash(const game_seed *seed, uint32_t lane, uint32_t counter);

// The lane's next number below `bound`.
static inline uint32_t random_draw(const game_seed *seed, uint32_t lane, uint32_t *counter, uint32_t bound) {
    return (uint32_t)(random_hash(seed, lane, (*counter)++) % bound);
}
