// Something that must reach the disk. It is tried until it does, and those who wait for it are told in time
// either way. What a stopping lobby cannot save, it hands over for rescue.
#pragma once

#include "server/lobby/session/context.h"

typedef struct saving {
    store_job job;
    lobby *lobby;
    // Called with false at most once, when storage first fails or is late, and with true once it is saved.
    // Only then may it read the job. Optional.
    void (*announce)(struct saving *pending, bool saved);
    bool announced;
    size_t rescue_bytes;
    list_link link;
    timer patience;
    timer retry;
} saving;

// `pending` has its job and `announce` filled in, and is the first member of a block that is freed when done.
// Things are announced in the order they were started, never from inside this call.
void saving_start(lobby *self, saving *pending);
// Whether so much is waiting that no more games should start.
bool saving_is_backed_up(const lobby *self);
// Whether one more move might be more than a stop could keep. New games are refused long before.
bool saving_is_full(const lobby *self);
// Tries again at once whatever has failed.
void saving_retry_all(lobby *self);
