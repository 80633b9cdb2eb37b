#include "client/sdl/games/match3/effects.h"

#include <string.h>

#include "client/sdl/core/text.h"
#include "client/sdl/ui/easing.h"
#include "common/engine/base.h"

const gem_show effects_firings[POWER_COUNT] = {
    [POWER_ROW] = MATCH3_SHOWS_ROW,
    [POWER_COLUMN] = MATCH3_SHOWS_COLUMN,
    [POWER_WRAPPED] = MATCH3_SHOWS_WRAPPED,
    [POWER_CUBE] = MATCH3_SHOWS_CUBE,
    [POWER_CROSS] = MATCH3_SHOWS_CROSS,
    [POWER_BIG_CROSS] = MATCH3_SHOWS_BIG_CROSS,
    [POWER_BIG_WRAPPED] = MATCH3_SHOWS_BIG_WRAPPED,
    [POWER_BOARD] = MATCH3_SHOWS_BOARD,
};
static const gem_show CLEARED = MATCH3_SHOWS_CLEARED;
static const gem_show MANY_CLEARED = MATCH3_SHOWS_MANY_CLEARED;
static const gem_show MANY_WRAPPED = MATCH3_SHOWS_MANY_WRAPPED;
static const gem_show MADE = MATCH3_SHOWS_MADE;
static const gem_show NEW_BOARD = MATCH3_SHOWS_NEW_BOARD;
static const gem_show FROZEN = MATCH3_SHOWS_FROZEN;
static const gem_show THAWED = MATCH3_SHOWS_THAWED;
static const gem_show CANCELLED = MATCH3_SHOWS_CANCELLED;
static const gem_show KNOCKOUT = MATCH3_SHOWS_KNOCKOUT;

enum {
    FLAKES_MAX = 8
};

typedef struct range {
    float least, most;
} range;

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
    static const uint32_t GEMS[HUE_COUNT] = MATCH3_TINTS;
    static const uint32_t OTHERS[] = {MATCH3_GOLD, MATCH3_MARK_GLOW, MATCH3_FROST_TINT, MATCH3_HEAT_TINT};
    return (tint < HUE_COUNT ? GEMS[tint] : OTHERS[tint - HUE_COUNT]) >> 8;
}

static float between(emitter from, range within) {
    from.effects->random = from.effects->random * 1664525U + 1013904223U;
    return ease_mix(within.least, within.most, (float)(from.effects->random >> 8) / (float)(1 << 24));
}

static emitter later(emitter from, int delay_ms) {
    from.start_ms += delay_ms;
    return from;
}

static emitter at_cell(emitter from, int cell) {
    from.x = (float)gems_column(cell);
    from.y = (float)gems_row(cell);
    return from;
}

// When the list is full, the oldest quarter makes room.
static gem_effect *emit(emitter from, effect_kind kind, int tint, float size, float length_ms) {
    gem_effects *effects = from.effects;
    if (effects->count == MATCH3_EFFECTS_MAX) {
        effects->count -= MATCH3_EFFECTS_MAX / 4;
        memmove(effects->list, effects->list + MATCH3_EFFECTS_MAX / 4, sizeof(gem_effect) * effects->count);
    }
    gem_effect *effect = &effects->list[effects->count++];
    *effect = (gem_effect){kind,          tint,        from.start_ms, INFINITY,    length_ms,
                           from.strength, .x = from.x, .y = from.y,   .size = size};
    effect->heading = between(from, (range){0, FULL_TURN});
    effect->spin = between(from, (range)MATCH3_SHARD_SPIN);
    return effect;
}

static void spark(emitter from, int tint, float force) {
    gem_effect *effect = emit(from, EFFECT_SPARK, tint, between(from, (range)MATCH3_SPARK_SIZE),
                              between(from, (range)MATCH3_SPARK_MS));
    effect->reach = force * between(from, (range)MATCH3_SPARK_REACH);
}

static void shard(emitter from, int tint, float force) {
    gem_effect *effect = emit(from, EFFECT_SHARD, tint, between(from, (range)MATCH3_SHARD_SIZE),
                              between(from, (range)MATCH3_SHARD_MS));
    effect->reach = force * between(from, (range)MATCH3_SHARD_REACH);
}

static void perform_part(emitter from, const struct show_part *part, int tint, float size) {
    from.x += part->x;
    from.y += part->y;
    from.strength *= 1 - part->dim;
    if (part->kind == EFFECT_SPARK) {
        spark(from, tint, size);
    } else {
        emit(from, part->kind, tint, size, part->ms)->heading = part->down ? FULL_TURN / 4 : 0;
    }
}

