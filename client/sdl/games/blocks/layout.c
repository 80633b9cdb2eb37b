#include "client/sdl/games/blocks/layout.h"

#include <math.h>

// In units.
#define UNITS_TALL 20.0F
#define MARGIN 0.45F
#define GAP 0.6F
// Narrower than this, a stage has its buttons in a row beneath the well.
#define TALL_ASPECT 0.9F

static void put_buttons_in_row(blocks_layout *layout, ui_rect row) {
    static const blocks_key order[] = {BLOCKS_LEFT, BLOCKS_DOWN, BLOCKS_RIGHT, BLOCKS_HOLD,
                                       BLOCKS_CCW,  BLOCKS_CW,   BLOCKS_DROP};
    for (int i = 0; i < BLOCKS_KEY_COUNT; i++) {
        layout->buttons[order[i]] = ui_column(ui_inset(row, 2, 2), i, BLOCKS_KEY_COUNT, 4);
    }
}

static void put_buttons_beside(blocks_layout *layout, float bottom) {
    static const blocks_key sides[2][3] = {{BLOCKS_LEFT, BLOCKS_RIGHT, BLOCKS_DOWN},
                                           {BLOCKS_CCW, BLOCKS_CW, BLOCKS_DROP}};
    float gap = 0.3F * layout->unit;
    float height = 2.3F * layout->unit;
    ui_rect hold = layout->hold;
    layout->buttons[BLOCKS_HOLD] = (ui_rect){hold.x, hold.y + hold.h + gap, hold.w, height};
    for (int side = 0; side < 2; side++) {
        ui_rect lower = {side ? layout->next.x : hold.x, bottom - height, hold.w, height};
        ui_rect upper = ui_offset(lower, 0, -height - gap);
        layout->buttons[sides[side][0]] = ui_column(upper, 0, 2, gap);
        layout->buttons[sides[side][1]] = ui_column(upper, 1, 2, gap);
        layout->buttons[sides[side][2]] = lower;
    }
}

static float snapped(float length, float scale) {
    return floorf(length * scale) / scale;
}

blocks_layout blocks_lay_out(ui_rect stage, float scale, const blocks_well *well, const game_view *view) {
    ui_point cells = {(float)well->width, (float)well->height};
    bool tall = stage.w < TALL_ASPECT * stage.h;
    ui_rect row = ui_cut_bottom(&stage, view->has_controls && tall ? fminf(stage.w / 5, stage.h / 8.5F) : 0);
    float side = tall || view->compact ? 3.2F : 5;
    float beside = 2 * (side + GAP + (tall ? 0.15F : MARGIN));
    float unit = fminf(stage.h / (UNITS_TALL + 2 * MARGIN),
                       stage.w / (beside + UNITS_TALL * fminf(0.5F, cells.x / cells.y)));
    float cell =
        snapped(fminf((stage.w - beside * unit) / cells.x, (stage.h - 2 * MARGIN * unit) / cells.y), scale);
    ui_rect area = ui_around(ui_center(stage), cell * cells.x, cell * cells.y);
    area = (ui_rect){snapped(area.x, scale), snapped(area.y, scale), area.w, area.h};
    float span = fmaxf(area.h, 19 * unit);
    float top = area.y + (area.h - span) / 2;
    blocks_layout layout = {
        .cell = cell,
        .unit = unit,
        .well = area,
        .hold = {area.x - (GAP + side) * unit, top, side * unit, 4.2F * unit},
        .next = {area.x + area.w + GAP * unit, top, side * unit, 13.2F * unit},
    };
    if (tall) {
        put_buttons_in_row(&layout, row);
    } else {
        put_buttons_beside(&layout, top + span);
    }
    return layout;
}
