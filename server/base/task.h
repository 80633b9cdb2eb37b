// Work that may take long, and needs nothing but what the task holds.
#pragma once

#include "common/base/list.h"
#include "server/base/budget.h"

typedef struct aside_task {
    void (*work)(struct aside_task *task); // On any thread.
    void (*done)(struct aside_task *task); // Afterwards, on the loop's.
    // Paid ahead, so that a thousand at once don't all get in before the first is charged. Optional.
    int64_t deposit_ns;
    bool is_optional; // A stop need not wait for it. It is then done with `was_dropped`, and no work.
    bool was_dropped;
    // The rest belongs to whoever has it done.
    list_link link;
    payer *payer;
    int64_t work_ns;
} aside_task;
