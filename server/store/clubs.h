// What the store keeps of clubs, as plain data; and what other jobs may ask about them.
#pragma once

#include "server/store/records.h"

// clang-format off
#define CLUB_JOBS(X)                                                                                         \
    X(CREATE_CLUB, clubs_create, WRITES)                                                                     \
    X(PREVIEW_CLUB, clubs_preview, READS)                                                                    \
    X(JOIN_CLUB, clubs_join, WRITES)                                                                         \
    X(FIND_CLUB, clubs_find, READS)                                                                          \
    X(LIST_CLUBS, clubs_list, READS)                                                                         \
    X(LEAVE_CLUB, clubs_leave, WRITES)                                                                       \
    X(CHANGE_CLUB, clubs_change, WRITES)                                                                     \
    X(CLOSE_CLUB, clubs_close, WRITES)                                                                       \
    X(SET_MEMBER, clubs_set_member, WRITES)                                                                  \
    X(REMOVE_MEMBER, clubs_remove_member, WRITES)                                                            \
    X(SET_SEASON, seasons_set, WRITES)                                                                       \
    X(REMOVE_SEASON, seasons_remove, WRITES)                                                                 \
    X(READ_CLUB, clubs_read, READS)                                                                          \
    X(READ_SEASON, seasons_read, READS)
// clang-format on

enum {
    CLUB_CODE_SIZE = 9,
    CLUB_MEMBERS_MAX = 1000,
    CLUBS_A_PLAYER_MAX = 50,
    CLUB_SEASONS_MAX = 50,
    CLUB_IDLE_DAYS = 365,
    SEASON_GAME_SIZE = 32,
    SEASON_DAYS_MAX = 366,
    SEASON_DAYS_USUAL = 30,
    SEASON_DROP_USUAL = -1, // A fifth of its days.
};

typedef enum club_role {
    CLUB_OUTSIDER,
    CLUB_MEMBER,
    CLUB_ADMIN,
} club_role;

// The clubs that a player is in. The owner frees `ids`.
typedef struct club_ids {
    char (*ids)[ID_SIZE];
    size_t count;
} club_ids;

// A club, as one player finds it.
typedef struct club_record {
    char id[ID_SIZE];
    char code[CLUB_CODE_SIZE];
    char name[NAME_SIZE];
    int64_t since_ms;
    int64_t total;
    club_role role;
} club_record;

typedef struct club_member {
    player_record player;
    club_role role;
    int64_t since_ms;
} club_member;

// The game is a text, since this build may not have it.
typedef struct club_season {
    char id[ID_SIZE];
    char name[NAME_SIZE]; // Empty if it goes by its dates.
    char game[SEASON_GAME_SIZE];
    int64_t first_day;
    int64_t last_day;
    int64_t drop; // Or SEASON_DROP_USUAL.
} club_season;

static inline int64_t season_length(const club_season *season) {
    return season->last_day - season->first_day + 1;
}

static inline int64_t season_drop(const club_season *season) {
    return season->drop == SEASON_DROP_USUAL ? season_length(season) / 5 : season->drop;
}

typedef struct season_figures {
    int64_t daily_points; // Of the days that count.
    int64_t tournament_points;
    int64_t days;
    int64_t dropped; // How many of those days don't count.
} season_figures;

typedef struct season_entry {
    int64_t rank;
    player_record player;
    season_figures figures;
} season_entry;

static inline int64_t season_points(const season_entry *entry) {
    return entry->figures.daily_points + entry->figures.tournament_points;
}

// What a job is asked, which it leaves as it is. An empty text, a null and a day of 0 are not given.
typedef struct club_request {
    char player_id[ID_SIZE]; // Who asks.
    int64_t at_ms;
    char club_id[ID_SIZE];
    char new_id[ID_SIZE]; // For the club or season that the job may make.
    char code[CLUB_CODE_SIZE];
    char name[NAME_SIZE];
    char member_id[ID_SIZE]; // Or the one around whom a page is.
    club_role role;
    char season_id[ID_SIZE];
    const game_def *game;
    int64_t first_day;
    int64_t last_day;
    bool has_drop;
    int64_t drop;
    int64_t offset;
    int64_t limit;
} club_request;

// STORE_NAME_TAKEN means that another club has the code.
typedef struct store_club {
    club_request asked;
    // The rest comes back, and the lists are released with the job.
    error_cause refusal; // With STORE_REFUSED; but reading a season is STORE_OK even so.
    bool members_changed;
    club_record club;
    club_season season;
    int64_t offset;
    int64_t total; // Of the season's entries.
    size_t count;  // Of whichever of the next three the job reads.
    club_record *clubs;
    club_member *members;
    season_entry *entries;
    club_season *seasons; // The latest first.
    size_t season_count;
    struct tournament_listed *tournaments;
    size_t tournament_count; // For a season, of those that count; they are not listed.
} store_club;

// Leaves only what was asked.
void store_club_release(store_club *job);

// The rest is for jobs. An int64_t `club` or `player` is a row, and a banned player is in no club.
struct database;

// 0 if there is no such club.
int64_t clubs_row(struct database *db, const char *club_id);
// False, with `name` left alone, if there is no such club.
bool clubs_read_name(struct database *db, const char *club_id, char name[NAME_SIZE]);
club_role clubs_role(struct database *db, const char *club_id, const char *player_id);
bool clubs_has_member(struct database *db, const char *club_id, const char *player_id);
// Replaces what `found` holds.
void clubs_of_player(struct database *db, int64_t player, club_ids *found);

// After a ban, or the lifting of one: each of the player's clubs keeps an admin.
void clubs_follow_ban(struct database *db, int64_t player);
// Before a player's row is erased.
void clubs_forget_player(struct database *db, int64_t player);
