// Warnings, heat and the plates of an ending.
#include "client/sdl/games/match3/easel.h"

#include "client/sdl/ui/easing.h"

enum {
    PLATE_ENTRANCE_MS = 260
};

void easel_warning_fill(const gem_easel *easel, int cell, float share) {
    const ui_rect whole = easel_cell_rect(easel, cell);
    ui_rect filled = whole;
    ui_cut_top(&filled, (1 - share) * whole.h);
    easel_light(easel, ART_GLOW, TINT_FROST,
                (easel_spot){(float)gems_column(cell), (float)gems_row(cell), 2.6F, 2.6F, 0},
                ease_mix(0.6F, 1, share));
    ui_push_clip(easel->ui, filled);
    ui_fill(easel->ui, whole, 0.14F * whole.w, MATCH3_WARNING_FILL);
    ui_pop_clip(easel->ui);
}

void easel_warning_sights(const gem_easel *easel, int cell, double now_ms) {
    const float beat = ease_arch((float)fmod(now_ms, MATCH3_WARNING_PULSE_MS) / MATCH3_WARNING_PULSE_MS);
    const float side = ui_motion_share(easel->ui, 1 + MATCH3_WARNING_SWELL * beat);
    const float x = (float)gems_column(cell);
    const float y = (float)gems_row(cell);
    const float flake = MATCH3_WARNING_FLAKE_SIZE;
    const float corner = (1 - flake) / 2;
    easel_picture(easel, "gems/warning.svg", (easel_spot){x, y, side, side, 0}, 1);
    easel_picture(easel, "gems/flake.svg", (easel_spot){x + corner, y + corner, flake, flake, 0}, 1);
}

// Only the rim is drawn: the frame covers the rest, which is slow to blend without a GPU.
void easel_heat(const gem_easel *easel, float share) {
    if (share <= 0) {
        return;
    }
    const ui_rect frame = easel_frame_rect(easel);
    const float reach = frame.w / 16;
    const float corner = MATCH3_FRAME_CORNER * MATCH3_FRAME_SHARE * frame.w;
    ui_rect rest = ui_inset(frame, -reach, -reach);
    ui_rect rim[4];
    rim[0] = ui_cut_top(&rest, reach + corner);
    rim[1] = ui_cut_bottom(&rest, reach + corner);
    rim[2] = ui_cut_left(&rest, reach + corner);
    rim[3] = ui_cut_right(&rest, reach + corner);
    ui_set_opacity(easel->ui, 2 * MATCH3_HEAT_GLOW * share);
    for (int side = 0; side < 4; side++) {
        ui_push_clip(easel->ui, rim[side]);
        ui_box(easel->ui, frame,
               (ui_box_style){corner, MATCH3_HEAT_TINT, .glow = MATCH3_HEAT_TINT, .glow_size = reach});
        ui_pop_clip(easel->ui);
    }
    ui_set_opacity(easel->ui, 1);
}

void easel_alarm(const gem_easel *easel) {
    ui_rect well = easel_well_rect(easel);
    const float width = fmaxf(1.5F, well.w / 160);
    ui_fill(easel->ui, ui_cut_top(&well, width), 0, UI_WHITE);
    ui_fill(easel->ui, ui_cut_bottom(&well, width), 0, UI_WHITE);
    ui_fill(easel->ui, ui_cut_left(&well, width), 0, UI_WHITE);
    ui_fill(easel->ui, ui_cut_right(&well, width), 0, UI_WHITE);
}

void easel_footnote(const gem_easel *easel, const char *text) {
    const ui_text_style style = {.size = 12, .color = UI_SOFT, .align = UI_CENTER, .bold = true};
    ui_rect frame = easel_frame_rect(easel);
    const ui_rect tab =
        ui_centered(ui_cut_bottom(&frame, 22), ui_text_width(easel->ui, text, style) + 24, 22);
    ui_box(easel->ui, tab, (ui_box_style){tab.h / 2, MATCH3_CAPTION_OUTLINE, .border = UI_LINE});
    ui_text(easel->ui, tab, text, style);
}

void easel_plate(const gem_easel *easel, const char *text, bool golden, float age_ms) {
    ui_context *ui = easel->ui;
    const ui_rect well = easel_well_rect(easel);
    const float entered = ui_motion_share(ui, ease_progress(age_ms, 0, PLATE_ENTRANCE_MS));
    const ui_color edge = golden ? MATCH3_GOLD : MATCH3_FROST_TINT;
    const float rule = fmaxf(1, well.h / 150);
    ui_rect band = ui_centered(well, well.w, 2.1F * MATCH3_BANNER_BOARDS * well.h * ease_out(entered));
    ui_fill(ui, band, 0, ui_fade(MATCH3_CAPTION_OUTLINE, 0.88F));
    ui_fill(ui, ui_cut_top(&band, rule), 0, edge);
    ui_fill(ui, ui_cut_bottom(&band, rule), 0, edge);
    ui_text(ui, ui_inset(well, well.w / 20, 0), text,
            UI_STYLE(.size = roundf(MATCH3_BANNER_BOARDS * well.h), .color = ui_mix(edge, UI_WHITE, 0.4F),
                     .align = UI_CENTER, .bold = true, .gold = golden, .shrink = true,
                     .zoom = fmaxf(0.01F, ease_overshoot(entered))));
}
