// Does the lobby's tasks on libuv's thread pool, behind the event loop in the scheduler's eyes.
#pragma once

#include <uv.h>

#include "server/lobby/lobby.h"

// The loop stays open until the task is done.
void aside_start(uv_loop_t *loop, lobby_task *task);
