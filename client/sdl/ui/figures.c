// Widgets that only show something.
#include "client/sdl/core/format.h"
#include "client/sdl/ui/context.h"

enum {
    STARS_MAX = 10
};

void ui_stars(ui_context *ui, ui_rect area, int earned, int total) {
    total = SDL_clamp(total, 1, STARS_MAX);
    float side = fminf(area.h, area.w / (float)total);
    ui_rect row = ui_centered(area, side * (float)total, side);
    for (int i = 0; i < total; i++) {
        ui_image(ui, i < earned ? "icons/star-lit.svg" : "icons/star-dim.svg", ui_column(row, i, total, 0));
    }
}

void ui_medal(ui_context *ui, ui_rect area, int64_t rank) {
    static const ui_color metals[][2] = {
        {0xfff3b0ff, 0xf2a516ff}, {UI_WHITE, 0x9ca6c9ff}, {0xffd0a3ff, 0xcc7434ff}};
    float side = fminf(fminf(area.w, area.h), 28);
    bool medal = rank >= 1 && rank <= (int64_t)SDL_arraysize(metals);
    if (medal) {
        ui_box(ui, ui_centered(area, side, side),
               (ui_box_style){.radius = UI_ROUND,
                              .top = metals[rank - 1][0],
                              .bottom = metals[rank - 1][1],
                              .border = 0xffffff66,
                              .border_width = 1.6F,
                              .glow = 0x00000060,
                              .glow_size = 4});
    }
    ui_text(ui, area, format_number(rank).text,
            UI_STYLE(.size = fmaxf(11, side / 2), .color = medal ? 0x33190aff : UI_SOFT, .bold = true,
                     .align = UI_CENTER, .shrink = true));
}

void ui_stat(ui_context *ui, ui_rect area, const char *caption, const char *value) {
    ui_glass(ui, area);
    float size = ui_clamp(area.h * 0.34F, 15, 36);
    ui_rect room = ui_centered(area, area.w - 12, 18 + size * 1.3F);
    ui_caption(ui, ui_cut_top(&room, 18), caption);
    ui_text(ui, room, value, UI_STYLE(.size = size, .bold = true, .align = UI_CENTER, .shrink = true));
}
