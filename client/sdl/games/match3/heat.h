// Heat, as a figure and as a tile of the HUD.
#pragma once

#include <cJSON.h>

#include "client/sdl/core/phrase.h"
#include "client/sdl/ui/easing.h"
#include "client/sdl/ui/ui.h"

enum {
    HEAT_NONE = 100 // In percent, as every heat is.
};

// "×1.25"
phrase_text heat_factor(int heat);
// How near it is to `most`, from 0 to 1, as `glide` has got to. It asks for the frames that it needs.
float heat_share(ui_context *ui, ease_glide *glide, int heat, int most);
// The state's heat, on a tile that fills with it.
void heat_draw(ui_context *ui, ease_glide *glide, ui_rect area, const cJSON *state, const cJSON *rules);
// At the foot of a small board, if there is any heat.
void heat_draw_badge(ui_context *ui, ui_rect board, int heat);
