// The ways into and out of a tournament, from whatever screen the player is on.
#pragma once

#include "client/sdl/app/app.h"

// Its screen, straight from the menu.
void tournament_show(desktop_app *app, const char *code);
// Starts a game like its own, which ends when it starts.
void tournament_practise(desktop_app *app, const cJSON *tournament);
// Withdraws from the one that the model follows, and shows its table.
void tournament_leave(desktop_app *app);
// Sees every message before the screen does, and brings up the tournament when it calls for that.
void tournament_observe(desktop_app *app, const char *type, const cJSON *message);
