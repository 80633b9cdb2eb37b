// Draws the sheet of paper: the grid, what is written in it, and its effects.
#include "client/sdl/core/text.h"
#include "client/sdl/games/sudoku/desk.h"
#include "client/sdl/games/sudoku/pen.h"
#include "client/sdl/ui/easing.h"

typedef struct easel {
    const sudoku_desk *desk;
    ui_context *ui;
    const desk_layout *layout;
} easel;

// How far an effect has got, from 0 to 1. One that never began is over.
static float progress(const easel *at, int64_t start_ms, int length_ms) {
    float share = start_ms ? ease_clamp((float)(at->desk->now_ms - start_ms) / (float)length_ms, 0, 1) : 1;
    share = ui_motion_share(at->ui, share);
    if (share < 1) {
        ui_animate(at->ui);
    }
    return share;
}

static void draw_paper(const easel *at) {
    ui_rect sheet = at->layout->sheet;
    float unit = at->layout->unit;
    if (!at->desk->base.compact) {
        ui_box(at->ui, ui_offset(sheet, 0.07F * unit, 0.1F * unit),
               (ui_box_style){.radius = 3, .top = 0xb9a377ffU, .glow = 0x0f060080U, .glow_size = 14});
        ui_fill(at->ui, ui_offset(sheet, 0.035F * unit, 0.05F * unit), 3, 0xd9c69cffU);
    }
    ui_box(at->ui, sheet, (ui_box_style){.radius = 3, .top = 0xfcf5e3ffU, .bottom = 0xf2e5c5ffU});
}

static void draw_rules(const easel *at, int every, float width, ui_color color) {
    ui_rect grid = at->layout->grid;
    width = fmaxf(1, roundf(width * ui_scale(at->ui))) / ui_scale(at->ui);
    for (int line = 0; line <= SUDOKU_SIDE; line += every) {
        float offset = grid.w * (float)line / SUDOKU_SIDE - width / 2;
        ui_fill(at->ui, (ui_rect){grid.x + offset, grid.y - width / 2, width, grid.h + width}, 0, color);
        ui_fill(at->ui, (ui_rect){grid.x - width / 2, grid.y + offset, grid.w + width, width}, 0, color);
    }
}

static ui_color light_on(const sudoku_desk *desk, int cell) {
    if (desk->cursor == PAGE_NO_CELL || desk->won) {
        return 0;
    }
    if (cell == desk->cursor) {
        return SUDOKU_COLORS_CURSOR;
    }
    if (desk->lit && desk->page.digits.at[cell] == desk->lit) {
        return SUDOKU_COLORS_SAME;
    }
    return page_share_house(cell, desk->cursor) ? SUDOKU_COLORS_PEER : 0;
}

static void draw_light(const easel *at, int cell) {
    ui_rect area = desk_cell_rect(at->layout, cell);
    ui_color light = light_on(at->desk, cell);
    float wave = ease_arch(progress(at, at->desk->effects[cell].wave_ms, SUDOKU_WAVE_MS));
    if (light) {
        ui_fill(at->ui, area, 0, light);
    }
    if (wave > 0) {
        ui_fill(at->ui, area, 0, ui_fade(SUDOKU_WAVE_TINT, wave));
    }
}

static ui_rect shaken(const easel *at, ui_rect area, int64_t since_ms) {
    float share = progress(at, since_ms, SUDOKU_SHAKE_MS);
    return ui_offset(area, 0.13F * area.w * (1 - share) * sinf(2.5F * FULL_TURN * share), 0);
}

static void draw_marks(const easel *at, int cell, ui_rect area) {
    const page_notes *notes = &at->desk->page.notes;
    area = ui_inset(area, 0.06F * area.w, 0.06F * area.h);
    for (int digit = 1; digit <= SUDOKU_SIDE; digit++) {
        ui_rect spot = ui_column(ui_row(area, (digit - 1) / 3, 3, 0), (digit - 1) % 3, 3, 0);
        bool wrong = notes->wrong[cell] >> digit & 1;
        bool lit = digit == at->desk->lit && !wrong;
        ui_color color = wrong ? SUDOKU_COLORS_RED_INK : lit ? SUDOKU_COLORS_INK : SUDOKU_COLORS_GRAPHITE;
        if (wrong || notes->marks[cell] >> digit & 1) {
            ui_textf(at->ui, spot,
                     UI_STYLE(.size = 0.9F * spot.h, .color = color, .align = UI_CENTER, .bold = lit), "%d",
                     digit);
        }
        if (wrong) {
            ui_line(at->ui, (ui_point){spot.x + 1, spot.y + spot.h - 1},
                    (ui_point){spot.x + spot.w - 1, spot.y + 1}, 1, color);
        }
    }
}

// A rival's thumbnail shows where there are digits, and not which.
static void draw_tile(const easel *at, int cell, ui_rect area, float written) {
    page_kind kind = at->desk->page.kinds[cell];
    if (kind != PAGE_BLANK) {
        ui_fill(at->ui, area, 0,
                ui_fade(kind == PAGE_CLUE ? SUDOKU_COLORS_CLUE_TILE : SUDOKU_COLORS_INKED_TILE, written));
    }
}

