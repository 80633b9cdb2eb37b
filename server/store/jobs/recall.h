// What a starting server asks of the database about the work of the last one.
// The store's thread may ask too, about a job that it tries again.
#pragma once

#include "server/store/database.h"

enum {
    RECALL_LOCK_TRIES = 60 // About 3 s, in case an operator's command holds the lock.
};

// Finds the next player whom a rescued job or a suspended game mentions, and gives the rest of the text, or
// null.
const char *recall_next_player(const char *text, char id[ID_SIZE], bool *is_house);
// How the player stands now.
player_order recall_player(database *db, const char *id);
// Whether the player is there, or has lately been erased.
bool recall_has_known(database *db, const char *id);
// A commit that reported a failure may have reached the disk, and so may an earlier start's.
bool recall_is_stored(database *db, const store_job *job);
// Whether the answers so far are to be believed. It ends any transaction.
bool recall_went_well(database *db, file_fault *fault);
