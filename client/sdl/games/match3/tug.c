#include "client/sdl/games/match3/tug.h"

#include <inttypes.h>

#include "client/sdl/core/text.h"
#include "client/sdl/ui/pigment.h"
#include "generated/match3_effects.h"

static const ui_color DARK = MATCH3_CAPTION_OUTLINE;

float tug_share(int64_t left_score, int64_t right_score, int64_t lead) {
    return lead > 0 ? ease_clamp((float)((double)(left_score - right_score) / (double)lead), -1, 1) : 0;
}

const char *tug_follow(tug_bar *bar, float share) {
    const tug_bar before = *bar;
    if (fabsf(share) > MATCH3_TUG_LEAD_SHARE) {
        bar->leader = share > 0 ? 1 : -1;
    }
    bar->in_danger = share <= -MATCH3_TUG_DANGER;
    // A knockout has a sound of its own.
    if (fabsf(share) >= 1) {
        return NULL;
    }
    if (bar->in_danger && !before.in_danger) {
        return "match3.danger";
    }
    if (bar->leader == before.leader || before.leader == 0) {
        return NULL;
    }
    return bar->leader > 0 ? "match3.leadTaken" : "match3.leadLost";
}

typedef struct rope_look {
    float height_px;
    ui_color color;
    bool striped;
} rope_look;

static pigment shade_rope(const void *subject, float x, float y) {
    const rope_look *rope = subject;
    const float period = 0.9F * rope->height_px;
    const float across = fabsf(remainderf(x + y, period));
    const pigment stripe = pigment_fade(pigment_of(DARK), rope->striped ? 0.34F * ui_coverage(across - period / 4) : 0);
    const pigment shine = PIGMENT_RAMP(0.5F + y / rope->height_px, 0xffffff90, 0xffffff18, 0x00000000, 0x2a053050);
    return pigment_over(shine, pigment_over(stripe, pigment_of(rope->color)));
}

// The right's is striped, so that the two differ by more than colour.
static SDL_Surface *paint_rope(const void *subject, int width_px, int height_px) {
    const bool right = *(const bool *)subject;
    const rope_look rope = {(float)height_px, right ? MATCH3_TUG_THEIRS : MATCH3_TUG_MINE, right};
    return pigment_paint(width_px, height_px, 1, shade_rope, &rope);
}

static pigment shade_knot(const void *subject, float x, float y) {
    const float radius = *(const float *)subject;
    const float out = (fabsf(x) + fabsf(y)) / radius;
    const ui_color face = (x < 0) == (y < 0) ? (x < 0 ? UI_WHITE : 0xc9bdf2ffU) : 0xece6ffffU;
    return pigment_of(out > 1 ? 0 : out > 0.8F ? DARK : face);
}

static SDL_Surface *paint_knot(const void *subject, int width_px, int height_px) {
    (void)subject;
    const float radius = (float)width_px / 2;
    return pigment_paint(width_px, height_px, 3, shade_knot, &radius);
}

static void draw_rope(ui_context *ui, ui_rect rope, ui_rect seen, bool right) {
    ui_push_clip(ui, seen);
    ui_sprite(ui, &(ui_sprite_art){"rope", paint_rope, &right, sizeof right, 0}, rope, UI_WHITE, 0);
    ui_pop_clip(ui);
}

// `pull` is how near the side of that colour has come to this end.
static void draw_end(ui_context *ui, ui_rect cap, ui_color color, float pull) {
    const bool near = pull >= MATCH3_TUG_DANGER;
    if (near) {
        const float phase = (float)(ui_now_ms(ui) % MATCH3_WARNING_PULSE_MS) / MATCH3_WARNING_PULSE_MS;
        const bool still = pull >= 1 || ui_preferences(ui)->reduced_motion;
        ui_set_opacity(ui, still ? 1 : ease_mix(0.45F, 1, ease_arch(phase)));
        ui_box(ui, cap, (ui_box_style){cap.h / 2, color, .glow = color, .glow_size = 0.7F * cap.h});
        ui_set_opacity(ui, 1);
        if (!still) {
            ui_animate(ui);
        }
    }
    ui_text(ui, cap, tr("battle:knockoutMark"),
            UI_STYLE(.size = roundf(0.52F * cap.h), .color = near ? UI_WHITE : UI_SOFT, .align = UI_CENTER,
                     .bold = true, .shrink = true, .outline = near ? DARK : 0));
}

static void draw_side(ui_context *ui, ui_rect line, const char *name, int64_t ahead, bool right) {
    ui_rect (*const cut)(ui_rect *, float) = right ? ui_cut_right : ui_cut_left;
    const phrase_text gain = ahead > 0 ? TR("games:gain", WITH(points, ahead)) : (phrase_text){0};
    ui_text_style style = {.size = roundf(0.8F * line.h), .align = right ? UI_RIGHT : UI_LEFT, .bold = true};
    ui_rect rest = line;
    const ui_rect room = cut(&rest, line.w - ui_text_width(ui, gain.text, style) - style.size / 2 - 1);
    style.color = ui_mix(right ? MATCH3_TUG_THEIRS : MATCH3_TUG_MINE, UI_WHITE, 0.25F);
    cut(&line, ui_text(ui, room, name, style) + style.size / 2);
    style.color = UI_WHITE;
    ui_text(ui, line, gain.text, style);
}

static float follow(ui_context *ui, tug_bar *bar, float target) {
    const char *cue = tug_follow(bar, target);
    if (cue && bar->glide.begun) {
        sound_play(bar->sound, cue, 0);
    }
    const float share = ease_glide_to(&bar->glide, target, (double)ui_now_ms(ui), MATCH3_TUG_EASE_MS);
    if (share != target) {
        ui_animate(ui);
    }
    return ease_mix(share, target, ui_motion_share(ui, 0));
}

void tug_draw(ui_context *ui, tug_bar *bar, ui_rect area, tug_side left, tug_side right, int64_t lead) {
    const float target = tug_share(left.score, right.score, lead);
    const float share = follow(ui, bar, target);
    const int64_t ahead = left.score - right.score;
    ui_describe(ui, phrase_of("%s: %" PRId64, tr("battle:bar"), ahead).text, area);
    const ui_rect names = ui_inset(ui_cut_top(&area, 0.4F * area.h), 6, 0);
    draw_side(ui, ui_column(names, 0, 2, 12), left.name, ahead, false);
    draw_side(ui, ui_column(names, 1, 2, 12), right.name, -ahead, true);
    ui_cut_top(&area, 2);
    ui_box(ui, area, (ui_box_style){area.h / 2, DARK, .border = ui_fade(UI_SOFT, 0.55F)});
    const ui_rect left_end = ui_cut_left(&area, 1.6F * area.h);
    const ui_rect right_end = ui_cut_right(&area, 1.6F * area.h);
    const ui_rect rope = ui_inset(area, 0, 0.14F * area.h);
    const ui_point knot = {ui_center(rope).x + share * rope.w / 2, ui_center(rope).y};
    ui_rect rest = rope;
    draw_rope(ui, rope, ui_cut_left(&rest, knot.x - rope.x), false);
    draw_rope(ui, rope, rest, true);
    ui_fill(ui, ui_centered(area, 2, rope.h), 0, ui_fade(DARK, 0.7F));
    draw_end(ui, left_end, MATCH3_TUG_THEIRS, -target);
    draw_end(ui, right_end, MATCH3_TUG_MINE, target);
    ui_sprite(ui, &(ui_sprite_art){.name = "knot", .paint = paint_knot},
              ui_around(knot, 1.25F * area.h, 1.25F * area.h), UI_WHITE, 0);
}
