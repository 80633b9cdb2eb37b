// What other screens reuse of the solo game's.
#pragma once

#include "client/sdl/app/app.h"

// One centred line, about 24 high, on whether `seed` (null while secret) matches `commitment`. Using it
// copies both.
void play_seed_proof(desktop_app *app, ui_rect bounds, const char *seed, const char *commitment);

// Starts a practice run on a replay's or playback's `game`, `mode`, `level`, `seed`, `rules` and `board`,
// with no tutorial.
void play_start_replay(desktop_app *app, const cJSON *replay);

// Takes up the game's paused run.
void play_resume(desktop_app *app, const char *game);

// Copies the text that tells of a ranked daily try. `rank` is 0 for none.
void play_share_daily(desktop_app *app, const char *date, int64_t score, int64_t rank);
// The same for the model's result. Once its day has passed, the link is to its replay.
void play_share_try(desktop_app *app);
