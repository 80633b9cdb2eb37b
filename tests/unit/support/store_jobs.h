// Jobs for tests of the store. Player 7 has the id "p7", and run 7 the id "r7".
#pragma once

#include "server/store/database.h"

// It must succeed.
void run_one(database *db, store_job *job);
void add_player(database *db, int number);
board_key classic_board(void);
// Makes `job` save a ranked classic run. It needs no release.
void describe_result(store_job *job, int player, int run, int64_t score);
// -1 for an empty board.
int64_t top_score(database *db, board_key board);
// An operator's command, which must succeed.
void run_command(database *db, store_kind kind, const char *subject, const char *name);
