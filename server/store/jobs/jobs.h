// The jobs, and what their files share. A file calls only those that come before it here. Each job runs
// inside a transaction, and may run again if that is undone.
#pragma once

#include "server/store/database.h"
#include "server/store/ranks/board_cache.h"
#include "server/store/ranks/glicko2.h"
#include "server/store/sql.h"

#define IN_BANS " IN (SELECT player FROM bans)"
#define IN_ERASURES " IN (SELECT player FROM erasures)"
// A row of `ratings`, as standing_rung reads it.
#define LADDER_RUNG "shown, provisional_from_ms, player"

// Why a run that began ranked is on no board, as `runs.removed` has it.
enum {
    REMOVED_BY_OPERATOR = 1,
    REMOVED_AS_INELIGIBLE = 2,
};

// What the orders in memory have taken into account of other connections' writes.
typedef struct outside_view {
    int64_t version; // The driver's; 0 before the first look.
    int64_t last_order;
    int64_t *bans; // Players' rows, rising.
    size_t ban_count;
} outside_view;

struct database {
    sql sql;
    bool writes_fail;
    bool has_erased; // Since the log was last emptied.
    bool is_taking;  // Suspended games, in a transaction that is still open.
    int64_t growth;
    board_cache cache;
    outside_view outside;
    struct season_memos *season_memos; // Null until one is kept.
};

typedef store_status job_function(database *db, store_job *job);

#define JOB_FUNCTION(kind, function, effect) job_function function;
FEATURE_JOBS(JOB_FUNCTION)

job_function blocklist_add, blocklist_remove, blocklist_list;

job_function players_create, players_rename;
// The row of the player with this public id, or 0.
int64_t players_row(database *db, const char *player_id);
// Reads the columns public_id, name, bot and house, from `column` on.
player_record players_read(sql_rows *row, int column);
bool players_is_banned(database *db, int64_t player);
bool players_is_moved(database *db, int64_t player);
// Blocked words, reserved names and locks don't bind STORE_IMPOSE_NAME.
store_status players_set_name(database *db, store_job *job, const char *player_id, const char *name);
// The row of the player with this id or whole name, or 0.
int64_t players_identify(database *db, const char *id_or_name);

job_function orders_read;
// Tells a running server to look again at this player; with an empty id, only at the leaderboards.
// `withdrawn` is 0, or the row of a player whose bests or ratings were deleted. Returns the order's id.
int64_t orders_append(database *db, const char *player_id, int64_t withdrawn);

// Reads the first columns as score, time, run and player.
ranking_entry standing_entry(sql_rows *row);
// Reads the first columns as LADDER_RUNG, for a ladder as it stands at that time.
ranking_entry standing_rung(sql_rows *row, int64_t at_ms);
// Loads an order from such rows: rungs at the key's time, if it has no mode. Null on a failure.
cached_board *standing_load(database *db, const board_key *key, int64_t id, sql_rows *rows);
// Reads a page of an order, or the next of all its pages. Returns how many entries it has in all.
int64_t standing_cut(const ranking *order, store_cut *cut, int64_t offset, int64_t limit, ranking_page *page);
// Puts a player's stored entries into every order in memory, or takes them out.
void standing_set_listed(database *db, int64_t player, bool listed);
// At the start of a transaction: brings the orders in memory up to date with the operator's commands.
void standing_catch_up(database *db);

job_function boards_read, boards_list;
// The board's row, or 0 if it has none and is not to be given one.
int64_t boards_row(database *db, const board_key *key, bool create);
// Enters a stored run on its boards, and fills in the result's best and rank.
void boards_enter(database *db, store_result *result, int64_t player, int64_t run);

job_function ladder_read;
// After the idle days up to that time; a newcomer's if the player has none.
glicko2 ladder_rating_at(sql *db, int64_t player, const char *game, int64_t at_ms);
shown_rating ladder_show(glicko2 rating);
// Stores a rating after a duel, and keeps a ladder in memory in step.
void ladder_store(database *db, int64_t player, const game_def *game, glicko2 rating, int64_t at_ms);

job_function daily_open, daily_read, daily_publish_replay;
// The first of the days in a row, up to the one before `day`, on which the player had a ranked try; else
// `day`.
int64_t daily_streak_from(database *db, int64_t player, const game_def *game, int64_t day);
bool daily_is_published(database *db, const char *game, int64_t day);
// For the day of the stored run with this public id.
void daily_publish(database *db, const char *run_id);

job_function erasing_erase;
// Returns the id of the order that tells of it.
int64_t erasing_remove(database *db, int64_t player, const char *player_id);

job_function suspects_list;
// After a run's figures are stored.
void suspects_weigh_run(database *db, int64_t player, int64_t run, const run_figures *figures);
// After a race is stored in that row, with the places of those players.
void suspects_weigh_duel(database *db, const store_race *race, int64_t row, const int64_t players[]);

job_function reviews_read_due, reviews_save;
// After a stored run has been entered on its boards.
void reviews_enqueue(database *db, const store_result *result, int64_t player, int64_t run);

job_function results_save, results_read_replay;
job_function races_save, races_read_duelist;
job_function belongings_find_player, belongings_save_paused;

job_function history_read_runs, history_read_races, history_read_race;
// Fills in the profile's player, and returns their row; 0 if there is none, or they are banned.
int64_t history_find_player(database *db, store_report *report);
// Each fills in that list of the profile, by the report's offset and limit.
void history_list_runs(database *db, int64_t player, store_report *report);
void history_list_races(database *db, int64_t player, store_report *report);

job_function profiles_read;
job_function suspended_save;
job_function events_save, events_read, events_list, events_tally;

job_function removals_remove_score;
// Takes a player's bests and ratings off one kind of board, and puts them on the other. False if they are
// there.
bool removals_move_player(database *db, int64_t player, bool to_bots);

job_function moderation_change_player, moderation_list_players, moderation_list_matching;
