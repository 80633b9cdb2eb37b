// All the players of a load, and the event loop that serves them.
#pragma once

#include "client/bot/load/player.h"

typedef struct load_crowd {
    load_venue venue;
    char authority[LINK_AUTHORITY_SIZE];
    uint32_t called_count; // Players who have begun to connect.
    load_player players[];
} load_crowd;

// Null, with errno set, on failure. The settings and the dialect must outlast it.
load_crowd *crowd_create(const load_settings *settings, const load_dialect *dialect);
// Closes any connections that are left.
void crowd_destroy(load_crowd *crowd);

// Starts as many more connections as may be under way at once.
void crowd_call_players(load_crowd *crowd);
// Makes the moves that are due, and serves what has arrived. If nothing has, it waits, at most until
// `until_ns` or a signal.
void crowd_turn(load_crowd *crowd, int64_t until_ns);
bool crowd_is_owed(const load_crowd *crowd);
