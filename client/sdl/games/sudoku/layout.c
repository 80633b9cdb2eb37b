// Where the sheet and the pad lie on a stage of any shape. The measures are the page's.
#include <math.h>

#include "client/sdl/games/sudoku/desk.h"

#define GAP 0.36F
#define KEY_GAP 0.13F
#define PAD_WIDTH 3.0F
#define PAD_HEIGHT 6.1F

static desk_layout beside(ui_rect stage) {
    float unit = fminf(stage.h / 10.3F, stage.w / 13.5F);
    ui_rect rest = ui_centered(stage, (10 + GAP + PAD_WIDTH) * unit, 10 * unit);
    ui_rect sheet = ui_cut_left(&rest, 10 * unit);
    ui_rect pad = ui_centered(ui_cut_right(&rest, PAD_WIDTH * unit), PAD_WIDTH * unit, PAD_HEIGHT * unit);
    return (desk_layout){.sheet = sheet, .pad = pad, .unit = unit};
}

static desk_layout below(ui_rect stage) {
    float unit = fminf(stage.w / 10.1F, stage.h / 13.4F);
    float pad_height = ui_clamp(stage.h - 10.6F * unit, 2.9F * unit, 3.7F * unit);
    ui_rect rest = ui_centered(stage, 10 * unit, (10 + GAP) * unit + pad_height);
    ui_rect sheet = ui_cut_top(&rest, 10 * unit);
    return (desk_layout){
        .sheet = sheet, .pad = ui_cut_bottom(&rest, pad_height), .unit = unit, .upright = true};
}

desk_layout desk_lay_out(ui_rect stage, bool has_pad) {
    float side = 0.98F * fminf(stage.w, stage.h);
    desk_layout layout = {.sheet = ui_centered(stage, side, side), .unit = side / 10};
    if (has_pad) {
        layout = stage.w > stage.h ? beside(stage) : below(stage);
    }
    float margin = (layout.upright ? 0.22F : 0.36F) * layout.unit;
    layout.grid = ui_inset(layout.sheet, margin, margin);
    return layout;
}

ui_rect desk_cell_rect(const desk_layout *layout, int cell) {
    return ui_column(ui_row(layout->grid, cell / SUDOKU_SIDE, SUDOKU_SIDE, 0), cell % SUDOKU_SIDE,
                     SUDOKU_SIDE, 0);
}

// 1 to 5 and the eraser, over 6 to 9 and a wide pencil.
static ui_rect upright_key(ui_rect pad, int key, float gap) {
    int slot = key == DESK_ERASE ? 5 : key - (key <= 5);
    ui_rect area = ui_column(ui_row(pad, slot / 6, 2, gap), slot % 6, 6, gap);
    area.w += key == DESK_PENCIL ? area.w + gap : 0;
    return area;
}

ui_rect desk_key_rect(const desk_layout *layout, int key) {
    float gap = KEY_GAP * layout->unit;
    ui_rect digits = layout->pad;
    if (layout->upright) {
        return upright_key(digits, key, gap);
    }
    ui_rect tools = ui_cut_bottom(&digits, 1.8F * layout->unit);
    ui_cut_bottom(&digits, gap);
    return key >= DESK_PENCIL ? ui_row(tools, key - DESK_PENCIL, 2, gap)
                              : ui_column(ui_row(digits, (key - 1) / 3, 3, gap), (key - 1) % 3, 3, gap);
}
