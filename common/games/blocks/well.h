// The well and what has settled in it: where a piece fits and lands, and which rows it fills.
#pragma once

#include "common/games/blocks/piece.h"

enum {
    BLOCKS_WIDTH_MIN = 4,
    BLOCKS_WIDTH_MAX = 16,
    BLOCKS_HEIGHT_MIN = 6,
    BLOCKS_HEIGHT_MAX = 40,
    BLOCKS_HEADROOM = 5, // The rows above the well: as many as any kick can lift a piece into.
    BLOCKS_CELL_BITS = 4,
};

// A bit for each row, the top one lowest.
typedef uint64_t blocks_row_set;

typedef struct blocks_well {
    uint64_t rows[BLOCKS_HEIGHT_MAX]; // A blocks_kind for each cell, the leftmost lowest.
    int32_t width;
    int32_t height;
} blocks_well;

static inline blocks_kind blocks_well_at(const blocks_well *well, int x, int y) {
    return (blocks_kind)(well->rows[y] >> (BLOCKS_CELL_BITS * x) & ((1U << BLOCKS_CELL_BITS) - 1));
}

// The cell must be empty.
static inline void blocks_well_put(blocks_well *well, int x, int y, blocks_kind kind) {
    well->rows[y] |= (uint64_t)kind << (BLOCKS_CELL_BITS * x);
}

// Walls and the floor are solid too.
bool blocks_well_is_solid(const blocks_well *well, int x, int y);
int blocks_well_count_row(const blocks_well *well, int y);
bool blocks_well_fits(const blocks_well *well, blocks_piece piece);
// How many rows the piece can fall.
int blocks_well_depth(const blocks_well *well, blocks_piece piece);

// These two are false, and change nothing, if there is no room. `way` is 1 for right, else -1.
bool blocks_well_try(const blocks_well *well, blocks_piece *piece, blocks_piece wanted);
bool blocks_well_shift(const blocks_well *well, blocks_piece *piece, int way);

// Settles the piece and takes out the rows that it fills, which `cleared` gets. False if some of it is still
// above the well then.
bool blocks_well_settle(blocks_well *well, blocks_piece piece, blocks_row_set *cleared);
