// A club's own leaderboards and ladders. Each is read from its members' rows, and the caller frees it.
#pragma once

#include "server/store/jobs/jobs.h"

// `board` is a row of `boards`.
ranking clubs_board_order(database *db, int64_t club, int64_t board);
ranking clubs_ladder_order(database *db, int64_t club, const game_def *game, bool bots, int64_t at_ms);
