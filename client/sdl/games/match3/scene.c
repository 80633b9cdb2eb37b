#include "client/sdl/games/match3/scene.h"

#include <string.h>

#include "client/sdl/ui/easing.h"

typedef struct fall_timing {
    float start_ms, stagger_ms, fall_ms;
} fall_timing;

static const fall_timing STEP_FALL = MATCH3_STEP_FALL;
static const fall_timing DEAL_FALL = MATCH3_DEAL_FALL;

gem_scene scene_change(scene_kind kind, const gems_board *before, const gems_board *after) {
    return (gem_scene){.kind = kind, .before = *before, .after = *after};
}

gem_scene scene_swap(scene_kind kind, const gems_board *before, gems_move move) {
    gem_scene scene = scene_change(kind, before, before);
    scene.move = move;
    gems_swap(&scene.after, move);
    return scene;
}

gem_scene scene_step(const gems_board *before, const gems_step *step, gems_move move, int chain) {
    gem_scene scene = scene_change(SCENE_STEP, before, before);
    scene.move = move;
    scene.step = *step;
    scene.chain = chain;
    gems_apply(&scene.after, step, scene.falls);
    return scene;
}

int scene_length_ms(const gem_scene *scene) {
    switch (scene->kind) {
    case SCENE_SWAP:
    case SCENE_REFUSAL:
    case SCENE_FADE:
        return MATCH3_SWAP_MS;
    case SCENE_FINALE:
        return MATCH3_FINALE_INTRO_MS;
    case SCENE_HOLD:
        return MATCH3_FINALE_HOLD_MS;
    case SCENE_VERDICT:
        return MATCH3_VERDICT_MS;
    default:
        return MATCH3_STEP_MS;
    }
}

static gem_piece *place(gem_pose *pose, const gems_board *board, int cell) {
    gem_piece *piece = &pose->pieces[pose->count++];
    *piece = (gem_piece){board->at[cell], (float)gems_column(cell), (float)gems_row(cell), 1, 0, 1, 0, 1};
    return piece;
}

static void move_towards(gem_piece *piece, int cell, float t) {
    piece->x = ease_mix(piece->x, (float)gems_column(cell), t);
    piece->y = ease_mix(piece->y, (float)gems_row(cell), t);
}

void scene_pose_still(const gems_board *board, gem_pose *pose) {
    pose->count = 0;
    for (int i = 0; i < board->size * board->size; i++) {
        place(pose, board, gems_nth(i, board->size));
    }
}

static void slide(gem_piece *piece, int to, float t, float lift) {
    move_towards(piece, to, ease_in_out(t));
    piece->scale = 1 + lift * ease_arch(t);
}

static void pose_swap(const gem_scene *scene, float t, gem_pose *pose) {
    const gems_board *board = &scene->before;
    const gems_move move = scene->move;
    for (int i = 0; i < board->size * board->size; i++) {
        const int cell = gems_nth(i, board->size);
        if (cell != move.from && cell != move.to) {
            place(pose, board, cell);
        }
    }
    slide(place(pose, board, move.to), move.from, t, -0.16F);
    slide(place(pose, board, move.from), move.to, t, 0.2F);
}

// The gems of one column share a speed, so none passes another. `ms` counts from when the column leaves.
static void drop(gem_piece *piece, int rows, int longest_rows, float fall_ms, float ms) {
    if (rows > 0) {
        const float lands_ms = fall_ms * sqrtf((float)rows / (float)longest_rows);
        piece->y -= (float)rows * (1 - ease_in(ease_progress(ms, 0, lands_ms)));
        piece->squash = MATCH3_SQUASH * ease_arch(ease_progress(ms, lands_ms, lands_ms + MATCH3_LANDING_MS));
    }
}

static float leaves_ms(fall_timing timing, int turn, int columns) {
    return timing.start_ms + timing.stagger_ms * (float)turn / fmaxf(2, (float)columns - 1);
}

static void pose_falls(const gem_scene *scene, float ms, gem_pose *pose) {
    const int size = scene->after.size;
    int columns = 0;
    // A column's top gem falls furthest.
    for (int column = 0; column < size; column++) {
        columns += scene->falls[column].rows > 0;
    }
    for (int column = 0, turn = 0; column < size; column++) {
        const int longest_rows = scene->falls[column].rows;
        const float fallen_ms = ms - leaves_ms(STEP_FALL, turn, columns);
        turn += longest_rows > 0;
        for (int row = 0; row < size; row++) {
            const int cell = gems_cell(column, row);
            gem_piece *piece = place(pose, &scene->after, cell);
            drop(piece, scene->falls[cell].rows, longest_rows, STEP_FALL.fall_ms, fallen_ms);
            if (scene->falls[cell].made) {
                piece->scale = ease_overshoot(ease_progress(ms, MATCH3_FLASH_MS, MATCH3_BIRTH_GROWN_MS));
                piece->flash = 1 - ease_progress(ms, MATCH3_BIRTH_COOLS_MS, MATCH3_STEP_MS);
            }
        }
    }
}

