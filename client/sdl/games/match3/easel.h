// Draws a board's parts in a window. Places and sizes are in cells, with a1's centre at 0, 0.
#pragma once

#include "client/sdl/games/match3/effects.h"
#include "client/sdl/games/match3/sprites.h"
#include "client/sdl/ui/ui.h"

typedef struct gem_easel {
    ui_context *ui;
    gem_layout layout;
} gem_easel;

// A lit cell, whose gem swells.
typedef struct gem_mark {
    int cell;
    ui_color edge;
    float strength;
} gem_mark;

typedef struct easel_spot {
    float x, y, width, height;
    float angle;
} easel_spot;

SDL_FPoint easel_pixel(const gem_easel *easel, float x, float y);
// In the toolkit's points.
ui_rect easel_rect(const gem_easel *easel, easel_spot spot);
ui_rect easel_cell_rect(const gem_easel *easel, int cell);
ui_rect easel_cells_rect(const gem_easel *easel);
ui_rect easel_frame_rect(const gem_easel *easel);
// Inside which gems and light are seen.
ui_rect easel_well_rect(const gem_easel *easel);

void easel_light(const gem_easel *easel, art_shape shape, int tint, easel_spot spot, float alpha);
void easel_picture(const gem_easel *easel, const char *asset, easel_spot spot, float alpha);

void easel_frame(const gem_easel *easel);
void easel_gems(const gem_easel *easel, const gem_pose *pose, const gem_mark *marks, int mark_count);
void easel_effects(const gem_easel *easel, const gem_effects *effects, double now_ms);
// Ice and sights are white too, so on a `frosty` cell it stands off from them.
void easel_cursor(const gem_easel *easel, int cell, bool selected, bool frosty);
// The rest of the board dims, and an arrow rocks between the two gems.
void easel_guide(const gem_easel *easel, gems_move move, float age_ms);
void easel_dim_cell(const gem_easel *easel, int cell);
// Rings a swap: the better one with an arrow, the other with a cross, so that colour is not needed.
void easel_swap(const gem_easel *easel, gems_move move, bool is_better);
void easel_veil(const gem_easel *easel);

// easel_battle.c: what Blitz and Battle add.

// Under the gems, a cell fills as its warning runs out, from 0 to 1; over them, it is in the sights.
void easel_warning_fill(const gem_easel *easel, int cell, float share);
void easel_warning_sights(const gem_easel *easel, int cell, double now_ms);
// The well's edge, while any frost is coming.
void easel_alarm(const gem_easel *easel);
// Before the frame, since it is the light around it.
void easel_heat(const gem_easel *easel, float share);
// Words on a band across the board. They spring in as `age_ms` grows.
void easel_plate(const gem_easel *easel, const char *text, bool golden, float age_ms);
void easel_footnote(const gem_easel *easel, const char *text);
