#include "client/sdl/games/match3/art.h"

#include "client/sdl/games/match3/effects.h"
#include "client/sdl/ui/easing.h"
#include "client/sdl/ui/pigment.h"

// Of the hollow in the wrapped setting.
static const float HOLLOW_RADIUS = 46.0F / 128;

enum {
    LIGHT_PX = 128,
    PARTICLE_PX = 40,
    EDGE_SAMPLES = 3,
    WELL_BLUE = 0x48,
};

typedef struct gem_parts {
    gem_look gem;
    float side_px;
    uint32_t tint; // With no alpha.
    SDL_Surface *body, *stripes, *setting;
} gem_parts;

static pigment shade_wrapped(const gem_parts *parts, float x, float y) {
    // A triangle sits low in its box.
    const float lift_px = parts->gem.hue == HUE_GREEN ? roundf(0.05F * parts->side_px) : 0;
    const float in_hollow = ui_coverage(hypotf(x, y) - HOLLOW_RADIUS * parts->side_px);
    const pigment hollow = pigment_fade(pigment_of(parts->tint | 0xffU), in_hollow);
    return pigment_over(pigment_sample(parts->body, x, y + lift_px),
                        pigment_over(pigment_sample(parts->setting, x, y), hollow));
}

static pigment shade_striped(const gem_parts *parts, float x, float y) {
    const bool turned = parts->gem.power == POWER_COLUMN;
    const float along = turned ? y : x;
    const float across = turned ? -x : y;
    const uint32_t solid = parts->tint | 0xffU;
    const pigment halo = PIGMENT_RAMP(2 * hypotf(x, y) / parts->side_px, solid, solid, solid,
                                      parts->tint | 0x90U, parts->tint);
    const pigment body = pigment_sample(parts->body, x, y);
    const pigment stripe = pigment_sample(parts->stripes, along, across);
    const pigment banded = pigment_over(stripe, pigment_fade(body, body.a > 0 ? 1 / body.a : 0));
    return pigment_over(pigment_sample(parts->setting, along, across),
                        pigment_over(pigment_fade(banded, body.a), halo));
}

static pigment shade_gem(const void *subject, float x, float y) {
    const gem_parts *parts = subject;
    if (parts->gem.power == POWER_NONE) {
        return pigment_sample(parts->body, x, y);
    }
    return parts->gem.power == POWER_WRAPPED ? shade_wrapped(parts, x, y) : shade_striped(parts, x, y);
}

static pigment shade_flash(const void *subject, float x, float y) {
    const gem_parts *parts = subject;
    const pigment gem = shade_gem(subject, x, y);
    const pigment bright = pigment_fade(gem, gem.a > 0 ? 2 / gem.a : 0);
    const pigment lit = {fminf(1, bright.r), fminf(1, bright.g), fminf(1, bright.b), 1};
    const float out = 2 * hypotf(x, y) / parts->side_px;
    return pigment_fade(pigment_over(PIGMENT_RAMP(out, 0xffffffff, 0xffffffd0, 0xffffff60, 0xffffff20), lit),
                        gem.a);
}

// Leaves the same margin on both sides.
static int share_px(int cell_px, float share) {
    return cell_px - 2 * (int)roundf((float)cell_px * (1 - share) / 2);
}

SDL_Surface *art_gem(gem_look gem, bool flashing, int cell_px) {
    static const char *const FILES[HUE_COUNT] = {
        "gems/red.svg",  "gems/orange.svg", "gems/yellow.svg", "gems/green.svg",
        "gems/blue.svg", "gems/purple.svg", "gems/cube.svg",
    };
    gem_parts parts = {gem, (float)cell_px, effects_tint_rgb(gem.hue) << 8, NULL, NULL, NULL};
    float share = gem.hue == HUE_CUBE ? 1 : MATCH3_GEM_SHARE_PLAIN;
    if (gem.power == POWER_WRAPPED) {
        share = MATCH3_GEM_SHARE_WRAPPED;
        parts.setting = pigment_load("gems/wrapped.svg", cell_px);
    } else if (gem.power != POWER_NONE) {
        parts.stripes = pigment_load("gems/stripes.svg", share_px(cell_px, share));
        parts.setting = pigment_load("gems/arrows.svg", cell_px);
    }
    parts.body = pigment_load(FILES[gem.hue], share_px(cell_px, share));
    SDL_Surface *painted = pigment_paint(cell_px, cell_px, 1, flashing ? shade_flash : shade_gem, &parts);
    SDL_FreeSurface(parts.body);
    SDL_FreeSurface(parts.stripes);
    SDL_FreeSurface(parts.setting);
    return painted;
}

