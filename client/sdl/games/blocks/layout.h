// Where the well, its two boxes and the buttons go in a stage of any shape.
#pragma once

#include "client/sdl/games/view_ops.h"
#include "common/games/blocks/play.h"

typedef struct blocks_layout {
    float cell; // A whole number of pixels.
    float unit; // A twentieth of the room for the well's height: the measure of all but the well.
    ui_rect well;
    ui_rect hold;
    ui_rect next;
    ui_rect buttons[BLOCKS_KEY_COUNT];
} blocks_layout;

blocks_layout blocks_lay_out(ui_rect stage, float scale, const blocks_well *well, const game_view *view);
