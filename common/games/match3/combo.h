// Swaps that need no line: a hypercube with any gem, or two specials.
#pragma once

#include "common/games/match3/board.h"

typedef struct match3_combo {
    const char *name; // What `fired` lists,
    cell_index cell;  // and where.
    cell_set area;    // Cleared at first; not yet clipped to the board.
    cell_set spent;   // The swapped gems that don't fire by themselves.
} match3_combo;

static inline bool match3_is_combo(const match3_board *board, match3_swap swap) {
    cell_set both = cells_of(swap.from) | cells_of(swap.to);
    return (board->cubes & both) || (match3_specials(board) & both) == both;
}

// Takes the board after the exchange. A hypercube with a special turns that colour's plain gems special.
match3_combo match3_begin_combo(match3_board *board, match3_swap swap);
