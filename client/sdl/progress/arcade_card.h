// One game's card in the arcade.
#pragma once

#include "client/sdl/app/app.h"

float arcade_card_height(float width);
// `game` is an entry of the `games` reply.
void arcade_draw_card(desktop_app *app, const cJSON *game, ui_rect area);
