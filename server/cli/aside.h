// Does the lobby's tasks on a thread that gives way to the event loop.
#pragma once

#include <uv.h>

#include "server/lobby/lobby.h"

typedef struct aside aside;

aside *aside_start(uv_loop_t *loop);
void aside_add(aside *self, lobby_task *task);
// Finishes every task. It is freed from the loop.
void aside_stop(aside *self);
