// What becomes of the player's account, whatever the screen.
#pragma once

#include "client/sdl/app/app.h"

void player_observe(desktop_app *app, const char *type, const cJSON *message);
