// Who is online, asked for only while someone can see the answer; and the menu's line that tells of it.
#pragma once

#include "client/sdl/app/app.h"
#include "client/sdl/core/phrase.h"

#define RACE_PULSE_HEIGHT 24.0F

// The latest `activity`, or null. Call it in each frame that shows it, which keeps it fresh.
const cJSON *race_activity(desktop_app *app);
// Has the next such call ask at once.
void race_refresh_activity(void);
// "12 online · 2 searching"
phrase_text race_headcount(const cJSON *latest);
// A green dot and some words, in the middle of `line`. Returns the room that they take.
ui_rect race_draw_live_line(ui_context *ui, ui_rect line, const char *words);
// The menu's line, which leads to the live screen. Offline there is none.
void race_draw_pulse(desktop_app *app, ui_rect line);

void race_activity_observe(desktop_app *app, const char *type, const cJSON *message);
void race_forget_activity(void);
