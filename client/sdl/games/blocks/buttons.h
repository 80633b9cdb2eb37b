// A button for each key of the game.
#pragma once

#include "client/sdl/games/blocks/input.h"

// `wanted` is the tutorial's key, which is pointed out, or BLOCKS_KEY_COUNT.
void blocks_draw_buttons(ui_context *ui, const blocks_layout *layout, const blocks_input *input,
                         blocks_key wanted);