static void draw_face(const easel *at, int cell) {
    const sudoku_page *page = &at->desk->page;
    const cell_effects *effects = &at->desk->effects[cell];
    ui_rect area = shaken(at, desk_cell_rect(at->layout, cell), effects->shaken_ms);
    area.y -= 0.08F * area.h * ease_arch(progress(at, effects->wave_ms, SUDOKU_WAVE_MS));
    float written = progress(at, effects->written_ms, SUDOKU_WRITE_MS);
    int digit = page->digits.at[cell];
    int wet = page_wet_digit(page, cell);
    if (at->desk->base.compact) {
        draw_tile(at, cell, area, written);
    } else if (page->clues.at[cell]) {
        ui_color color = ui_fade(SUDOKU_COLORS_PRINT, written);
        ui_textf(at->ui, area,
                 UI_STYLE(.size = 0.56F * area.h, .color = color, .align = UI_CENTER, .bold = true), "%d",
                 digit);
    } else if (digit || wet) {
        pen_write(at->ui, area, digit ? digit : wet, written, ui_fade(SUDOKU_COLORS_INK, digit ? 1 : 0.55F));
    } else {
        draw_marks(at, cell, area);
    }
}

static void draw_blot(const easel *at, int cell) {
    const cell_effects *effects = &at->desk->effects[cell];
    float opacity = 1 - ease_progress(progress(at, effects->blotted_ms, SUDOKU_BLOT_MS), 0.5F, 1);
    ui_rect area = desk_cell_rect(at->layout, cell);
    if (opacity > 0) {
        ui_fill(at->ui, area, 0, ui_fade(SUDOKU_COLORS_BLOT, opacity));
    }
    if (opacity > 0 && !at->desk->base.compact) {
        pen_write(at->ui, shaken(at, area, effects->blotted_ms), effects->blot_digit, 1,
                  ui_fade(SUDOKU_COLORS_RED_INK, opacity));
    }
}

static void draw_cursor(const easel *at) {
    const sudoku_desk *desk = at->desk;
    float unit = at->layout->unit;
    if (desk->cursor != PAGE_NO_CELL && !desk->won) {
        ui_box(at->ui, desk_cell_rect(at->layout, desk->cursor),
               (ui_box_style){
                   .radius = 1, .border = SUDOKU_COLORS_CURSOR_EDGE, .border_width = fmaxf(2, 0.05F * unit)});
    }
    if (desk->guide.digit) {
        float beat =
            ui_motion_share(at->ui, ease_arch((float)(desk->now_ms % SUDOKU_BECKON_MS) / SUDOKU_BECKON_MS));
        ui_ring(at->ui, ui_center(desk_cell_rect(at->layout, desk->guide.cell)), 0.72F * unit, 0.07F * unit,
                1, ui_fade(SUDOKU_COLORS_RED_INK, 0.4F + 0.6F * beat));
        ui_animate(at->ui);
    }
}

static void draw_stamp(const easel *at) {
    float share = ease_in(progress(at, at->desk->stamped_ms, SUDOKU_STAMP_MS));
    float unit = at->layout->unit;
    ui_rect area = ui_centered(at->layout->sheet, 6 * unit, 1.8F * unit);
    ui_color ink = ui_fade(SUDOKU_COLORS_RED_INK, share);
    ui_box(at->ui, area,
           (ui_box_style){.radius = 0.2F * unit,
                          .top = ui_fade(SUDOKU_COLORS_PAPER, 0.9F * share),
                          .border = ink,
                          .border_width = 0.08F * unit});
    ui_box(at->ui, ui_inset(area, 0.14F * unit, 0.14F * unit),
           (ui_box_style){.radius = 0.1F * unit, .border = ink});
    ui_text(at->ui, area, tr("sudoku:stamp"),
            UI_STYLE(.size = 0.95F * unit, .color = ink, .align = UI_CENTER, .bold = true, .caps = true,
                     .shrink = true, .zoom = ease_mix(SUDOKU_STAMP_ZOOM, 1, share)));
}

void desk_draw_sheet(const sudoku_desk *desk, ui_context *ui, const desk_layout *layout) {
    const easel at = {desk, ui, layout};
    draw_paper(&at);
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        draw_light(&at, cell);
        draw_face(&at, cell);
        draw_blot(&at, cell);
    }
    draw_rules(&at, 1, 1, desk->base.compact ? SUDOKU_COLORS_PAPER : SUDOKU_COLORS_RULE);
    draw_rules(&at, SUDOKU_BOX_SIDE, fmaxf(desk->base.compact ? 1 : 2, 0.04F * layout->unit),
               SUDOKU_COLORS_PRINT);
    draw_cursor(&at);
    if (desk->won && desk->now_ms >= desk->stamped_ms) {
        draw_stamp(&at);
    }
}
