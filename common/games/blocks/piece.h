// The seven pieces, and the cells that each covers however it is turned.
#pragma once

#include "common/engine/base.h"

// By blocks_kind.
#define BLOCKS_LETTERS ".IJLOSTZ"

typedef enum blocks_kind {
    BLOCKS_NONE,
    BLOCKS_I,
    BLOCKS_J,
    BLOCKS_L,
    BLOCKS_O,
    BLOCKS_S,
    BLOCKS_T,
    BLOCKS_Z,
} blocks_kind;

enum {
    BLOCKS_KINDS = BLOCKS_Z,
    BLOCKS_PIECE_CELLS = 4,
    BLOCKS_TURNS = 4,
    BLOCKS_BOX_MAX = 4,
};

// From the well's top left corner. A row above the well is negative.
typedef struct blocks_cell {
    int16_t x;
    int16_t y;
} blocks_cell;

typedef struct blocks_cells {
    blocks_cell at[BLOCKS_PIECE_CELLS];
} blocks_cells;

// A piece turns within a square box, whose top left corner is at x and y.
typedef struct blocks_piece {
    uint8_t kind;
    uint8_t turn; // Quarter turns clockwise.
    int16_t x;
    int16_t y;
} blocks_piece;

// In the middle of the top rows of a well that wide.
blocks_piece blocks_piece_entering(blocks_kind kind, int width);
blocks_cells blocks_piece_cells(blocks_piece piece);
// False for a letter that is not one of BLOCKS_LETTERS.
bool blocks_kind_of(char letter, uint8_t *kind);

static inline blocks_piece blocks_piece_moved(blocks_piece piece, int right, int down) {
    piece.x = (int16_t)(piece.x + right);
    piece.y = (int16_t)(piece.y + down);
    return piece;
}
