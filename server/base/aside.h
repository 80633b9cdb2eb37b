// Does tasks on a thread that gives way to the event loop.
#pragma once

#include <uv.h>

#include "server/base/priority.h"
#include "server/base/task.h"

typedef struct aside aside;

// The thread's time counts against `limit`, for whomever the loop was working when a task was added.
aside *aside_start(uv_loop_t *loop, budget *shares, budget_limit limit, thread_priority priority);
// With no thread, the task is done on the spot.
void aside_add(aside *self, aside_task *task);
// Finishes every task, or drops it if it is optional. It is freed from the loop.
void aside_stop(aside *self);
