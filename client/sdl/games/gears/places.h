// Where the board and each control lie on a stage.
#pragma once

#include "client/sdl/games/gears/bench.h"
#include "client/sdl/ui/layout.h"

typedef struct gears_places {
    ui_rect stage;
    ui_rect wood;
    ui_rect field; // The pegs' squares.
    float cell;
    ui_rect plates[2]; // The drive's, then the target's.
    ui_rect verdict;
    ui_rect run;
    ui_rect tray;
    ui_rect slots[PALETTE_MAX];
} gears_places;

// With no `controls` there is no tray and no Run.
gears_places gears_lay_out(const gears_bench *bench, ui_rect stage, bool controls);
// A board alone, as large as fits.
gears_places gears_lay_out_board(ui_rect area, int side);
ui_rect gears_square_of(const gears_places *places, int peg);
// -1 if there is none.
int gears_peg_under(const gears_places *places, const gears_bench *bench, ui_point point);
int gears_slot_under(const gears_places *places, const gears_bench *bench, ui_point point);
