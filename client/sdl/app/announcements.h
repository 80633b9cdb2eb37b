// The operator's words: passing ones along the top of any screen but a game, and the menu's standing one.
#pragma once

#include "client/sdl/app/app.h"

void announcements_observe(const desktop_app *app, const char *type, const cJSON *message);
// These cut their room, if they need any, off the top of `bounds`.
void announcements_draw_passing(desktop_app *app, ui_rect *bounds);
void announcements_draw_standing(desktop_app *app, ui_rect *bounds);
// The whole of one that was too long for its strip, once that is chosen. Call it after the screen's frame.
void announcements_draw_opened(desktop_app *app);
