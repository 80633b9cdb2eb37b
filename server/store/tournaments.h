// What the store keeps of tournaments, as plain data.
#pragma once

#include "server/store/records.h"

#define TOURNAMENT_JOBS(X)

typedef struct store_tournament {
    char id[ID_SIZE];
} store_tournament;

static inline void store_tournament_release(store_tournament *job) {
    (void)job;
}
