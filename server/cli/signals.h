// The signals that stop a server. None of them ever kills it: one that comes during the start waits for the
// loop, and any after the first changes nothing.
#pragma once

#include <stdbool.h>
#include <uv.h>

typedef struct stop_signals {
    uv_signal_t handles[3];
    // Null once it has been called.
    void (*on_first)(struct stop_signals *self, const char *name);
} stop_signals;

// First of all, so that every thread inherits it.
void signals_hold(void);
// Runs the loop until it has nothing left to do.
void signals_run_loop(stop_signals *self, uv_loop_t *loop);
