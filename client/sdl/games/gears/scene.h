// All that one frame shows, and the drawing of it.
#pragma once

#include "client/sdl/games/gears/hand.h"

typedef struct gears_scene {
    const gears_bench *bench;
    const gears_hand *hand; // Null while the board takes no input.
    const float *degrees;   // How far each peg's piece has turned.
    const char *guide;      // The tutorial's move, or "".
    const char *awaited;    // A move that has been sent, or "".
    gears_places places;
    float since_s; // Since the state came.
    int dropped;   // The peg of the piece that came with it, or -1.
} gears_scene;

void gears_draw_board(ui_context *ui, const gears_scene *scene);
// The requirement, the verdict, the palette, Run, and a piece being carried.
void gears_draw_panel(ui_context *ui, const gears_scene *scene);
// A rival's own train would give the answer away, so a stock one lights up as theirs grows.
void gears_draw_thumbnail(ui_context *ui, const gears_bench *bench, ui_rect area);
// A pulsing outline, for the tutorial.
void gears_point_out(ui_context *ui, ui_rect area);
