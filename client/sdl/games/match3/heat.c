#include "client/sdl/games/match3/heat.h"

#include "client/sdl/core/format.h"
#include "client/sdl/core/text.h"
#include "client/sdl/net/message.h"
#include "generated/match3_effects.h"

static const float TILE_RADIUS = 18;

phrase_text heat_factor(int heat) {
    const int places = heat % 100 == 0 ? 0 : heat % 10 == 0 ? 1 : 2;
    return TR("battle:times", WITH(factor, format_decimal(heat / 100.0, places).text));
}

float heat_share(ui_context *ui, ease_glide *glide, int heat, int most) {
    const float target = most > HEAT_NONE ? ease_progress((float)heat, HEAT_NONE, (float)most) : 0;
    const float share = ease_glide_to(glide, target, (double)ui_now_ms(ui), MATCH3_HEAT_EASE_MS);
    if (share != target) {
        ui_animate(ui);
    }
    return ease_mix(share, target, ui_motion_share(ui, 0));
}

static void draw_fill(ui_context *ui, ui_rect area, float share, bool sideways) {
    ui_rect rest = area;
    ui_glass(ui, area);
    ui_push_clip(ui, sideways ? ui_cut_left(&rest, share * area.w) : ui_cut_bottom(&rest, share * area.h));
    ui_box(
        ui, area,
        (ui_box_style){TILE_RADIUS, MATCH3_HEAT_TINT, .bottom = ui_mix(MATCH3_HEAT_TINT, 0x9c1030ffU, 0.7F)});
    ui_pop_clip(ui);
    ui_set_opacity(ui, share);
    ui_box(ui, area, (ui_box_style){TILE_RADIUS, .border = UI_GOLD, .border_width = 2});
    ui_set_opacity(ui, 1);
}

void heat_draw(ui_context *ui, ease_glide *glide, ui_rect area, const cJSON *state, const cJSON *rules) {
    const int heat = message_int(state, FIELD(heat));
    const float share = heat_share(ui, glide, heat, message_int(rules, FIELD(heatMax)));
    const phrase_text factor = heat_factor(heat);
    const bool strip = area.w > 2.5F * area.h;
    const float size = strip ? 0.6F * area.h : 0.29F * fminf(area.w, area.h);
    ui_text_style caption = {
        .size = fmaxf(8, (strip ? 0.6F : 0.36F) * size), .bold = true, .caps = true, .shrink = true};
    caption.color = heat > HEAT_NONE ? UI_WHITE : UI_SOFT;
    draw_fill(ui, area, share, strip);
    ui_rect lines = strip ? ui_centered(area, 7 * size, area.h) : ui_centered(area, area.w - 6, 1.9F * size);
    ui_rect head = strip ? ui_cut_left(&lines, lines.w / 2) : ui_cut_top(&lines, 0.7F * size);
    const float icon = 1.5F * caption.size;
    head = ui_centered(head, ui_text_width(ui, tr("battle:heat"), caption) + icon + 4, head.h);
    ui_icon(ui, "flame", ui_centered(ui_cut_left(&head, icon + 2), icon, icon),
            heat > HEAT_NONE ? UI_GOLD : MATCH3_HEAT_TINT);
    ui_text(ui, head, tr("battle:heat"), caption);
    const float rising = glide->to > glide->from ? (glide->to - share) / (glide->to - glide->from) : 0;
    ui_text(ui, lines, factor.text,
            UI_STYLE(.size = size, .align = UI_CENTER, .bold = true, .shrink = true,
                     .outline = heat > HEAT_NONE ? MATCH3_CAPTION_OUTLINE : 0, .zoom = 1 + 0.45F * rising));
    ui_describe(ui, phrase_of("%s: %s", tr("battle:heat"), factor.text).text, area);
}

void heat_draw_badge(ui_context *ui, ui_rect board, int heat) {
    if (heat <= HEAT_NONE) {
        return;
    }
    const phrase_text factor = heat_factor(heat);
    const float height = ui_clamp(board.w / 14, 15, 24);
    const ui_text_style style = {.size = roundf(0.68F * height), .bold = true};
    ui_rect tab = ui_centered(ui_cut_bottom(&board, height),
                              ui_text_width(ui, factor.text, style) + 1.7F * height, height);
    ui_box(ui, tab, (ui_box_style){height / 2, MATCH3_CAPTION_OUTLINE, .border = MATCH3_HEAT_TINT});
    ui_icon(ui, "flame", ui_centered(ui_cut_left(&tab, 1.2F * height), style.size, style.size),
            MATCH3_HEAT_TINT);
    ui_text(ui, tab, factor.text, style);
}
