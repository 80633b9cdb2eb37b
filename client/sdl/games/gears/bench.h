// What the view knows of a state: its JSON, read once into values that are safe to draw.
#pragma once

#include <cJSON.h>

#include "common/games/gears/train.h"

typedef struct bench_peg {
    gear_piece piece;
    gear_speed speed; // 0 unless it is running.
    bool powered;
} bench_peg;

typedef struct bench_stock {
    gear_piece piece;
    int left;
} bench_stock;

typedef struct gears_bench {
    int side; // 0 with no board.
    bench_peg pegs[PEG_COUNT];
    gear_mesh meshes[MESHES_MAX];
    int mesh_count;
    bench_stock palette[PALETTE_MAX];
    int sorts;
    uint8_t drive;
    uint8_t target;
    gear_speed drive_speed;
    gear_speed goal;
    int used;
    int reach_percent;
    bool running;
    train_verdict verdict; // If it is.
    bool over;
} gears_bench;

void bench_read(gears_bench *bench, const cJSON *state);
// The place in the palette of what a move places; -1 if it is some other move.
int bench_stock_in(const gears_bench *bench, const char *move);

static inline bool bench_says(const gears_bench *bench, train_verdict verdict) {
    return bench->running && bench->verdict == verdict;
}

static inline bool bench_has(const gears_bench *bench, int peg) {
    return peg >= 0 && peg % SIDE_MAX < bench->side && peg / SIDE_MAX < bench->side;
}

static inline bool bench_is_free(const gears_bench *bench, int peg) {
    return bench_has(bench, peg) && bench->pegs[peg].piece.kind == PIECE_NONE;
}
