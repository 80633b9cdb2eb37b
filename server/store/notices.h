// What the store keeps of the operator's announcements, as plain data.
#pragma once

#include "server/store/records.h"

#define NOTICE_JOBS(X)

typedef struct store_notice {
    char id[ID_SIZE];
} store_notice;

static inline void store_notice_release(store_notice *job) {
    (void)job;
}
