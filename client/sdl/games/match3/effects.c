#include "client/sdl/games/match3/effects.h"

#include <string.h>

#include "client/sdl/core/text.h"
#include "client/sdl/ui/easing.h"
#include "common/engine/base.h"

enum {
    SHAKE_MS = 450,
    // A step's splinters are shared among its gems, so clearing the board costs little more than a match.
    SHARDS_A_STEP_MAX = 130,
    SHARDS_A_GEM_MAX = 8,
    // With more firings than this in a step, explosions are only rings, to keep the frame rate up.
    FULL_FIRINGS_MAX = 4,
    CAPTION_GAP_MS = 70, // A caption is painted as it appears, so no two appear in one frame.
    NEW_BOARD_SPARKS = 36,
};

static const float SHAKE_CELLS[POWER_COUNT] = {
    [POWER_WRAPPED] = 0.035F,   [POWER_CROSS] = 0.035F, [POWER_BIG_CROSS] = 0.08F,
    [POWER_BIG_WRAPPED] = 0.1F, [POWER_CUBE] = 0.13F,   [POWER_BOARD] = 0.2F,
};

// Where, when and how brightly effects start.
typedef struct emitter {
    gem_effects *effects;
    double start_ms;
    float x, y, strength;
} emitter;

typedef struct step_summary {
    int cleared, fired;
    int tint; // Gold unless every gem cleared is of one hue.
    float x, y, shake_cells;
} step_summary;

uint32_t effects_tint_rgb(int tint) {
    static const uint32_t RGB[TINT_COUNT] = {0xff3d5e, 0xff952b, 0xffe23d, 0x35f078, 0x38b0ff,
                                             0xc95cff, 0xc4b0ff, 0xffc93c, 0x9d7bff};
    return RGB[tint];
}

static float between(emitter from, float low, float high) {
    from.effects->random = from.effects->random * 1664525U + 1013904223U;
    return ease_mix(low, high, (float)(from.effects->random >> 8) / (float)(1 << 24));
}

static emitter later(emitter from, int delay_ms) {
    from.start_ms += delay_ms;
    return from;
}

// When the list is full, the oldest quarter makes room.
static gem_effect *emit(emitter from, effect_kind kind, int tint, float size, float length_ms) {
    gem_effects *effects = from.effects;
    if (effects->count == EFFECTS_MAX) {
        effects->count -= EFFECTS_MAX / 4;
        memmove(effects->list, effects->list + EFFECTS_MAX / 4, sizeof(gem_effect) * effects->count);
    }
    gem_effect *effect = &effects->list[effects->count++];
    *effect = (gem_effect){kind,          tint,        from.start_ms, INFINITY,    length_ms,
                           from.strength, .x = from.x, .y = from.y,   .size = size};
    effect->heading = between(from, 0, FULL_TURN);
    effect->spin = between(from, -9, 9);
    return effect;
}

static void spark(emitter from, int tint, float force) {
    gem_effect *effect = emit(from, EFFECT_SPARK, tint, between(from, 0.3F, 0.62F), between(from, 400, 800));
    effect->reach = force * between(from, 0.4F, 1.2F);
}

static void shard(emitter from, int tint, float force) {
    gem_effect *effect = emit(from, EFFECT_SHARD, tint, between(from, 0.18F, 0.38F), between(from, 480, 760));
    effect->reach = force * between(from, 0.5F, 1.5F);
}

static void beam(emitter from, int tint, bool down, float reach, float offset) {
    from.x += down ? offset : 0;
    from.y += down ? 0 : offset;
    emit(from, EFFECT_BEAM, tint, reach, 440)->heading = down ? FULL_TURN / 4 : 0;
}

static void cross(emitter from, int tint, float reach, float offset) {
    beam(from, tint, false, reach, offset);
    beam(from, tint, true, reach, offset);
}

static void explosion(emitter from, int tint, float radius) {
    emit(from, EFFECT_GLOW, tint, radius * 2.5F, 480);
    emit(from, EFFECT_SHOCKWAVE, tint, radius, 460);
    emit(from, EFFECT_RAYS, tint, radius, 420);
    for (int i = 0; i < 5; i++) {
        spark(from, TINT_GOLD, radius);
    }
}

