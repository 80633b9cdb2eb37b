// The way to a club's own leaderboards.
#pragma once

#include "client/sdl/app/app.h"

void leaderboard_show_club(desktop_app *app, const char *club_id, bool ladder);
