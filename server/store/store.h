// The store, as the rest of the server sees it: jobs about players and results go in, and come back done.
#pragma once

#include <stdatomic.h>

#include "common/engine/solo.h"
#include "common/protocol/name.h"

enum {
    TOKEN_HASH_BYTES = 32,
    BOARD_PAGE_MAX = 200,
};

typedef struct player_record {
    char id[ID_SIZE];
    char name[NAME_SIZE];
    bool bot;
} player_record;

typedef enum board_period {
    PERIOD_ALL,
    PERIOD_WEEK,
    PERIOD_DAY,
    PERIOD_COUNT
} board_period;

typedef struct board_key {
    const game_def *game;
    const game_mode *mode;
    int32_t level;
    game_rules rules;
    bool bots;
    board_period period;
    int64_t at_ms; // Any time in the period.
} board_key;

typedef struct board_entry {
    int64_t rank;
    int64_t score;
    int64_t at_ms;
    char run_id[ID_SIZE];
    player_record player;
} board_entry;

typedef enum store_kind {
    STORE_CREATE_PLAYER,
    STORE_FIND_PLAYER,
    STORE_RENAME_PLAYER,
    STORE_SAVE_RESULT,
    STORE_READ_BOARD,
    STORE_READ_REPLAY,
    STORE_KIND_COUNT
} store_kind;

typedef enum store_status {
    STORE_OK,
    STORE_NOT_FOUND,
    STORE_NAME_TAKEN,
    STORE_UNAVAILABLE, // Nothing was changed, and the job may be submitted again.
} store_status;

// For creating, finding (by the token's hash) and renaming (by id).
typedef struct store_identity {
    player_record player;
    unsigned char token_hash[TOKEN_HASH_BYTES];
    int64_t at_ms;
} store_identity;

// Saving one twice stores it once.
typedef struct store_result {
    char player_id[ID_SIZE];
    run_outcome outcome; // Its best and rank come back filled in.
    board_key board;     // Where it counts if ranked, in every period.
    int64_t ended_at_ms;
    char *replay;
    bool improved[PERIOD_COUNT]; // Comes back: which boards changed.
} store_result;

typedef struct store_page {
    board_key board;
    char around[ID_SIZE]; // If not empty, `offset` comes back such that this player is in the middle.
    int64_t offset;
    int64_t limit;
    // The rest comes back.
    int64_t total;
    board_entry *entries;
    size_t count;
} store_page;

typedef struct store_replay {
    char run_id[ID_SIZE];
    // The rest comes back.
    char *replay;
    player_record player;
    int64_t ended_at_ms;
    bool ranked;
} store_replay;

// The caller owns a job, and from `submit` until `done` touches nothing in it but `abandoned`.
typedef struct store_job {
    store_kind kind;
    store_status status;
    void (*done)(struct store_job *job);
    atomic_bool abandoned; // Nobody waits for it any more, so it is skipped if it has not begun.
    struct store_job *next;
    int64_t submitted_ms;
    union {
        store_identity identity;
        store_result result;
        store_page page;
        store_replay replay;
    };
} store_job;

// Frees what a job points to.
void store_job_release(store_job *job);

typedef struct store {
    // `done` is called exactly once, on the caller's thread, and never from inside this call.
    void (*submit)(struct store *self, store_job *job);
    // False while writes are failing.
    bool (*is_ready)(struct store *self);
} store;

const char *board_period_name(board_period period);
// Which week or day since 1970 the key means; 0 for all time.
int64_t board_period_number(const board_key *key);
