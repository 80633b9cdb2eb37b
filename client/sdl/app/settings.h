// Brings the window, the sound and the views into line with the stored settings.
#pragma once

#include "client/sdl/app/app.h"

void settings_restore(desktop_app *app);
void settings_remember_window(desktop_app *app);
// Takes `value`, and saves and applies it; null is the usual one.
void settings_change(desktop_app *app, const char *key, cJSON *value);
