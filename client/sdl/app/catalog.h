// The games as screens name, picture and choose them. A game is given by its id, which may be one that only a
// newer server knows.
#pragma once

#include "client/sdl/app/app.h"
#include "client/sdl/core/phrase.h"

// Whether it is the game of the menu.
bool catalog_is_front(const view_kind *kind);
const game_def *catalog_rules_of(const view_kind *kind);
// An unknown game is its own title.
const char *catalog_title(const char *game);
// "Classic" for "classic". An unknown mode is its own name.
const char *catalog_mode_name(const char *game, const char *mode);
// What is being played: "Classic" or "Campaign" for the front door, else the game's title, with the mode's
// unless that is its first.
phrase_text catalog_mode_title(const char *game, const char *mode);
// Whether the mode needs one rival, and so has no leaderboard or ghost.
bool catalog_is_duel(const char *game, const char *mode);

// Its card's picture, filling `area`.
void catalog_draw_picture(ui_context *ui, const view_kind *kind, ui_rect area, float radius);
// The same as a small framed token, as high as `area`.
void catalog_draw_emblem(ui_context *ui, const view_kind *kind, ui_rect area);
// Lets the player choose the screen's game. Returns whether it changed.
bool catalog_pick(desktop_app *app, ui_rect area);
