// What the menu and the screens of a game show of a tournament.
#pragma once

#include "client/sdl/app/app.h"

// The menu's line: the way back to the player's tournament, or else to the hourly arena.
void tournament_draw_announcement(desktop_app *app, ui_rect line);
// As many of a round's leaders as fit, and the player with their `score`; -1 if only the server knows that.
void tournament_draw_leaders(desktop_app *app, ui_rect list, const cJSON *tournament, int64_t score);
// The same beside the player's board, under their place.
void tournament_draw_round(desktop_app *app, ui_rect bounds, int64_t score);
// Below an arena game's standings: the player's streak and place, and the way out.
void tournament_draw_breather(desktop_app *app, ui_rect area);
// Asks for a frame when a clock that shows `left_ms` next changes. None is due if that is 0 or less.
void tournament_tick(ui_context *ui, int64_t left_ms);
