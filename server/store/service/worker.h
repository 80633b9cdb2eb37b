// A store whose database lives on a thread of its own, so that the event loop never waits for the disk.
// Whatever arrives during one commit shares the next, and in a flood of results they gather a little longer.
#pragma once

#include <uv.h>

#include "server/store/database.h"

// Takes over the database, and leaves it alone until the first job. A job is charged to whomever the loop was
// working for when it was submitted.
store *worker_start(uv_loop_t *loop, database *db, budget *shares);
// Gives every job, also those that their callbacks submit, one more try and its callback. Then it closes the
// database; the loop frees the rest.
void worker_stop(store *base);
