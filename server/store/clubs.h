// What the store keeps of clubs, as plain data; and what other jobs may ask about them.
#pragma once

#include "server/store/records.h"

#define CLUB_JOBS(X)

enum {
    CLUB_CODE_SIZE = 9,
    CLUB_MEMBERS_MAX = 1000,
    CLUBS_A_PLAYER_MAX = 50,
    CLUB_SEASONS_MAX = 50,
    CLUB_IDLE_DAYS = 365,
    SEASON_DAYS_MAX = 366,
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

typedef struct store_club {
    char id[ID_SIZE];
} store_club;

static inline void store_club_release(store_club *job) {
    (void)job;
}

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
