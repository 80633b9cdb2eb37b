// How motion spreads from the drive through the pieces on a board.
//
// Of two neighbours, the one that is fewer meshes from the drive drives the other. On a square grid they are
// never equally far, so the board alone settles it, whatever the order of placing.
#pragma once

#include "common/games/gears/puzzle.h"

enum {
    MESHES_MAX = 2 * (PALETTE_MAX + 2), // A piece has at most one to its right and one below.
};

typedef enum mesh_kind {
    MESH_TEETH,
    MESH_BELT, // From a belt piece: the one kind that doesn't reverse.
    MESH_IDLE, // Between pieces that the drive doesn't reach.
} mesh_kind;

typedef struct gear_mesh {
    uint8_t from;
    uint8_t to;
    uint8_t kind;
    bool binds; // Its end is driven in two ways that disagree.
} gear_mesh;

typedef enum train_verdict {
    VERDICT_WON,
    VERDICT_JAMMED,
    VERDICT_UNCONNECTED,
    VERDICT_WRONG_WAY,
    VERDICT_WRONG_SPEED,
    VERDICT_WRONG_BOTH,
} train_verdict;

typedef struct gear_train {
    uint8_t depth[PEG_COUNT];     // Meshes from the drive; FAR_AWAY where it doesn't reach.
    gear_speed speeds[PEG_COUNT]; // Where it does, unless the train is jammed.
    gear_mesh meshes[MESHES_MAX]; // Outwards from the drive, then the idle ones.
    size_t mesh_count;
    train_verdict verdict;
} gear_train;

void gears_trace(const gears_puzzle *puzzle, gear_train *train);
