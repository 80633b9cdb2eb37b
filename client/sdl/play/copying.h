// What a player can copy of a run: its seed's proof, and a daily try's result.
#pragma once

#include "client/sdl/app/app.h"
#include "client/sdl/core/phrase.h"

// One centred line, about 24 high, on whether `seed` (null while secret) matches `commitment`. Using it
// copies both.
void play_seed_proof(desktop_app *app, ui_rect bounds, const char *seed, const char *commitment);

// What a result keeps behind its fold. A broken proof holds the fold open.
typedef struct play_fold {
    const char *seed;
    const char *commitment;
    phrase_text lag; // A line on what was given back; empty for none.
} play_fold;

float play_fold_height(const play_fold *fold, bool open);
// `open` is the caller's to keep, and starts false.
void play_draw_fold(desktop_app *app, ui_rect area, const play_fold *fold, bool *open);

// Copies the text that tells of a ranked daily try at the screen's game. `rank` is 0 for none.
void play_share_daily(desktop_app *app, const char *date, int64_t score, int64_t rank);
// The same for the model's result. Once its day has passed, the link is to its replay.
void play_share_try(desktop_app *app);
