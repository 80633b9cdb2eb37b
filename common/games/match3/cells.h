// Sets of cells as 64-bit masks. Bit 8 × row + column is a cell, so ascending bits are in reading order. A
// board smaller than 8×8 uses the top left corner.
#pragma once

#include "common/engine/base.h"

typedef uint64_t cell_set;
typedef uint8_t cell_index;

enum {
    GRID_MIN = 5,
    GRID_MAX = 8,
    CELL_COUNT = GRID_MAX * GRID_MAX,
    CELL_NAME_LENGTH = 2,
};

#define CELLS_ROW_1 UINT64_C(0xff)
#define CELLS_COLUMN_A UINT64_C(0x0101010101010101)
#define CELLS_COLUMN_H (CELLS_COLUMN_A << 7)

static inline cell_index cell_at(unsigned row, unsigned column) {
    return (cell_index)(row * GRID_MAX + column);
}

static inline unsigned cell_row(cell_index cell) {
    return cell / GRID_MAX;
}

static inline unsigned cell_column(cell_index cell) {
    return cell % GRID_MAX;
}

static inline void cell_name(cell_index cell, char name[CELL_NAME_LENGTH]) {
    name[0] = (char)('a' + cell_column(cell));
    name[1] = (char)('1' + cell_row(cell));
}

// Reads the name that `text` begins with, never past a terminator.
static inline bool cell_parse(const char *text, unsigned size, cell_index *cell) {
    unsigned column = (unsigned)(text[0] - 'a');
    if (column >= size || (unsigned)(text[1] - '1') >= size) {
        return false;
    }
    *cell = cell_at((unsigned)(text[1] - '1'), column);
    return true;
}

static inline cell_set cells_of(cell_index cell) {
    return (cell_set)1 << cell;
}

static inline bool cells_have(cell_set cells, cell_index cell) {
    return (cells >> cell & 1) != 0;
}

static inline int cells_count(cell_set cells) {
    return __builtin_popcountll(cells);
}

// The first and last in reading order, of a set that is not empty.
static inline cell_index cells_first(cell_set cells) {
    return (cell_index)__builtin_ctzll(cells);
}

static inline cell_index cells_last(cell_set cells) {
    return (cell_index)(CELL_COUNT - 1 - __builtin_clzll(cells));
}

static inline cell_set cells_after_first(cell_set cells) {
    return cells & (cells - 1);
}

// Each of these four moves a set by one cell, dropping what leaves the 8×8.
static inline cell_set cells_left(cell_set cells) {
    return cells >> 1 & ~CELLS_COLUMN_H;
}

static inline cell_set cells_right(cell_set cells) {
    return cells << 1 & ~CELLS_COLUMN_A;
}

static inline cell_set cells_up(cell_set cells) {
    return cells >> GRID_MAX;
}

static inline cell_set cells_down(cell_set cells) {
    return cells << GRID_MAX;
}

// The cells that share a side with one of the set.
static inline cell_set cells_beside(cell_set cells) {
    return cells_left(cells) | cells_right(cells) | cells_up(cells) | cells_down(cells);
}

static inline cell_set cells_in_row_of(cell_index cell) {
    return CELLS_ROW_1 << cell_at(cell_row(cell), 0);
}

static inline cell_set cells_in_column_of(cell_index cell) {
    return CELLS_COLUMN_A << cell_column(cell);
}

// The set and all that touches it, corners included.
static inline cell_set cells_grown(cell_set cells) {
    cell_set wide = cells | cells_left(cells) | cells_right(cells);
    return wide | cells_up(wide) | cells_down(wide);
}

// Every cell of a board with `size` cells a side.
static inline cell_set cells_of_grid(unsigned size) {
    unsigned spare = GRID_MAX - size;
    return (CELLS_ROW_1 >> spare) * CELLS_COLUMN_A >> spare * GRID_MAX;
}
