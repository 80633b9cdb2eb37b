// The light, debris, captions and shake that go with each scene, as data. In cells, with a1's centre at 0, 0.
#pragma once

#include "client/sdl/games/match3/scene.h"

enum {
    EFFECT_TEXT_SIZE = 64,
    SHOW_CUES_MAX = 2,
    SHOW_PARTS_MAX = 6,
};

// A tint is the light of a gem_hue, or one of these.
enum {
    TINT_GOLD = HUE_COUNT,
    TINT_MARK,
    TINT_FROST,
    TINT_HEAT,
    TINT_COUNT,
    TINT_RAINBOW = TINT_COUNT, // Only for rays.
};

// In the order in which they are drawn.
typedef enum effect_kind {
    EFFECT_GLOW,
    EFFECT_SHOCKWAVE,
    EFFECT_BEAM,
    EFFECT_RAYS,
    EFFECT_LIGHTNING,
    EFFECT_SPARK,
    EFFECT_SHARD,
    EFFECT_FLAKE,
    EFFECT_CAPTION,
    EFFECT_KIND_COUNT,
} effect_kind;

// As client/assets/README.md describes it.
typedef struct gem_show {
    const char *cues[SHOW_CUES_MAX];
    float shake;
    struct show_part {
        effect_kind kind;
        float size, boards, ms, x, y, dim;
        int count, delay_ms, gap_ms;
        bool gold, rainbow, down;
    } parts[SHOW_PARTS_MAX];
} gem_show;

extern const gem_show effects_firings[POWER_COUNT];

typedef struct gem_effect {
    effect_kind kind;
    int tint;
    double start_ms, cut_ms;
    float length_ms, strength;
    float x, y;
    float size;                 // A width, a radius or a caption's height.
    float heading, reach, spin; // Of what flies.
    bool stays;                 // A caption that gives way to no other.
    char text[EFFECT_TEXT_SIZE];
} gem_effect;

// Zeroed, it is ready for use.
typedef struct gem_effects {
    int chain_max; // How far a chain multiplies its points.
    uint32_t random;
    float shake_cells;
    double shake_start_ms;
    int count;
    gem_effect list[MATCH3_EFFECTS_MAX];
} gem_effects;

// As 0xRRGGBB.
uint32_t effects_tint_rgb(int tint);

void effects_add_scene(gem_effects *effects, const gem_scene *scene, double start_ms);
// Frost has landed on those cells.
void effects_add_frost(gem_effects *effects, gems_set cells, double start_ms);
// The gem in that cell is frozen, and won't be swapped.
void effects_add_refusal(gem_effects *effects, int cell, int size, double start_ms);
void effects_add_knockout(gem_effects *effects, bool won, int size, double start_ms);
void effects_clear(gem_effects *effects);
// Drops those that are over. Returns whether another frame would differ.
bool effects_expire(gem_effects *effects, double now_ms);
void effects_shake(const gem_effects *effects, double now_ms, float *x_cells, float *y_cells);
