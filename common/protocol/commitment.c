#include "common/protocol/commitment.h"

#include <sodium.h>

void commitment_of(const game_seed *seed, char text[COMMITMENT_SIZE]) {
    unsigned char hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, seed->bytes, sizeof seed->bytes);
    sodium_bin2hex(text, COMMITMENT_SIZE, hash, sizeof hash);
}
