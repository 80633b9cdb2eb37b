// What the store's files share. Each job runs inside a transaction, and may run again if that is undone.
#pragma once

#include "server/store/board_cache.h"
#include "server/store/database.h"

enum {
    // How long the write-ahead log grows. A page written many times meanwhile is copied to the file once.
    CHECKPOINT_PAGES = 4000
};

// What the orders in memory have taken into account of other connections' writes.
typedef struct outside_view {
    int64_t data_version; // Differs once one of them has written.
    int64_t last_order;
    int64_t *bans; // Players' rows, rising.
    size_t ban_count;
} outside_view;

struct database {
    sql sql;
    bool writes_fail;
    bool has_erased; // Since the write-ahead log was last emptied.
    int64_t page_size;
    int64_t growth;
    board_cache cache;
    outside_view outside;
};

// Returns false with a line in `fault` if the file is not one to use.
bool migrations_apply(sql *db, char *fault, size_t fault_size);
// The same for a file that must be up to date already.
bool migrations_check(sql *db, char *fault, size_t fault_size);

store_status players_create(database *db, store_job *job);
store_status players_find(database *db, store_job *job);
store_status players_rename(database *db, store_job *job);
// The row of the player with this public id, or 0.
int64_t players_row(database *db, const char *player_id);
// Reads the columns public_id, name, bot and house, from `column` on.
void players_read_columns(sqlite3_stmt *row, int column, player_record *player);

store_status results_save(database *db, store_job *job);
store_status results_read_replay(database *db, store_job *job);

// Enters a stored run on its boards, and fills in the result's best and rank.
void boards_enter(database *db, store_result *result, int64_t player, int64_t run);
store_status boards_read(database *db, store_job *job);

// A row of `ratings`, as board_cache_entry reads it.
#define LADDER_RUNG "shown, 0, player, player"

// Keeps a ladder in memory in step with a rating that is about to be stored.
void ladder_move(database *db, const game_def *game, bool bots, int64_t player, int64_t shown);
store_status ladder_read(database *db, store_job *job);

// At the start of a transaction: brings the orders in memory up to date with the operator's commands.
void standing_catch_up(database *db);
// Puts a player's stored entries into every order in memory, or takes them out.
void standing_set_listed(database *db, int64_t player, bool listed);

store_status races_save(database *db, store_job *job);
store_status races_read_duelist(database *db, store_job *job);

bool daily_is_published(database *db, const char *game, int64_t day);
// For the day of the stored run with this public id.
void daily_publish(database *db, const char *run_id);
store_status daily_publish_replay(database *db, store_job *job);
store_status daily_open(database *db, store_job *job);
store_status daily_read(database *db, store_job *job);

store_status paused_save(database *db, store_job *job);
void paused_read(database *db, int64_t player, store_shelf *shelf);
store_status suspended_save(database *db, store_job *job);

store_status moderation_erase(database *db, store_job *job);
store_status moderation_read_orders(database *db, store_job *job);

store_status events_save(database *db, store_job *job);
store_status events_read(database *db, store_job *job);

json_writer reports_begin(store_report *report);
store_status reports_end(json_writer *out);
store_status reports_read_profile(database *db, store_job *job);

// Where a page begins that has this position in its middle, as far as the list's ends allow.
static inline int64_t centred_offset(int64_t position, int64_t limit, int64_t total) {
    return max_i64(0, min_i64(position - limit / 2, total - limit));
}
