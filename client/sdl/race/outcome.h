// The standings of the room's last race. The server soon forgets them, so they are kept until the player
// moves on: through games of their own, the room's closing, and a restart of the client.
#pragma once

#include "client/sdl/app/app.h"

// Null if there are none. They have the `roomCode`, and the `level` and `paired` that the race had.
const cJSON *race_standings(desktop_app *app);
void race_dismiss_standings(desktop_app *app);
// Plays the cue for the player's place, once a race; returns whether it did.
bool race_announce_standings(desktop_app *app);
void race_outcome_observe(desktop_app *app, const char *type, const cJSON *message);
void race_outcome_free(void);
