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
    const pigment stripe =
        pigment_fade(pigment_of(DARK), rope->striped ? 0.34F * ui_coverage(across - period / 4) : 0);
    const pigment shine =
        PIGMENT_RAMP(0.5F + y / rope->height_px, 0xffffff90, 0xffffff18, 0x00000000, 0x2a053050);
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

// The names stand at the ends, and the gap in points beside the leader's.
static void draw_names(ui_context *ui, ui_rect line, tug_side left, tug_side right) {
    const int64_t ahead = left.score - right.score;
    const phrase_text gain = ahead ? TR("games:gain", WITH(points, imaxabs(ahead))) : (phrase_text){0};
    ui_text_style style = {.size = roundf(0.8F * line.h), .bold = true};
    const float gap = style.size / 2;
    const float pill_width = ui_text_width(ui, gain.text, style) + 2 * gap;
    const float room = line.w - pill_width - 3 * gap;
    const float left_room = fmaxf(room / 2, room - ui_text_width(ui, right.name, style));
    style.color = ui_mix(MATCH3_TUG_MINE, UI_WHITE, 0.25F);
    const float left_width = ui_text(ui, (ui_rect){line.x, line.y, left_room, line.h}, left.name, style);
    ui_rect rest = line;
    style.color = ui_mix(MATCH3_TUG_THEIRS, UI_WHITE, 0.25F);
    style.align = UI_RIGHT;
    ui_cut_right(&line, ui_text(ui, ui_cut_right(&rest, room - left_width + 1), right.name, style) + gap);
    ui_cut_left(&line, left_width + gap);
    if (ahead != 0) {
        const ui_rect pill = (ahead > 0 ? ui_cut_left : ui_cut_right)(&line, pill_width);
        ui_fill(ui, pill, pill.h / 2, ahead > 0 ? MATCH3_TUG_MINE : MATCH3_TUG_THEIRS);
        style.color = DARK;
        style.align = UI_CENTER;
        ui_text(ui, pill, gain.text, style);
    }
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
    ui_describe(ui, phrase_of("%s: %" PRId64, tr("battle:bar"), left.score - right.score).text, area);
    draw_names(ui, ui_inset(ui_cut_top(&area, 0.4F * area.h), 6, 0), left, right);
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
    ui_sprite(ui, &(ui_sprite_art){.name = "knot", .paint = paint_knot},
              ui_around(knot, 1.25F * area.h, 1.25F * area.h), UI_WHITE, 0);
    draw_end(ui, left_end, MATCH3_TUG_THEIRS, -target);
    draw_end(ui, right_end, MATCH3_TUG_MINE, target);
}