// The special that a gem's match makes, or else its own cell.
static int sink_of(const gem_scene *scene, int cell) {
    for (int other = 0; other < GEMS_MAX; other++) {
        if (scene->step.made[other] && scene->before.at[other].hue == scene->before.at[cell].hue &&
            gems_distance(cell, other) <= MATCH3_SINK_REACH) {
            return other;
        }
    }
    return cell;
}

static void burst(const gem_scene *scene, int cell, float ms, gem_piece *piece) {
    const float gone = ease_progress(ms, MATCH3_FLASH_MS, MATCH3_BURST_END_MS);
    const uint8_t fired = scene->step.fired[cell];
    // Gems that a hypercube turns special are shown as what they fire as.
    if (fired != POWER_NONE && fired <= POWER_WRAPPED) {
        piece->gem.power = fired;
    }
    move_towards(piece, sink_of(scene, cell), ease_in_out(ease_progress(ms, 0, MATCH3_BURST_END_MS * 0.8F)));
    piece->flash = ease_progress(ms, 0, MATCH3_FLASH_MS);
    piece->scale = (1 + 0.2F * ease_out(piece->flash)) * (1 - 0.75F * gone);
    piece->alpha = 1 - ease_in(gone);
}

// Gems flash, then burst, while the columns start to fall one after another.
static void pose_step(const gem_scene *scene, float ms, gem_pose *pose) {
    pose_falls(scene, ms, pose);
    for (int cell = 0; cell < GEMS_MAX && ms < MATCH3_BURST_END_MS; cell++) {
        if (scene->step.cleared[cell]) {
            burst(scene, cell, ms, place(pose, &scene->before, cell));
        }
    }
}

// The old gems spiral into the middle, and the new ones out of it.
static void pose_shuffle(const gem_scene *scene, float t, gem_pose *pose) {
    const bool gathering = t < 0.5F;
    const float middle = (float)(scene->after.size - 1) / 2;
    const float gathered = ease_arch(t);
    const float angle = FULL_TURN / 2 * (ease_in_out(t) - (gathering ? 0.0F : 1.0F));
    const float cosine = cosf(angle) * (1 - 0.8F * gathered);
    const float sine = sinf(angle) * (1 - 0.8F * gathered);
    scene_pose_still(gathering ? &scene->before : &scene->after, pose);
    for (gem_piece *piece = pose->pieces; piece < pose->pieces + pose->count; piece++) {
        const float x = piece->x - middle;
        const float y = piece->y - middle;
        piece->x = middle + x * cosine - y * sine;
        piece->y = middle + x * sine + y * cosine;
        piece->scale = 1 - 0.45F * gathered;
        piece->flash = 0.6F * powf(gathered, 4);
    }
}

// A whole board pours in from above, and for a new level pushes the old one out below.
static void pose_deal(const gem_scene *scene, float ms, gem_pose *pose) {
    const int size = scene->after.size;
    scene_pose_still(&scene->after, pose);
    for (int i = 0; scene->kind == SCENE_LEVEL && i < size * size; i++) {
        place(pose, &scene->before, gems_nth(i, size))->y += (float)size;
    }
    for (gem_piece *piece = pose->pieces; piece < pose->pieces + pose->count; piece++) {
        drop(piece, size, size, DEAL_FALL.fall_ms, ms - leaves_ms(DEAL_FALL, (int)piece->x, size));
    }
}

static void pose_fade(const gem_scene *scene, float t, gem_pose *pose) {
    for (int i = 0; i < scene->after.size * scene->after.size; i++) {
        const int cell = gems_nth(i, scene->after.size);
        const bool same = memcmp(&scene->before.at[cell], &scene->after.at[cell], sizeof(gem_look)) == 0;
        if (!same && scene->before.size == scene->after.size) {
            place(pose, &scene->before, cell)->alpha = 1 - t;
        }
        place(pose, &scene->after, cell)->alpha = same ? 1 : t;
    }
}

void scene_pose(const gem_scene *scene, float ms, bool calm, gem_pose *pose) {
    const float t = ease_progress(ms, 0, (float)scene_length_ms(scene));
    pose->count = 0;
    switch (calm ? SCENE_FADE : scene->kind) {
    case SCENE_SWAP:
    case SCENE_REFUSAL:
        pose_swap(scene, t, pose);
        break;
    case SCENE_STEP:
        pose_step(scene, ms, pose);
        break;
    case SCENE_SHUFFLE:
        pose_shuffle(scene, t, pose);
        break;
    case SCENE_LEVEL:
    case SCENE_DEAL:
        pose_deal(scene, ms, pose);
        break;
    case SCENE_FINALE:
    case SCENE_HOLD:
    case SCENE_VERDICT:
    case SCENE_FADE:
        pose_fade(scene, t, pose);
        break;
    }
}
