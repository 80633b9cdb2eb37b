// Draws the keys beside the sheet: the digits, each with how many remain, the pencil and the eraser.
#include <math.h>

#include "client/sdl/core/text.h"
#include "client/sdl/games/sudoku/desk.h"

static ui_box_style style_of(const sudoku_desk *desk, int key, float unit) {
    ui_box_style style = {
        .radius = 0.12F * unit, .top = 0xfcf5e3ffU, .bottom = 0xeddfbdffU, .border_width = 2};
    if (key == desk->lit) {
        style.top = 0xdfe8eeffU;
        style.bottom = 0xc0d2e2ffU;
    } else if (key == DESK_PENCIL && desk->pencil) {
        style.top = style.bottom = SUDOKU_COLORS_CURSOR;
        style.border = SUDOKU_COLORS_CURSOR_EDGE;
    } else if (key <= SUDOKU_SIDE && !page_left(&desk->page, key)) {
        style.top = style.bottom = 0x9c8a6effU;
    }
    if (key == desk->guide.digit) {
        style.border = style.glow = SUDOKU_COLORS_RED_INK;
        style.glow_size = 8;
    }
    return style;
}

static void draw_digit(const sudoku_desk *desk, ui_context *ui, ui_rect area, int digit, float unit) {
    int left = page_left(&desk->page, digit);
    ui_rect face = ui_centered(area, area.w, 1.1F * unit);
    ui_text(ui, ui_cut_bottom(&face, 0.34F * unit),
            left ? TR("games:left", WITH(count, left)).text : tr("sudoku:done"),
            UI_STYLE(.size = fmaxf(9, 0.2F * unit), .color = SUDOKU_COLORS_GRAPHITE, .align = UI_CENTER,
                     .shrink = true));
    ui_textf(ui, face,
             UI_STYLE(.size = (desk->pencil ? 0.44F : 0.6F) * unit,
                      .color = desk->pencil ? SUDOKU_COLORS_GRAPHITE : SUDOKU_COLORS_INK, .align = UI_CENTER,
                      .bold = !desk->pencil),
             "%d", digit);
    ui_describe(ui, phrase_of("digit %d", digit).text, area);
}

static void draw_tool(ui_context *ui, ui_rect area, int key, float unit) {
    bool wide = area.w > 2 * unit;
    float side = 0.5F * unit;
    ui_rect face = wide ? ui_centered(area, 1.8F * unit, side) : ui_centered(area, area.w, 2 * side);
    ui_rect icon = wide ? ui_cut_left(&face, side) : ui_centered(ui_cut_top(&face, side), side, side);
    ui_image_ex(ui, key == DESK_PENCIL ? "sudoku/pencil.svg" : "sudoku/eraser.svg", icon, SUDOKU_COLORS_PRINT,
                0);
    ui_text(ui, face, tr(key == DESK_PENCIL ? "sudoku:pencil" : "sudoku:erase"),
            UI_STYLE(.size = 0.3F * unit, .color = SUDOKU_COLORS_PRINT, .align = UI_CENTER, .shrink = true));
}

void desk_draw_pad(const sudoku_desk *desk, ui_context *ui, const desk_layout *layout) {
    float unit = layout->unit;
    for (int key = 1; key <= DESK_ERASE; key++) {
        ui_rect area = desk_key_rect(layout, key);
        ui_box_style style = style_of(desk, key, unit);
        ui_rect base = ui_offset(area, 0, 0.05F * unit);
        ui_fill(ui, base, style.radius, 0xad9568ffU);
        area = desk->base.enabled && ui_claim_pointer(ui, area).down ? base : area;
        ui_box(ui, area, style);
        if (key <= SUDOKU_SIDE) {
            draw_digit(desk, ui, area, key, unit);
        } else {
            draw_tool(ui, area, key, unit);
        }
    }
}
