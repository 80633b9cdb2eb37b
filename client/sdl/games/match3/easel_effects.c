// Each effect is a function of its own progress.
#include "client/sdl/games/match3/easel.h"

#include "client/sdl/ui/easing.h"

enum {
    STRAND_POINTS_MAX = 65,
};

// Each new size of font is slow to open, so captions come in a few.
static const float CAPTION_SIZE_STEP = MATCH3_CAPTION_SIZE_STEP;
// How much wider than its core a neon line's halo is.
static const float HALO_WIDTHS = 5;

// A neon line, as pairs of vertices across it.
typedef struct neon_strand {
    float half_width, alpha;
    int points;
    SDL_Vertex vertices[2 * STRAND_POINTS_MAX];
} neon_strand;

static void extend(const gem_easel *easel, neon_strand *strand, float x, float y, float across_angle) {
    for (int side = 0; side < 2; side++) {
        const float reach = side ? strand->half_width : -strand->half_width;
        // The two ends of a piece read different columns, or the software renderer finds no area to copy.
        strand->vertices[2 * strand->points + side] =
            (SDL_Vertex){easel_pixel(easel, x + reach * cosf(across_angle), y + reach * sinf(across_angle)),
                         {255, 255, 255, (Uint8)(255 * strand->alpha)},
                         {strand->points % 2 ? 0.6F : 0.4F, (float)side}};
    }
    strand->points++;
}

static void stroke(const gem_easel *easel, const neon_strand *strand, int tint) {
    SDL_Renderer *renderer = ui_renderer(easel->ui);
    int corners[6 * STRAND_POINTS_MAX];
    const int count = 6 * (strand->points - 1);
    for (int i = 0; i < count; i++) {
        corners[i] = i / 3 + i % 3;
    }
    SDL_RenderGeometry(renderer, sprites_light(easel->ui, ART_NEON, tint), strand->vertices,
                       2 * strand->points, corners, count);
}

static easel_spot spot_along(const gem_effect *effect, float distance, float side) {
    return (easel_spot){effect->x + cosf(effect->heading) * distance,
                        effect->y + sinf(effect->heading) * distance, side, side, 0};
}

static void draw_glow(const gem_easel *easel, const gem_effect *effect, float t, float alpha) {
    const easel_spot spot = spot_along(effect, 0, effect->size * ease_mix(0.55F, 1, ease_out(t)));
    easel_light(easel, ART_GLOW, effect->tint, spot, alpha * powf(1 - t, 1.5F));
}

static void draw_shockwave(const gem_easel *easel, const gem_effect *effect, float t, float alpha) {
    const float radius = effect->size * ease_mix(0.15F, 1, ease_out(t));
    const float width = fminf(0.11F, effect->size * 0.06F) * (1 - t);
    const int pieces = (STRAND_POINTS_MAX - 1) / (radius < 2 ? 2 : 1);
    neon_strand ring = {.half_width = width * HALO_WIDTHS / 2, .alpha = alpha * (1 - t * t)};
    for (int i = 0; i <= pieces; i++) {
        const float angle = FULL_TURN * (float)i / (float)pieces;
        extend(easel, &ring, effect->x + radius * cosf(angle), effect->y + radius * sinf(angle), angle);
    }
    stroke(easel, &ring, effect->tint);
}

// Two comets that race apart along a row or column, and the beam between them.
static void draw_beam(const gem_easel *easel, const gem_effect *effect, float t, float alpha) {
    const float head = effect->size * ease_progress(t, 0, 0.42F);
    const float opacity = alpha * (1 - ease_progress(t, 0.35F, 1));
    const bool down = effect->heading > 0;
    const float length = 2 * head;
    const float width = 1.15F * (1 - 0.85F * t);
    const easel_spot body = {effect->x, effect->y, down ? width : length, down ? length : width, 0};
    easel_light(easel, down ? ART_BEAM_DOWN : ART_BEAM, effect->tint, body, opacity);
    for (int way = -1; way <= 1; way += 2) {
        easel_spot comet = spot_along(effect, (float)way * head, 1.6F);
        *(down ? &comet.height : &comet.width) = 3;
        easel_light(easel, ART_GLOW, effect->tint, comet, opacity);
    }
}

static void draw_rays(const gem_easel *easel, const gem_effect *effect, float t, float alpha) {
    for (int i = 0; i < MATCH3_RAY_COUNT; i++) {
        const int plain_tint = i % 2 ? TINT_GOLD : effect->tint;
        const easel_spot ray = {effect->x, effect->y, 2 * effect->size * ease_out(t) * (i % 2 ? 1 : 1.4F),
                                effect->size * 0.16F, t * 0.6F + FULL_TURN / 2 * (float)i / MATCH3_RAY_COUNT};
        easel_light(easel, ART_GLOW, effect->tint == TINT_RAINBOW ? i : plain_tint, ray,
                    alpha * 0.85F * (1 - t));
    }
}

