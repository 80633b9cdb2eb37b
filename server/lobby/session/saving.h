// Something that must reach the disk. It is tried until it does, and those who wait for it are told in time
// either way. What a stopping lobby cannot save, it hands over for rescue.
#pragma once

#include "server/lobby/session/context.h"

// The most that each adds to a rescue.
enum {
    STAKE_RUN =
        4 * 1024, // Apart from its moves: suspended with its notes, or as a result and its last events.
    STAKE_ROOM = 32 * 1024,  // With every watcher, and a race.
    STAKE_MOVE = 56,         // A racer's is in their result, and in the race until that ends.
    STAKE_RUNNER = 2 * 1024, // In a tournament's round, apart from their run.
    STAKE_EVENT = 3 * 1024,
};

// Counts what a stop would hand over, as it comes and goes.
static inline void saving_stake(lobby *self, int64_t count, int64_t bytes_each) {
    self->bytes_at_stake += count * bytes_each;
}

typedef struct saving {
    store_job job;
    lobby *lobby;
    // Called with false at most once, when storage first fails or is late, and with true once it is saved.
    // Only then may it read the job. Optional.
    void (*announce)(struct saving *pending, bool saved);
    bool announced;
    int64_t rescue_bytes;
    list_link link;
    timer patience;
    timer retry;
} saving;

// `pending` has its job and `announce` filled in, and is the first member of a block that is freed when done.
// Things are announced in the order they were started, never from inside this call.
void saving_start(lobby *self, saving *pending);
// Walks those with that `announce`, from an `after` of null.
saving *saving_next(const lobby *self, const saving *after, void (*kind)(saving *pending, bool saved));
// Whether so much is waiting that no more games should start.
bool saving_is_backed_up(const lobby *self);
// Whether one more move might be more than a stop could keep. New games are refused long before.
bool saving_is_full(const lobby *self);
// Tries again at once whatever has failed.
void saving_retry_all(lobby *self);
