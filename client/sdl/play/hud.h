// What stands around the board. None of it keeps a timer: each part asks for the next frame it needs.
#pragma once

#include "client/sdl/app/app.h"
#include "client/sdl/play/layout.h"
#include "client/sdl/play/tally.h"

// Whether the rules leave nothing for the layout's `level`.
bool play_is_levelless(const char *game, const cJSON *rules);
// Score, time, level and the game's own figures of `state`; on the classic table, moves, heat, the goal and
// the banner of a new level.
void play_draw_hud(const desktop_app *app, const play_layout *layout, play_tally *tally, const cJSON *state,
                   const cJSON *rules);
// The logo, what the run counts for, the ping, and a campaign level's description.
void play_draw_brand(desktop_app *app, const play_layout *layout, const cJSON *started);
// The tutorial's line for the move at hand. Returns whether Skip was used.
bool play_draw_coach(ui_context *ui, const play_layout *layout, const cJSON *started, int64_t ply);
// The scores to beat, with this game's among them. `entries` is a leaderboard's, or null.
void play_draw_chase(ui_context *ui, const play_layout *layout, const cJSON *started, const cJSON *entries,
                     int64_t score);
// Two texts side by side, in the middle of the line.
void play_draw_pair(ui_context *ui, ui_rect line, const char *first, ui_text_style first_style,
                    const char *second, ui_text_style second_style);
