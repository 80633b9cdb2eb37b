// How to play Match-3: the controls, the specials and combos, and the modes.
#pragma once

#include "client/sdl/games/view_kind.h"

enum {
    GEM_HELP_TOPICS = 4
};

extern const help_topic gem_help[GEM_HELP_TOPICS];

// In a recipe, a colour's letter or * is a gem, which - | or # after it makes striped or wrapped.
void gem_help_draw_recipe(ui_context *ui, ui_rect row, const char *recipe);
