// For singles, a random full grid is dug out for as long as they can fill it in again. That is quick, but
// mostly falls short of the fewest clues. Those, and the higher grades, take a search.
#include "common/games/sudoku/deal.h"

#include "common/games/sudoku/search.h"
#include "common/games/sudoku/stock.h"

// Blanks two cells, or the same one, if singles find them again: the rest then follows as it did before.
static void try_digging(sudoku_dealer *deal, sudoku_solver *puzzle, unsigned cell, unsigned twin) {
    sudoku_solver dug = *puzzle;
    sudoku_solver_erase(&dug, cell);
    if (twin != cell) {
        sudoku_solver_erase(&dug, twin);
    }
    sudoku_solver trial = dug;
    while (deal->effort.dig_work + trial.blank_count <= SUDOKU_DIG_WORK_MAX) {
        deal->effort.dig_work += trial.blank_count;
        if (!sudoku_solver_sweep(&trial)) {
            return;
        }
        if (trial.grid.at[cell] && trial.grid.at[twin]) {
            *puzzle = dug;
            return;
        }
    }
}

// Opposite cells go first, where there is room.
static bool dig(sudoku_dealer *deal, sudoku_puzzle *puzzle) {
    uint32_t wanted = SUDOKU_CELLS - deal->clue_count;
    uint8_t order[SUDOKU_CELLS];
    sudoku_draw_order(deal, order, SUDOKU_CELLS);
    sudoku_solver dug;
    sudoku_solver_begin(&dug, &puzzle->solution);
    if (deal->clue_count >= SUDOKU_SYMMETRIC_CLUES_MIN) {
        if (wanted % 2) {
            sudoku_solver_erase(&dug, SUDOKU_CENTRE);
        }
        for (unsigned i = 0; i < SUDOKU_CELLS && dug.blank_count < wanted; i++) {
            if (order[i] < SUDOKU_CENTRE) {
                try_digging(deal, &dug, order[i], SUDOKU_CELLS - 1 - order[i]);
            }
        }
    }
    for (unsigned i = 0; i < SUDOKU_CELLS && dug.blank_count < wanted; i++) {
        if (dug.grid.at[order[i]]) {
            try_digging(deal, &dug, order[i], order[i]);
        }
    }
    puzzle->clues = dug.grid;
    return dug.blank_count == wanted;
}

sudoku_effort sudoku_deal(const game_seed *seed, uint32_t clue_count, sudoku_grade grade,
                          sudoku_puzzle *puzzle) {
    sudoku_dealer deal = {.seed = seed, .clue_count = clue_count};
    if (grade <= SUDOKU_SINGLES && sudoku_fill(&deal, &puzzle->solution) && dig(&deal, puzzle)) {
        return deal.effort;
    }
    if (grade == SUDOKU_NO_GRADE) {
        deal.effort.from_stock = true;
        sudoku_take_from_stock(&deal, puzzle);
        return deal.effort;
    }
    do {
        ENGINE_ASSERT(deal.effort.searches < SUDOKU_SEARCHES_MAX);
        deal.effort.searches++;
    } while (!sudoku_search(&deal, grade, puzzle));
    return deal.effort;
}
