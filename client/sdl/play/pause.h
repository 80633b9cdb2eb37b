// Pausing, on the game screen.
#pragma once

#include "client/sdl/app/app.h"

// Pauses on the key, on Back, and when the player has gone from the window. `had_keyboard` is the caller's,
// and starts false.
void play_watch_for_pause(desktop_app *app, bool *had_keyboard);
// What stands in place of a paused run's board.
void play_draw_paused(desktop_app *app, ui_rect board);
