// How bots choose. A strategy is given the board and the rules, so it has no way to see the seed.
#pragma once

#include "common/games/match3/state.h"

enum {
    MATCH3_SWAPS_MAX = 4 * GRID_MAX * (GRID_MAX - 1) // Each pair of neighbours, either way round.
};

typedef struct match3_swap_list {
    size_t count;
    match3_swap swaps[MATCH3_SWAPS_MAX];
} match3_swap_list;

// Whether it matters which way round the swap is made, as it does for where a combo is centred.
static inline bool match3_has_direction(const match3_board *board, match3_swap swap) {
    cell_set powerful = match3_specials(board) | board->cubes;
    return cells_have(powerful, swap.from) && cells_have(powerful, swap.to);
}

// The legal swaps among those cells; both ways round only where that matters.
void match3_list_swaps(const match3_board *board, cell_set within, match3_swap_list *list);
// What a settled board holds for later, in points: its specials, and part of its best first step.
int64_t match3_prospects(const match3_board *board, const match3_rules *rules);

// For a full board with no line and a legal move. `whim` settles the choice among equally good moves.
match3_swap match3_choose(const match3_board *board, const match3_rules *rules, bot_strength strength,
                          uint64_t whim);