typedef struct light_parts {
    art_shape shape;
    float side_px;
    uint32_t tint;
} light_parts;

static bool is_right_of(float x, float y, float from_x, float from_y, float to_x, float to_y) {
    return (to_x - from_x) * (y - from_y) > (to_y - from_y) * (x - from_x);
}

static pigment shade_shard(uint32_t tint, float x, float y) {
    if (!is_right_of(x, y, 0, -1, 0.72F, -0.08F) || !is_right_of(x, y, 0.72F, -0.08F, 0.12F, 1) ||
        !is_right_of(x, y, 0.12F, 1, -0.64F, 0.2F) || !is_right_of(x, y, -0.64F, 0.2F, 0, -1)) {
        return (pigment){0};
    }
    const bool left = x < 0.06F * (y + 1);
    const bool upper = y < 0.08F - 0.2F * x;
    const uint32_t facet = upper ? 0xffffffa0 : 0x14052e55;
    return pigment_over(pigment_of(left == upper ? facet : 0), pigment_of(tint | 0xffU));
}

static pigment shade_spark(uint32_t tint, float x, float y) {
    if (powf(fabsf(x), 0.56F) + powf(fabsf(y), 0.56F) < 1) {
        return pigment_of(0xffffffff);
    }
    return PIGMENT_RAMP(hypotf(x, y), tint | 0xffU, tint | 0x40U, tint, tint);
}

static pigment shade_arrow(float x, float y) {
    const float half_height = fabsf(x) < 0.36F ? 0.216F : 0.6F * (1 - fabsf(x)) / 0.64F;
    return pigment_of(fabsf(y) < half_height ? 0xffffffff : 0);
}

static pigment shade_light(const void *subject, float x_px, float y_px) {
    const light_parts *light = subject;
    const uint32_t tint = light->tint;
    const bool turned = light->shape == ART_BEAM_DOWN || light->shape == ART_ARROW_DOWN;
    const float x = 2 * (turned ? y_px : x_px) / light->side_px;
    const float y = 2 * (turned ? x_px : y_px) / light->side_px;
    switch (light->shape) {
    case ART_GLOW:
        return PIGMENT_RAMP(hypotf(x, y), 0xffffffff, tint | 0xd0U, tint | 0x60U, tint | 0x1cU, tint);
    case ART_BEAM:
    case ART_BEAM_DOWN:
        return PIGMENT_RAMP((fabsf(y) * 9 - 1) / 8, 0xffffffff, tint | 0xffU, tint | 0x90U, tint | 0x30U,
                            tint);
    case ART_NEON:
        return PIGMENT_RAMP(fabsf(y), 0xffffffff, 0xffffffe0, tint | 0xb0U, tint | 0xa8U, tint | 0x48U,
                            tint | 0x28U, tint | 0x20U, tint);
    case ART_SPARK:
        return shade_spark(tint, x, y);
    case ART_SHARD:
        return shade_shard(tint, x, y);
    default:
        return shade_arrow(x, y);
    }
}

// Light adds to the well's own blue, so it leaves that much out, or red would turn pink.
static uint32_t less_the_well(uint32_t rgb) {
    const uint32_t blue = rgb & 0xffU;
    return rgb - (blue < WELL_BLUE ? blue : WELL_BLUE);
}

SDL_Surface *art_light(art_shape shape, uint32_t rgb) {
    const int side_px =
        shape == ART_NEON || shape == ART_SPARK || shape == ART_SHARD ? PARTICLE_PX : LIGHT_PX;
    const light_parts light = {shape, (float)side_px, (shape < ART_SHARD ? less_the_well(rgb) : rgb) << 8};
    return pigment_paint(side_px, side_px, shape >= ART_SPARK ? EDGE_SAMPLES : 1, shade_light, &light);
}
