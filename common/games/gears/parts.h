// Pegs and pieces, and their names in moves and rules.
#pragma once

#include "common/engine/base.h"

enum {
    SIDE_MIN = 3,
    SIDE_MAX = 7,
    PEG_COUNT = SIDE_MAX * SIDE_MAX, // A peg is row * SIDE_MAX + column, on a board of any size.
    PEG_NAME_LENGTH = 2,
    NEIGHBOURS_MAX = 4,
    TEETH_MIN = 8,
    TEETH_MAX = 24,
    TEETH_STEP = 4,
    BELT_TEETH = 12,
    PIECE_NAME_SIZE = sizeof "12:24",
};

typedef enum piece_kind {
    PIECE_NONE,
    PIECE_BLOCK, // Also every peg beyond a smaller board's edge.
    PIECE_DRIVE,
    PIECE_TARGET,
    PIECE_GEAR,
    PIECE_COMPOUND,
    PIECE_BELT,
} piece_kind;

// The two counts of teeth differ only on a compound.
typedef struct gear_piece {
    uint8_t kind;
    uint8_t driven;
    uint8_t driving;
} gear_piece;

static inline bool piece_turns(gear_piece piece) {
    return piece.kind >= PIECE_DRIVE;
}

// Whether it is of the palette, and so the player's to move.
static inline bool piece_is_loose(gear_piece piece) {
    return piece.kind >= PIECE_GEAR;
}

static inline gear_piece piece_flipped(gear_piece piece) {
    return (gear_piece){piece.kind, piece.driving, piece.driven};
}

static inline bool piece_equal(gear_piece a, gear_piece b) {
    return a.kind == b.kind && a.driven == b.driven && a.driving == b.driving;
}

// Equal, either way up.
static inline bool piece_alike(gear_piece a, gear_piece b) {
    return piece_equal(a, b) || piece_equal(a, piece_flipped(b));
}

static inline bool teeth_are_made(int32_t teeth) {
    return teeth >= TEETH_MIN && teeth <= TEETH_MAX && teeth % TEETH_STEP == 0;
}

// Reads "12", "8:16" or "belt" from the start of `text`. Returns the rest, or null if there is no such piece.
const char *gears_read_piece(const char *text, gear_piece *piece);
void gears_name_piece(gear_piece piece, char name[PIECE_NAME_SIZE]);
// Reads a name such as "c3" from the start of `text`. Returns the rest, or null.
const char *gears_read_peg(const char *text, uint8_t *peg);
void gears_name_peg(uint8_t peg, char name[PEG_NAME_LENGTH + 1]);
// The pegs beside it in its row and column, in reading order. Returns how many.
size_t gears_neighbours(uint8_t peg, uint8_t neighbours[NEIGHBOURS_MAX]);
