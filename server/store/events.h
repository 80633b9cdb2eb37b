// Telemetry, read in bulk for the command line. Both return false on a failure: see database_message.
#pragma once

#include "server/store/database.h"

// Its texts last while it is being visited.
typedef struct level_tally {
    const char *game;
    const char *mode;
    int64_t level;
    int64_t starts;
    int64_t wins;
    int64_t losses;
} level_tally;

bool events_tally(database *db, void (*visit)(const level_tally *tally));
// Oldest first.
bool events_export(database *db, telemetry_sink *sink, void *context);
