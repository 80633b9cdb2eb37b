// Works through the store's unreviewed runs, a few at a time, on a thread that everything else comes before.
#pragma once

#include <uv.h>

#include "server/store/store.h"

typedef struct backlog backlog;

// With `is_eager`, for tests, it never rests while there are runs.
backlog *backlog_start(uv_loop_t *loop, store *storage, bool is_eager);
// Before the store stops. What is unreviewed waits for the next start. It is freed from the loop.
void backlog_stop(backlog *self);
