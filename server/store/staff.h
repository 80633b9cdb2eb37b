// What the store keeps of moderators, and what they do, as plain data.
#pragma once

#include "server/store/clubs.h"
#include "server/store/complaints.h"

// clang-format off
#define STAFF_JOBS(X)                                                                                        \
    X(READ_ACTOR, dossier_read_actor, READS)                                                                   \
    X(SEARCH_PLAYERS, dossier_search, READS)                                                                 \
    X(READ_DOSSIER, dossier_read, READS)                                                                     \
    X(LIFT_ENDED_BANS, moderation_lift_ended_bans, COMMANDS)                                                 \
    X(READ_DEEDS, audit_read, READS)                                                                         \
    X(RECORD_DEED, audit_record, WRITES)
// clang-format on

enum {
    DEED_ACTION_SIZE = 24,
    DEEDS_PAGE_MAX = 100,
    DOSSIER_DEEDS_MAX = 20,
    PAST_NAMES_MAX = 20,
    PLAYERS_FOUND_MAX = 50,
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

typedef struct past_name {
    char name[NAME_SIZE];
    int64_t until_ms;
    bool imposed; // A moderator took it away.
} past_name;

typedef struct store_staff {
    char text[NAME_SIZE]; // What is searched for, or whose dossier or deeds are read. It may be empty.
    int64_t before;       // Unless 0, only deeds with a lower id are read.
    // The rest comes back, with the latest first, and the lists are released with the job.
    player_record actor;
    int64_t waiting; // Open reports.
    player_file *players;
    size_t player_count;
    past_name *names;
    size_t name_count;
    club_record *clubs;
    size_t club_count;
    report_list reports;
    deed_record *deeds; // STORE_RECORD_DEED is given one.
    size_t deed_count;
} store_staff;

void store_staff_release(store_staff *job);
