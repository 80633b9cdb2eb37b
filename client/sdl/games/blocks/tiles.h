// The pieces' colours, and the lit window that each of their cells is.
#pragma once

#include "client/sdl/ui/ui.h"
#include "common/games/blocks/piece.h"
#include "generated/blocks_effects.h"

typedef enum blocks_look {
    BLOCKS_SOLID,
    BLOCKS_SHADOW,
    BLOCKS_GLOW,
    BLOCKS_FLASH,
} blocks_look;

// A grid of cells somewhere on the screen.
typedef struct blocks_grid {
    ui_context *ui;
    ui_point corner;
    float cell;
} blocks_grid;

// BLOCKS_NONE has the colour of a cell whose light has gone out.
ui_color blocks_color(blocks_kind kind);
void blocks_draw_tile(blocks_grid grid, blocks_look look, blocks_kind kind, ui_point at, float opacity);
void blocks_draw_piece(blocks_grid grid, blocks_look look, blocks_piece piece, float lift, float opacity);
// `area` is in cells.
void blocks_fill(blocks_grid grid, ui_rect area, ui_color color);
