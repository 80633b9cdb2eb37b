// A part of a move. A scene says where every gem is at any moment, and draws nothing.
#pragma once

#include "client/sdl/games/match3/gems.h"
#include "generated/match3_effects.h"

enum {
    SCENE_PIECES_MAX = 2 * GEMS_MAX,
};

typedef enum scene_kind {
    SCENE_SWAP,
    SCENE_REFUSAL,
    SCENE_STEP,
    SCENE_SHUFFLE,
    SCENE_LEVEL,
    SCENE_DEAL,
    // The board stands still for these: before a finale's steps, after them, and as a battle ends.
    SCENE_FINALE,
    SCENE_HOLD,
    SCENE_VERDICT,
    SCENE_FADE,
} scene_kind;

typedef struct gem_scene {
    scene_kind kind;
    gems_board before;
    gems_board after;
    gems_move move;
    bool skippable; // It is of the finale, and past its banner.
    // The rest are a step's.
    gems_step step;
    gems_fall falls[GEMS_MAX];
    int chain;
    int64_t score; // The total after it.
    // A move's first step tells of these.
    int heat, frost_sent;
    gems_set frost_cancelled;
} gem_scene;

// A gem as it is drawn, in cells with a1's centre at 0, 0.
typedef struct gem_piece {
    gem_look gem;
    float x, y;
    float scale, squash, alpha, flash;
    float frost; // How far a frozen gem's ice has formed.
} gem_piece;

typedef struct gem_pose {
    int count;
    gem_piece pieces[SCENE_PIECES_MAX];
} gem_pose;

// A refusal is the same exchange, played on the swapped board.
gem_scene scene_swap(scene_kind kind, const gems_board *before, gems_move move);
gem_scene scene_step(const gems_board *before, const gems_step *step, gems_move move, int chain);
// One whole board gives way to another of its size.
gem_scene scene_change(scene_kind kind, const gems_board *before, const gems_board *after);

// At the pace of the first rules, by which every scene is planned.
int scene_length_ms(const gem_scene *scene);
// With `calm`, any scene is a fade from its first board to its last.
void scene_pose(const gem_scene *scene, float ms, bool calm, gem_pose *pose);
void scene_pose_still(const gems_board *board, gem_pose *pose);
