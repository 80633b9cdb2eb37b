// A race against a recorded run: a practice game on its gems, with its moves replayed by the player's clock.
#pragma once

#include "client/sdl/app/app.h"
#include "client/sdl/race/boards.h"

// Starts the game, and keeps a copy of the playback.
void race_ghost_start(desktop_app *app, const cJSON *playback);
void race_ghost_observe(desktop_app *app, const char *type, const cJSON *message);
// The player and the ghost, with what the ghost had done by then.
race_boards *race_ghost_boards(desktop_app *app, int64_t clock_ms);
// Of the ghost beside the model's run; null if it has none.
const cJSON *race_ghost_playback(desktop_app *app);
void race_ghost_forget(void);