// That of the gem swapped with the cube, or else the most numerous.
static int struck_hue(const gem_scene *scene, int cube) {
    const gems_move move = scene->move;
    const int partner = scene->before.at[cube == move.from ? move.to : move.from].hue;
    if (scene->chain == 1 && (cube == move.from || cube == move.to) && partner != HUE_CUBE) {
        return partner;
    }
    int counts[HUE_COUNT] = {0};
    int most = HUE_RED;
    for (int cell = 0; cell < GEMS_MAX; cell++) {
        const int hue = scene->before.at[cell].hue;
        if (scene->step.cleared[cell] && hue != HUE_CUBE && ++counts[hue] > counts[most]) {
            most = hue;
        }
    }
    return most;
}

static void fire_cube(emitter from, const gem_scene *scene, int cube) {
    const int hue = struck_hue(scene, cube);
    for (int cell = 0; cell < GEMS_MAX; cell++) {
        if (scene->step.cleared[cell] && scene->before.at[cell].hue == hue) {
            emit(from, EFFECT_LIGHTNING, hue, gems_distance(cube, cell), 400)->heading =
                atan2f((float)gems_row(cell) - from.y, (float)gems_column(cell) - from.x);
        }
    }
    emit(from, EFFECT_RAYS, TINT_RAINBOW, 2.2F, 520);
    emit(from, EFFECT_GLOW, HUE_CUBE, 3.4F, 520);
}

static void fire_board(emitter from, float size) {
    emit(from, EFFECT_GLOW, HUE_CUBE, size * 0.9F, 560);
    emit(from, EFFECT_RAYS, TINT_RAINBOW, size, 700)->strength *= 0.6F;
    for (int hue = 0; hue < HUE_CUBE; hue++) {
        emit(later(from, hue * 45), EFFECT_SHOCKWAVE, hue, size * 1.1F, 560);
    }
}

static void fire(emitter from, const gem_scene *scene, int cell, int firings) {
    const int tint = scene->before.at[cell].hue;
    const float reach = (float)scene->before.size + 1;
    const uint8_t power = scene->step.fired[cell];
    // Light adds up, so many firings at once are dimmed to keep the board from flashing white.
    from.strength = fminf(1, 1.4F / sqrtf((float)firings));
    if (power == POWER_ROW || power == POWER_COLUMN) {
        beam(from, tint, power == POWER_COLUMN, reach, 0);
    } else if (power == POWER_WRAPPED && firings > FULL_FIRINGS_MAX) {
        emit(from, EFFECT_SHOCKWAVE, tint, 1.6F, 300);
    } else if (power == POWER_WRAPPED) {
        explosion(from, tint, 1.8F);
    } else if (power == POWER_CROSS) {
        cross(from, tint, reach, 0);
        emit(from, EFFECT_SHOCKWAVE, tint, 1.3F, 400);
    } else if (power == POWER_BIG_CROSS) {
        cross(from, tint, reach, -1);
        cross(from, TINT_GOLD, reach, 0);
        cross(from, tint, reach, 1);
    } else if (power == POWER_BIG_WRAPPED) {
        explosion(from, tint, 3.2F);
        emit(later(from, 90), EFFECT_SHOCKWAVE, TINT_GOLD, 3.8F, 520);
    } else if (power == POWER_CUBE) {
        fire_cube(from, scene, cell);
    } else {
        fire_board(from, (float)scene->before.size);
    }
}

static void shatter(emitter from, const gem_scene *scene, int cell, int cleared) {
    const int tint = scene->before.at[cell].hue;
    const bool crowded = SHARDS_A_STEP_MAX / cleared < SHARDS_A_GEM_MAX;
    const int shards = crowded ? SHARDS_A_STEP_MAX / cleared : SHARDS_A_GEM_MAX;
    const float force = fminf(1.6F, 0.9F + 0.1F * (float)scene->chain);
    emit(from, EFFECT_GLOW, tint, crowded ? 1.1F : 2.2F, 320);
    from = later(from, SCENE_FLASH_MS);
    for (int i = 0; i < shards; i++) {
        shard(from, tint, force);
        if (i % 3 == 0) {
            spark(from, tint, force);
        }
    }
    if (scene->step.made[cell]) {
        emit(from, EFFECT_SHOCKWAVE, TINT_GOLD, 1.1F, 380);
        emit(from, EFFECT_RAYS, TINT_GOLD, 1.3F, 380);
    }
}

