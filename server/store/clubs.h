// What the store keeps of clubs, as plain data.
#pragma once

#include "server/store/records.h"

#define CLUB_JOBS(X)

typedef struct store_club {
    char id[ID_SIZE];
} store_club;

static inline void store_club_release(store_club *job) {
    (void)job;
}
