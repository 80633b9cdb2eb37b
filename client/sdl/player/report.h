// Ways to the screen that reports a player.
#pragma once

#include "client/sdl/app/app.h"

#define REPORT_FLAG_SIZE 30.0F

// Nobody reports themselves, or a house bot, which is one whose record has `house`.
bool report_is_offered(const desktop_app *app, const char *player_id, const cJSON *record);
// `run_id` may be "".
void report_open(desktop_app *app, const char *player_id, const char *run_id, const char *name);
// A small flag in the middle of `area`, if it is offered. `who` has a `playerId` and a `name`.
void report_flag(desktop_app *app, ui_rect area, const cJSON *who, const char *run_id);
