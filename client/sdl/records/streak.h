// How many days in a row the player has tried the daily board.
#pragma once

#include <cJSON.h>

#include "client/sdl/ui/ui.h"

// A gold chip about `center`, if `day`, a reply to `daily` or null, has a streak.
void records_streak(ui_context *ui, ui_point center, const cJSON *day);
