// A battle's replay: the bar, and under it each board with its player, heat and score.
#pragma once

#include "client/sdl/games/match3/tug.h"
#include "client/sdl/records/viewer.h"

// If the viewer lacks the rival's run, the first one tells that score. `bar` starts zeroed.
void arena_draw(desktop_app *app, const replay_viewer *viewer, tug_bar *bar, ui_rect area);
