// The clock, levels and goals, and the ways a game ends.
#pragma once

#include "common/games/match3/state.h"

// Sets the first level, goal and deadline. `campaign_level` is 0 outside a campaign.
void match3_begin_progress(match3_state *game, int32_t campaign_level);
// Counts a move that has been resolved and scored. Returns whether a new level has brought a new board.
bool match3_count_move(match3_state *game, int64_t at_ms, int steps, bool shuffled);
// Lands the frost that is due by then, and ends the game if its deadline has come.
void match3_advance(match3_state *game, int64_t clock_ms);
// As game_status.change_ms.
int64_t match3_change_ms(const match3_state *game);
// The goal of a level that starts at `score`, under the rule `baseGoal`.
int64_t match3_level_goal(int32_t base_goal, int32_t level, int64_t score);