static void draw_lightning(const gem_easel *easel, const gem_effect *effect, float t, float alpha) {
    const float reached = effect->size * ease_progress(t, 0, 0.14F);
    const float across = effect->heading + FULL_TURN / 4;
    const int kinks = (int)ease_clamp(effect->size * 2.5F + 1, 1, STRAND_POINTS_MAX - 1);
    neon_strand bolt = {.half_width = MATCH3_LIGHTNING_WIDTH * HALO_WIDTHS / 2, .alpha = alpha * (1 - t * t)};
    for (int i = 0; i <= kinks; i++) {
        const float along = (float)i / (float)kinks;
        const float sway = 0.2F * sqrtf(ease_arch(along)) * sinf(effect->spin * (float)(i * i + 7) + t * 14);
        const easel_spot at = spot_along(effect, reached * along, 0);
        extend(easel, &bolt, at.x + sway * cosf(across), at.y + sway * sinf(across), across);
    }
    stroke(easel, &bolt, effect->tint);
    easel_light(easel, ART_GLOW, effect->tint, spot_along(effect, reached, 1.5F), bolt.alpha);
}

static void draw_spark(const gem_easel *easel, const gem_effect *effect, float t, float alpha) {
    easel_spot spot = spot_along(effect, effect->reach * ease_out(t), effect->size * ease_arch(sqrtf(t)));
    spot.y -= 0.3F * t;
    easel_light(easel, ART_SPARK, effect->tint, spot, alpha);
}

// A splinter of gem, thrown up to fall and tumble.
static void draw_shard(const gem_easel *easel, const gem_effect *effect, float t, float alpha) {
    easel_spot spot = spot_along(effect, 0.12F + effect->reach * t * (2 - t), effect->size * (1 - 0.5F * t));
    spot.y += MATCH3_SHARD_GRAVITY * t * (t - 0.45F);
    spot.angle = effect->heading + effect->spin * t;
    easel_light(easel, ART_SHARD, effect->tint, spot, alpha * (1 - ease_progress(t, 0.55F, 1)));
}

// It hangs for a moment where it was made, then darts away.
static void draw_flake(const gem_easel *easel, const gem_effect *effect, float t, float alpha) {
    const float side = effect->size * ease_overshoot(ease_progress(t, 0, 0.25F));
    easel_spot spot = spot_along(effect, effect->reach * ease_in(t), 2.4F * side);
    easel_light(easel, ART_GLOW, effect->tint, spot, 0.8F * alpha);
    spot.width = spot.height = side;
    spot.angle = 0.4F * effect->spin * t;
    easel_picture(easel, "gems/flake.svg", spot, alpha);
}

static void draw_caption(const gem_easel *easel, const gem_effect *effect, float t, float alpha) {
    const float opacity = alpha * (1 - ease_progress(t, 0.7F, 1));
    const ui_rect cells = easel_cells_rect(easel);
    const float y = effect->y - MATCH3_CAPTION_RISE * ui_motion_share(easel->ui, t * (2 - t));
    ui_rect area = easel_rect(easel, (easel_spot){effect->x, y, 0, effect->size * 2, 0});
    const float size = powf(CAPTION_SIZE_STEP, roundf(logf(area.h / 2) / logf(CAPTION_SIZE_STEP)));
    const ui_color tint = ui_mix(effects_tint_rgb(effect->tint) << 8 | 0xffU, UI_WHITE, 0.45F);
    const ui_text_style style = {.size = roundf(size),
                                 .color = ui_fade(tint, opacity),
                                 .align = UI_CENTER,
                                 .bold = true,
                                 .gold = effect->tint == TINT_GOLD,
                                 .shrink = true,
                                 .outline = MATCH3_CAPTION_OUTLINE,
                                 .zoom = fmaxf(0.01F, ease_overshoot(ease_progress(t, 0, 0.2F)))};
    area.w = fminf(cells.w, ui_text_width(easel->ui, effect->text, style) + style.size * 0.6F);
    area.x = ease_clamp(area.x - area.w / 2, cells.x, cells.x + cells.w - area.w);
    if (opacity > 0.01F) {
        ui_text(easel->ui, area, effect->text, style);
    }
}

void easel_effects(const gem_easel *easel, const gem_effects *effects, double now_ms) {
    static void (*const DRAW[EFFECT_KIND_COUNT])(const gem_easel *, const gem_effect *, float, float) = {
        draw_glow,  draw_shockwave, draw_beam,  draw_rays,    draw_lightning,
        draw_spark, draw_shard,     draw_flake, draw_caption,
    };
    const effect_kind first = ui_preferences(easel->ui)->reduced_motion ? EFFECT_CAPTION : 0;
    for (effect_kind kind = first; kind < EFFECT_KIND_COUNT; kind++) {
        for (const gem_effect *effect = effects->list; effect < effects->list + effects->count; effect++) {
            if (effect->kind == kind && now_ms >= effect->start_ms) {
                const float t = ease_progress((float)(now_ms - effect->start_ms), 0, effect->length_ms);
                const float uncut =
                    ease_progress((float)(effect->cut_ms - now_ms), 0, MATCH3_CAPTION_GIVE_WAY_MS);
                DRAW[kind](easel, effect, t, effect->strength * uncut);
            }
        }
    }
}
