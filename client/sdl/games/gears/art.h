// Gear Works' pictures, each painted once for its size. `cell` is the distance between pegs.
#pragma once

#include "client/sdl/ui/easing.h"
#include "client/sdl/ui/ui.h"
#include "common/games/gears/parts.h"
#include "generated/gears_effects.h"

#define GEARS_CREAM 0xfff4e0ffU
#define GEARS_BRASS 0xd6a54affU
#define GEARS_GILT 0xffe08fffU
#define GEARS_INK 0x2a1505ffU
#define GEARS_FRAME 0.28F // Of a cell, around the pegs.

typedef struct gear_pose {
    ui_point at;
    float cell;
    float degrees;
    bool odd; // On every other peg the wheels are half a tooth round, so that each tooth meets a gap.
    bool unlabelled;
    ui_color tint;
} gear_pose;

void gears_draw_piece(ui_context *ui, gear_piece piece, gear_pose pose);
// The wood and its frame, for `side` pegs a side.
void gears_draw_wood(ui_context *ui, ui_rect area, int side);
void gears_draw_peg(ui_context *ui, ui_point at, float cell);
void gears_draw_block(ui_context *ui, ui_point at, float cell);
void gears_draw_strap(ui_context *ui, ui_point from, ui_point to, float cell);
// An arrowhead that points to the right, turned by `degrees`.
void gears_draw_dart(ui_context *ui, ui_point at, float size, float degrees);
// A round arrow.
void gears_draw_way(ui_context *ui, ui_point at, float size, bool clockwise, ui_color color);
