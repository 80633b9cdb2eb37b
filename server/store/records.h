// What the store knows of players, boards and ratings, as plain data.
#pragma once

#include "common/engine/solo.h"
#include "common/engine/telemetry.h"
#include "common/protocol/name.h"

enum {
    TOKEN_HASH_BYTES = 32,
    BAN_REASON_CHARACTERS_MAX = 200,
};

typedef enum staff_role {
    STAFF_NONE,
    STAFF_MODERATOR,
    STAFF_ADMIN,
} staff_role;

// The protocol's word; null for none.
const char *staff_role_name(staff_role role);

typedef struct ban_terms {
    char reason[TEXT_SIZE_FOR(BAN_REASON_CHARACTERS_MAX)]; // May be empty.
    int64_t until_ms;                                      // 0 if it has no end.
} ban_terms;

typedef struct player_record {
    char id[ID_SIZE];
    char name[NAME_SIZE];
    bool bot;
    uint8_t house; // A house bot's strength plus one; 0 for everyone else.
    // The rest is known only of a player who is found, ordered or on file.
    bool moved; // By the operator, to the bots' boards.
    bool name_locked;
    uint8_t role; // A staff_role.
} player_record;

bool player_is_among_bots(const player_record *player);

// Whom a player's results are stored under: all the house bots of a strength are one.
const char *player_account_id(const player_record *player);
// The protocol's word for a record's `house`; null for 0.
const char *player_house_name(int house);

enum {
    BOARD_NEVER_CLOSES = 8388607 // The last day of a board of all time, here and in the schema.
};

typedef enum board_period {
    PERIOD_ALL,
    PERIOD_MONTH,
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

const char *board_period_name(board_period period);
// Which month, week or day since 1970 the key means; 0 for all time.
int64_t board_period_number(const board_key *key);
// In days since 1970. All time begins on day 0.
int64_t board_first_day(const board_key *key);
int64_t board_last_day(const board_key *key);

typedef struct board_entry {
    int64_t rank;
    int64_t score;
    int64_t at_ms;
    char run_id[ID_SIZE];
    player_record player;
} board_entry;

typedef struct shown_rating {
    int64_t rating;
    bool provisional;
    int64_t deviation;
} shown_rating;

typedef struct ladder_entry {
    int64_t rank;
    player_record player;
    shown_rating rating;
    int64_t races;
} ladder_entry;

// The parts of a profile are lists. Games and modes are texts, since this build may not have them.

typedef struct profile_best {
    const char *game;
    const char *mode;
    int64_t level;
    int64_t rules_version;
    bool bots;
    int64_t score;
    const char *run_id;
    int64_t at_ms;
    struct profile_best *next;
} profile_best;

typedef struct profile_rating {
    const char *game;
    shown_rating rating;
    int64_t races;
    struct past_rating {
        int64_t at_ms;
        int64_t rating;
    } * history; // Oldest first.
    size_t history_count;
    struct profile_rating *next;
} profile_rating;

typedef struct profile_run {
    const char *run_id;
    const char *game;
    const char *mode;
    int64_t level;
    bool ranked;
    bool in_race;
    const char *race_id; // Null unless that race's result is stored.
    int64_t score;
    const char *reason;
    int64_t at_ms;
    struct profile_run *next;
} profile_run;

typedef struct profile_place {
    player_record player;
    int64_t place;
    int64_t score;
    const char *run_id;
    int64_t rating_before; // These two, if the race was rated.
    int64_t rating_after;
    struct profile_place *next;
} profile_place;

typedef struct profile_race {
    const char *race_id;
    const char *game;
    const char *mode;
    bool rated;
    int64_t at_ms;
    profile_place *places;
    struct profile_race *next;
} profile_race;

typedef struct player_profile {
    player_record player;
    int64_t since_ms; // 0 for a house bot.
    profile_best *bests;
    profile_rating *ratings;
    profile_run *runs; // These two have the latest first.
    profile_race *races;
    struct profile_podium *podiums;
    int64_t played;
    struct past_accuracy {
        int64_t at_ms;
        int64_t accuracy;
        const char *run_id;
        const char *mode;
        struct past_accuracy *next;
    } * accuracies; // Oldest first.
} player_profile;

// A player as the operator sees them.
typedef struct player_file {
    player_record player;
    int64_t created_at_ms;
    int64_t runs;
    bool banned;
    ban_terms ban;
} player_file;

typedef struct level_tally {
    const char *game;
    const char *mode;
    int64_t level;
    int64_t starts;
    int64_t wins;
    int64_t losses;
} level_tally;