static void perform(emitter from, const gem_show *show, int tint, int board_size) {
    for (const struct show_part *part = show->parts; part < show->parts + SHOW_PARTS_MAX; part++) {
        const float size = part->size + part->boards * (float)board_size;
        for (int i = 0; size > 0 && (i == 0 || i < part->count); i++) {
            const int rainbow = part->kind == EFFECT_RAYS ? TINT_RAINBOW : i % HUE_CUBE;
            const int own = part->gold ? TINT_GOLD : tint;
            perform_part(later(from, part->delay_ms + i * part->gap_ms), part, part->rainbow ? rainbow : own,
                         size);
        }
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

static void strike(emitter from, const gem_scene *scene, int cube) {
    const int hue = struck_hue(scene, cube);
    for (int cell = 0; cell < GEMS_MAX; cell++) {
        if (scene->step.cleared[cell] && scene->before.at[cell].hue == hue) {
            emit(from, EFFECT_LIGHTNING, hue, gems_distance(cube, cell), MATCH3_LIGHTNING_MS)->heading =
                atan2f((float)gems_row(cell) - from.y, (float)gems_column(cell) - from.x);
        }
    }
}

static void fire(emitter from, const gem_scene *scene, int cell, int firings) {
    const uint8_t power = scene->step.fired[cell];
    // Light adds up, so many firings at once are dimmed to keep the board from flashing white.
    from.strength = fminf(1, 1.4F / sqrtf((float)firings));
    if (power == POWER_CUBE) {
        strike(from, scene, cell);
    }
    // Many explosions at once are only rings, to keep the frame rate up.
    const bool many = power == POWER_WRAPPED && firings > MATCH3_FULL_FIRINGS_MAX;
    perform(from, many ? &MANY_WRAPPED : &effects_firings[power], scene->before.at[cell].hue,
            scene->after.size);
}

// A step's splinters are shared among its gems, so clearing the board costs little more than a match.
static void shatter(emitter from, const gem_scene *scene, int cell, int cleared) {
    const int tint = scene->before.at[cell].hue;
    const bool crowded = MATCH3_SHARD_PER_STEP / cleared < MATCH3_SHARD_PER_GEM;
    const int shards = crowded ? MATCH3_SHARD_PER_STEP / cleared : MATCH3_SHARD_PER_GEM;
    const float force = fminf(1.6F, 0.9F + 0.1F * (float)scene->chain);
    perform(from, crowded ? &MANY_CLEARED : &CLEARED, tint, scene->after.size);
    from = later(from, MATCH3_FLASH_MS);
    for (int i = 0; i < shards; i++) {
        shard(from, tint, force);
        if (i % 3 == 0) {
            spark(from, tint, force);
        }
    }
    if (scene->step.made[cell]) {
        perform(from, &MADE, tint, scene->after.size);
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
            summary.shake_cells = fmaxf(summary.shake_cells, effects_firings[scene->step.fired[cell]].shake);
        }
    }
    return summary;
}

// An old caption soon fades on a new one's arrival, so that the two never tangle.
static void hurry_captions(emitter from) {
    for (int i = 0; i < from.effects->count; i++) {
        gem_effect *effect = &from.effects->list[i];
        if (effect->kind == EFFECT_CAPTION && !effect->stays) {
            effect->cut_ms = fmin(effect->cut_ms, from.start_ms + MATCH3_CAPTION_GIVE_WAY_MS);
        }
    }
}

static gem_effect *caption(emitter from, int tint, float height, float length_ms, const char *text) {
    gem_effect *effect = emit(from, EFFECT_CAPTION, tint, height, length_ms);
    text_copy(effect->text, EFFECT_TEXT_SIZE, text);
    return effect;
}

static void caption_frost(emitter from, int tint, int size, const char *text) {
    from.y = fmaxf(from.y, 1.1F);
    caption(from, tint, (float)size / 14, MATCH3_BANNER_MS, text)->stays = true;
}

static void shake(emitter from, float cells) {
    if (cells > 0) {
        from.effects->shake_cells = cells;
        from.effects->shake_start_ms = from.start_ms;
    }
}

static void perform_on(emitter from, gems_set cells, const gem_show *show) {
    for (int cell = 0; cell < GEMS_MAX; cell++) {
        if (cells & gems_only(cell)) {
            perform(at_cell(from, cell), show, TINT_FROST, GEMS_SIDE_MAX);
            shake(from, show->shake);
        }
    }
}

// Flakes fly from the swap to the corner by the rival's end of the bar.
static void send_frost(emitter from, const gem_scene *scene) {
    const int size = scene->after.size;
    from = at_cell(from, scene->move.to);
    const float across = (float)size - 0.5F - from.x;
    const float down = -0.5F - from.y;
    for (int i = 0; i < scene->frost_sent && i < FLAKES_MAX; i++) {
        gem_effect *flake = emit(later(from, i * MATCH3_FROST_FLIGHT_GAP_MS), EFFECT_FLAKE, TINT_FROST,
                                 MATCH3_FROST_FLAKE_SIZE, MATCH3_FROST_FLIGHT_MS);
        flake->heading = atan2f(down, across);
        flake->reach = hypotf(across, down);
    }
    // The words keep clear of the move's own points.
    const int row = gems_row(scene->move.to) <= size / 2 ? size - 1 : 0;
    caption_frost(at_cell(from, gems_cell(size - 1, row)), TINT_FROST, size,
                  TR("battle:sent", WITH(count, scene->frost_sent)).text);
}

static void add_frost_news(emitter from, const gem_scene *scene) {
    perform_on(from, scene->step.thawed, &THAWED);
    perform_on(from, scene->frost_cancelled, &CANCELLED);
    if (scene->frost_cancelled) {
        caption_frost(at_cell(from, gems_first(scene->frost_cancelled)), TINT_GOLD, scene->after.size,
                      tr("battle:cancelled"));
    }
    if (scene->frost_sent > 0) {
        send_frost(from, scene);
    }
}

static void caption_step(emitter from, const gem_scene *scene, const step_summary *summary) {
    const float size = (float)scene->before.size;
    const float height =
        size / 8 * ease_clamp(0.34F + 0.07F * log2f((float)scene->step.points / 8), 0.5F, 0.9F);
    hurry_captions(from);
    from = later(from, MATCH3_FLASH_MS);
    from.x = summary->x;
    from.y = ease_clamp(summary->y, 1.1F, size - 1.4F);
    caption(from, summary->tint, height, MATCH3_CAPTION_MS,
            TR("games:gain", WITH(points, scene->step.points)).text);
    if (scene->chain > 1 && !scene->skippable) {
        // A caption is painted as it appears, so no two appear in one frame.
        from = later(from, MATCH3_CAPTION_GAP_MS);
        from.y += height * 0.95F;
        const char *key = scene->chain <= from.effects->chain_max ? "match3:chainTimes" : "match3:chain";
        caption(from, TINT_GOLD, height * MATCH3_CAPTION_CHAIN_SHARE, MATCH3_CAPTION_MS,
                TR(key, WITH(chain, scene->chain)).text);
    }
}

static void add_step(emitter from, const gem_scene *scene) {
    const step_summary summary = summarise(scene);
    for (int cell = 0; cell < GEMS_MAX && summary.cleared > 0; cell++) {
        from = at_cell(from, cell);
        if (scene->step.cleared[cell]) {
            shatter(from, scene, cell, summary.cleared);
        }
        if (scene->step.cleared[cell] && scene->step.fired[cell]) {
            fire(from, scene, cell, summary.fired);
        }
    }
    caption_step(from, scene, &summary);
    shake(from, summary.shake_cells);
}

static emitter middle_of(gem_effects *effects, int size, double start_ms) {
    return (emitter){effects, start_ms, (float)(size - 1) / 2, (float)(size - 1) / 2, 1};
}

void effects_add_scene(gem_effects *effects, const gem_scene *scene, double start_ms) {
    const float size = (float)scene->after.size;
    const emitter middle = middle_of(effects, scene->after.size, start_ms);
    if (scene->kind == SCENE_STEP) {
        add_step(middle, scene);
        add_frost_news(middle, scene);
    }
    if (scene->kind == SCENE_SHUFFLE) {
        hurry_captions(middle);
        caption(middle, TINT_GOLD, size * MATCH3_BANNER_BOARDS, MATCH3_BANNER_MS, tr("match3:shuffle"));
    }
    if (scene->kind == SCENE_SHUFFLE || scene->kind == SCENE_LEVEL) {
        perform(middle, &NEW_BOARD, TINT_GOLD, scene->after.size);
    }
}

void effects_add_frost(gem_effects *effects, gems_set cells, double start_ms) {
    perform_on(middle_of(effects, GEMS_SIDE_MAX, start_ms), cells, &FROZEN);
}

void effects_add_refusal(gem_effects *effects, int cell, int size, double start_ms) {
    emitter from = at_cell(middle_of(effects, size, start_ms), cell);
    hurry_captions(from);
    from.y = fmaxf(from.y, 1.1F);
    caption(from, TINT_FROST, (float)size / 18, MATCH3_CAPTION_MS, tr("battle:refused"));
}

void effects_add_knockout(gem_effects *effects, bool won, int size, double start_ms) {
    const emitter middle = middle_of(effects, size, start_ms);
    perform(middle, &KNOCKOUT, won ? TINT_GOLD : TINT_FROST, size);
    shake(middle, KNOCKOUT.shake);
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
    if (now_ms >= effects->shake_start_ms + MATCH3_SHAKE_MS) {
        effects->shake_cells = 0;
    }
    return kept > 0 || effects->shake_cells > 0;
}

void effects_shake(const gem_effects *effects, double now_ms, float *x_cells, float *y_cells) {
    const float ms = (float)(now_ms - effects->shake_start_ms);
    const float reach = effects->shake_cells * ease_in(1 - ease_progress(ms, 0, MATCH3_SHAKE_MS));
    *x_cells = reach * sinf(ms / 11);
    *y_cells = reach * cosf(ms / 15);
}
