// A profile's rating and its accuracy, each over the plot of its history.
#pragma once

#include "client/sdl/records/parts.h"

#define RATING_CARD_HEIGHT 240.0F

void rating_card(ui_context *ui, ui_rect area, const cJSON *standing);
// Returns the id of a run that was clicked in the plot, or "".
const char *accuracy_card(ui_context *ui, ui_rect area, const cJSON *history);
