// Saving all of the player's data as a file. It goes on when the screen is left.
#pragma once

#include "client/sdl/app/app.h"

void download_button(desktop_app *app, ui_rect area);
void download_observe(desktop_app *app, const cJSON *message);
