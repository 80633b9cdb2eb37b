// The way out to the player's browser or mail program. Where there is none, the address is copied.
#pragma once

#include "client/sdl/app/app.h"

// Does nothing with an address that link_is_safe refuses. `done` is an optional toast.
void app_open_link(desktop_app *app, const char *link, const char *done);
// One of the page's routes, as for model_link.
void app_open_page(desktop_app *app, const char *kind, const char *id);
void app_open_console(desktop_app *app);
