// The numbers on the HUD, which follow the board's animation and so lag the server's.
#pragma once

#include <cJSON.h>
#include <stdbool.h>
#include <stdint.h>

#include "client/sdl/ui/easing.h"

enum {
    TALLY_NONE = -1, // A limit or goal that the rules leave out.
    TALLY_COUNT_UP_MS = 750,
    TALLY_LOW_SECONDS = 5,
};

typedef struct play_tally {
    int64_t full_ms;
    int64_t level_points;
    bool has_goals;
    bool is_of_no_level; // Its owner says. A game's own figure then takes the level's tile.

    int64_t count_from;
    int64_t count_to;
    int64_t count_start_ms;

    // Of the state that the board has reached.
    int64_t ply;
    int64_t level;
    int64_t goal;
    int64_t deadline_ms;
    int64_t level_start; // The score that a goal's gauge starts from.

    ease_glide heat; // As the HUD has drawn it.

    bool running; // Whether the clock is; its owner says.
    int64_t elapsed_ms;
    int64_t left_ms;
    int64_t lowest_seconds;
    int64_t level_up_ms;  // When the level last rose, or TALLY_NONE,
    int64_t lost_seconds; // and what that cost.
} play_tally;

// Shows a state with no fanfare.
void tally_reset(play_tally *tally, const cJSON *rules, const cJSON *state);
// A new target starts from wherever the number has got to.
void tally_count_to(play_tally *tally, int64_t score, int64_t now_ms);
int64_t tally_score(const play_tally *tally, int64_t now_ms);
bool tally_is_counting(const play_tally *tally, int64_t now_ms);
// Returns whether the level rose.
bool tally_reach(play_tally *tally, const cJSON *state, int64_t now_ms);
// For a game that keeps to one level, and whose score may fall: shows that state and that score.
void tally_follow(play_tally *tally, const cJSON *state, int64_t score, int64_t now_ms);
// Returns whether one of the last seconds has begun, once for each.
bool tally_set_clock(play_tally *tally, int64_t clock_ms);
// 0 only once the time is really up.
int64_t tally_seconds(const play_tally *tally);
// The score that ends the level, or 0.
int64_t tally_target(const play_tally *tally);
float tally_level_share(const play_tally *tally, int64_t score);
