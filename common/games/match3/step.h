// One step of a move: what it clears, scores and makes. A step is first planned, on the board as it stands,
// and then applied. Neither needs the seed, so strategies try moves with the same code that plays them.
#pragma once

#include "common/games/match3/state.h"

typedef struct match3_step {
    int64_t points;
    cell_set cleared;
    cell_set fired;
    const char *combo; // In a combo's first step, what `fired` calls it at `combo_cell`; else null.
    cell_index combo_cell;
    cell_set made;
    match3_board made_gems; // Set only where `made` is not empty.
} match3_step;

// Exchanges the gems and plans step 1. If the swap is not legal, returns false and leaves the board alone.
bool match3_plan_swap(match3_board *board, const match3_rules *rules, match3_swap swap, match3_step *step);
// Plans step `chain`, from 2 on. Returns false if the board has no line.
bool match3_plan_cascade(const match3_board *board, const match3_rules *rules, int chain, match3_step *step);
// Plans a step of the finale, which fires the first special or hypercube. Returns false if there is none.
bool match3_plan_firing(const match3_board *board, const match3_rules *rules, match3_step *step);

static inline cell_set match3_thawed(const match3_board *board, const match3_step *step) {
    return board->frozen & (step->cleared | cells_beside(step->cleared));
}

// Takes away the cleared gems and puts in the made ones. Returns the cells that this leaves empty.
cell_set match3_apply_step(match3_board *board, const match3_step *step);
