// What an operator can do to players, scores and names, also beside a running server. Every call after
// moderation_begin belongs to one transaction, and its answer counts only if moderation_commit succeeds.
#pragma once

#include "server/store/database.h"

// A player as the operator sees them.
typedef struct player_file {
    player_record player;
    int64_t row;
    int64_t created_at_ms;
    int64_t runs;
    bool banned;
} player_file;

typedef void player_visitor(void *context, const player_file *file);

typedef struct removed_score {
    player_record player;
    int64_t score;
    int board_count; // Those on which it was the player's best.
} removed_score;

typedef enum removal_verdict {
    REMOVAL_DONE,
    REMOVAL_REPEATED,
    REMOVAL_UNRANKED,
    REMOVAL_NO_RUN,
} removal_verdict;

void moderation_begin(database *db, bool writes);
// False if anything since moderation_begin failed: nothing has changed, and database_message says why.
bool moderation_commit(database *db);

// Finds a player by id, or else by name.
bool moderation_identify(database *db, const char *id_or_name, player_file *file);
// Visits those with this id, or with this text in their name, in order of name. House bots are left out.
void moderation_search(database *db, const char *text, player_visitor *visit, void *context);
// Visits those whose names a pattern from name_words_pattern matches.
void moderation_search_pattern(database *db, const char *pattern, player_visitor *visit, void *context);

void moderation_set_banned(database *db, const player_file *file, bool banned);
// `name` has been through name_clean; blocked words and reserved names don't bind the operator. False if it
// is taken.
bool moderation_rename(database *db, const player_file *file, const char *name);
void moderation_erase_player(database *db, const player_file *file);
removal_verdict moderation_remove_score(database *db, const char *run_id, removed_score *removed);

// Visits every row of a board, from the top.
void moderation_visit_board(database *db, const board_key *key, void (*visit)(const board_entry *entry));
