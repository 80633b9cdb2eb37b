// What the store keeps of moderators, and what they do, as plain data.
#pragma once

#include "server/store/records.h"

#define STAFF_JOBS(X)

typedef struct store_staff {
    char id[ID_SIZE];
} store_staff;

static inline void store_staff_release(store_staff *job) {
    (void)job;
}
