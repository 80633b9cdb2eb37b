// Solving with no guess. Singles fill cells in: the only digit that fits a cell, or the only cell of a house
// that a digit fits. Higher grades strike digits out, so that more singles show. A puzzle that these finish
// has exactly one solution, and they finish it in whatever order they are used.
#pragma once

#include "common/games/sudoku/grid.h"

// Each has the techniques of those before it.
typedef enum sudoku_grade {
    SUDOKU_NO_GRADE,
    SUDOKU_SINGLES,
    SUDOKU_CROSSINGS, // Pointing, and box-line reduction.
    SUDOKU_PAIRS,     // Naked and hidden.
} sudoku_grade;

typedef struct sudoku_solver {
    sudoku_grid grid;
    sudoku_houses used;
    sudoku_digits struck[SUDOKU_CELLS];
    uint32_t blank_count;
    sudoku_place blanks[SUDOKU_CELLS];
} sudoku_solver;

static inline sudoku_digits sudoku_solver_fits(const sudoku_solver *solver, sudoku_place blank) {
    return sudoku_absent(&solver->used, blank) & ~solver->struck[blank.cell];
}

// No house of `grid` may have a digit twice.
void sudoku_solver_begin(sudoku_solver *solver, const sudoku_grid *grid);
// Blanks a filled cell. Nothing may have been struck out yet.
void sudoku_solver_erase(sudoku_solver *solver, unsigned cell);
// Fills a blank with a digit that fits it.
void sudoku_solver_write(sudoku_solver *solver, unsigned cell, uint8_t digit);
// How many digits fit the blanks, in all; UINT32_MAX if it is plain that there is no solution.
uint32_t sudoku_solver_doubt(const sudoku_solver *solver);
// Fills in singles, in one sweep of the blanks. Returns whether it found any.
bool sudoku_solver_sweep(sudoku_solver *solver);
// Strikes digits out by the easiest technique that can, up to `limit`, and returns its grade.
sudoku_grade sudoku_solver_strike(sudoku_solver *solver, sudoku_grade limit);
// Goes as far as techniques up to `limit` do. Returns the hardest that it needed.
sudoku_grade sudoku_solver_run(sudoku_solver *solver, sudoku_grade limit);
// Lists the singles that show as the grid stands, with their digits in `digits`. Returns their number.
uint32_t sudoku_solver_singles(const sudoku_solver *solver, uint8_t cells[SUDOKU_CELLS], sudoku_grid *digits);
