// Naming a leaderboard and writing a page of it, the same over HTTP and the WebSocket.
#pragma once

#include "common/protocol/json_reader.h"
#include "common/protocol/levels_reader.h"
#include "server/bodies/csv.h"
#include "server/store/store.h"

#define LEADERBOARD_HEADING "rank,name,score,at,playerId,runId"

enum {
    LEADERBOARD_DEFAULT_LIMIT = 20
};

// Null texts and numbers of 0 mean the defaults.
typedef struct leaderboard_choice {
    const game_def *game;
    const game_mode *mode;
    const char *period;
    const char *board;
    const char *date; // A day of the period.
    int64_t level;
    int64_t rules_version;
} leaderboard_choice;

// Finds the board for that choice: with no date, the one that is current at that time.
bool leaderboard_select_at(const level_book *levels, int64_t unix_ms, const leaderboard_choice *choice,
                           board_key *key, json_fault *fault);
bool leaderboard_is_past(const board_key *key, int64_t unix_ms);
// Reads the parameter `board`: whether it names the bots'.
bool leaderboard_is_for_bots(const char *board, json_fault *fault);
void leaderboard_write_entry(json_writer *out, const board_entry *entry);
void leaderboard_write_fields(json_writer *out, const store_page *page);
void leaderboard_write_row(csv *out, const board_entry *entry);
