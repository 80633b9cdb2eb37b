// What the store keeps of moderators, and what they do, as plain data.
#pragma once

#include "server/store/records.h"

// clang-format off
#define STAFF_JOBS(X)                                                                                        \
    X(READ_ACTOR, staff_read_actor, READS)                                                                   \
    X(RECORD_DEED, audit_record, WRITES)
// clang-format on

enum {
    DEED_ACTION_SIZE = 24
};

// Who asks for a job. Unless `needs` is STAFF_NONE, as it is for the shell, the job is done only if the token
// has that role in the job's own transaction.
typedef struct store_actor {
    staff_role needs;
    unsigned char token_hash[TOKEN_HASH_BYTES];
    int64_t at_ms;
    // The rest comes back.
    char id[ID_SIZE];
    staff_role role;
    error_code refusal; // With STORE_REFUSED.
} store_actor;

// A line of the audit log. Any text but the action may be empty, and an erased player has only an id.
typedef struct deed_record {
    int64_t id;
    int64_t at_ms;
    player_record actor;
    char action[DEED_ACTION_SIZE];
    player_record player;
    char subject[NAME_SIZE];
    char detail[TEXT_SIZE];
} deed_record;

// Its lists are released with the job.
typedef struct store_staff {
    player_record actor; // Comes back from STORE_READ_ACTOR.
    deed_record *deeds;  // STORE_RECORD_DEED is given one.
    size_t deed_count;
} store_staff;

void store_staff_release(store_staff *job);