static step_summary summarise(const gem_scene *scene) {
    step_summary summary = {0};
    for (int cell = 0; cell < GEMS_MAX; cell++) {
        if (scene->step.cleared[cell]) {
            const int hue = scene->before.at[cell].hue;
            summary.tint = summary.cleared == 0 || summary.tint == hue ? hue : TINT_GOLD;
            summary.cleared++;
            summary.fired += scene->step.fired[cell] != POWER_NONE;
            summary.x += ((float)gems_column(cell) - summary.x) / (float)summary.cleared;
            summary.y += ((float)gems_row(cell) - summary.y) / (float)summary.cleared;
            summary.shake_cells = fmaxf(summary.shake_cells, SHAKE_CELLS[scene->step.fired[cell]]);
        }
    }
    return summary;
}

static void hurry_captions(emitter from) {
    for (int i = 0; i < from.effects->count; i++) {
        gem_effect *effect = &from.effects->list[i];
        if (effect->kind == EFFECT_CAPTION) {
            effect->cut_ms = fmin(effect->cut_ms, from.start_ms + EFFECT_GIVE_WAY_MS);
        }
    }
}

static void caption(emitter from, int tint, float height, float length_ms, const char *text) {
    text_copy(emit(from, EFFECT_CAPTION, tint, height, length_ms)->text, EFFECT_TEXT_SIZE, text);
}

static void caption_step(emitter from, const gem_scene *scene, const step_summary *summary) {
    const float size = (float)scene->before.size;
    const float height =
        size / 8 * ease_clamp(0.34F + 0.07F * log2f((float)scene->step.points / 8), 0.5F, 0.9F);
    hurry_captions(from);
    from = later(from, SCENE_FLASH_MS);
    from.x = summary->x;
    from.y = ease_clamp(summary->y, 1.1F, size - 1.4F);
    caption(from, summary->tint, height, 800, TR("games:gain", WITH(points, scene->step.points)).text);
    if (scene->chain > 1) {
        from = later(from, CAPTION_GAP_MS);
        from.y += height * 0.95F;
        const char *key = from.effects->chains_multiply ? "match3:chainTimes" : "match3:chain";
        caption(from, TINT_GOLD, height * 0.62F, 800, TR(key, WITH(chain, scene->chain)).text);
    }
}

static void add_step(emitter from, const gem_scene *scene) {
    const step_summary summary = summarise(scene);
    for (int cell = 0; cell < GEMS_MAX && summary.cleared > 0; cell++) {
        from.x = (float)gems_column(cell);
        from.y = (float)gems_row(cell);
        if (scene->step.cleared[cell]) {
            shatter(from, scene, cell, summary.cleared);
        }
        if (scene->step.cleared[cell] && scene->step.fired[cell]) {
            fire(from, scene, cell, summary.fired);
        }
    }
    caption_step(from, scene, &summary);
    if (summary.shake_cells > 0) {
        from.effects->shake_cells = summary.shake_cells;
        from.effects->shake_start_ms = from.start_ms;
    }
}

void effects_add_scene(gem_effects *effects, const gem_scene *scene, double start_ms) {
    const float size = (float)scene->after.size;
    const emitter middle = {effects, start_ms, (size - 1) / 2, (size - 1) / 2, 1};
    if (scene->kind == SCENE_STEP) {
        add_step(middle, scene);
    }
    if (scene->kind == SCENE_SHUFFLE) {
        hurry_captions(middle);
        caption(middle, TINT_GOLD, size * 0.12F, 1000, tr("match3:shuffle"));
    }
    for (int i = 0; i < NEW_BOARD_SPARKS && (scene->kind == SCENE_SHUFFLE || scene->kind == SCENE_LEVEL);
         i++) {
        spark(later(middle, 170), i % HUE_CUBE, size / 2);
    }
}

void effects_clear(gem_effects *effects) {
    effects->count = 0;
    effects->shake_cells = 0;
}

bool effects_expire(gem_effects *effects, double now_ms) {
    int kept = 0;
    for (int i = 0; i < effects->count; i++) {
        const gem_effect *effect = &effects->list[i];
        if (now_ms < fmin(effect->cut_ms, effect->start_ms + effect->length_ms)) {
            effects->list[kept++] = *effect;
        }
    }
    effects->count = kept;
    if (now_ms >= effects->shake_start_ms + SHAKE_MS) {
        effects->shake_cells = 0;
    }
    return kept > 0 || effects->shake_cells > 0;
}

void effects_shake(const gem_effects *effects, double now_ms, float *x_cells, float *y_cells) {
    const float ms = (float)(now_ms - effects->shake_start_ms);
    const float reach = effects->shake_cells * ease_in(1 - ease_progress(ms, 0, SHAKE_MS));
    *x_cells = reach * sinf(ms / 11);
    *y_cells = reach * cosf(ms / 15);
}
