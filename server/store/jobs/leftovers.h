// What an erased player leaves behind: rows too many for one short transaction, and copies in the write-ahead
// log. The table `erasures` lists such players, so that any connection can finish the job at any time.
#pragma once

#include "server/store/sql.h"

enum {
    LEFTOVER_BATCH_ROWS = 256,
    LEFTOVER_PAUSE_MS = 20, // As long as a writer that waits for the lock may sleep.
};

// Called between batches, with no lock held. False leaves the rest for later.
typedef bool leftovers_pause(void *context);

// Inside a transaction: removes a batch of a player's rows, and returns whether that was the last.
bool leftovers_remove_batch(sql *db, int64_t player);
// Outside one: finishes the erasures that are listed, or leaves them listed. A failure stays in `db`.
void leftovers_clear(sql *db, leftovers_pause *pause, void *context);
