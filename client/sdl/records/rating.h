// A profile's rating, over the plot of its history.
#pragma once

#include "client/sdl/records/parts.h"

#define RATING_CARD_HEIGHT 240.0F

void rating_card(ui_context *ui, ui_rect area, const cJSON *standing);
