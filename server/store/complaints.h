// What the store keeps of reports, and the moderators' queue, as plain data.
#pragma once

#include "server/store/records.h"

#define COMPLAINT_JOBS(X)

typedef struct store_complaint {
    char id[ID_SIZE];
} store_complaint;

static inline void store_complaint_release(store_complaint *job) {
    (void)job;
}
