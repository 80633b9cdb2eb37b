// What the store keeps of players' tokens and their own data, as plain data.
#pragma once

#include "server/store/records.h"

#define ACCOUNT_JOBS(X)

typedef struct store_account {
    char id[ID_SIZE];
} store_account;

static inline void store_account_release(store_account *job) {
    (void)job;
}
