// Lets another thread wake the event loop. libuv 1.44's uv_async_t won't do: the loop spins until the sender
// has returned, which on a shared core it cannot while the loop is spinning.
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <uv.h>

typedef struct doorbell {
    uv_poll_t poll;
    uv_file pipe[2];
    atomic_bool ringing;
    void (*answer)(struct doorbell *bell);
    void (*closed)(struct doorbell *bell);
} doorbell;

// It holds the loop open until it is closed.
bool doorbell_open(doorbell *bell, uv_loop_t *loop, void (*answer)(doorbell *bell));
// From any thread. One answer may serve several rings.
void doorbell_ring(doorbell *bell);
// Once nobody can ring it. `closed` follows from the loop, and may free it.
void doorbell_close(doorbell *bell, void (*closed)(doorbell *bell));
