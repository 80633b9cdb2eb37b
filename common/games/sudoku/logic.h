// Solving with no guess, by singles: the only digit that fits a cell, or the only cell of a house that a
// digit fits. A puzzle that singles finish has exactly one solution.
#pragma once

#include "common/games/sudoku/grid.h"

typedef struct sudoku_solver {
    sudoku_grid grid;
    sudoku_houses used;
    uint32_t blank_count;
    sudoku_place blanks[SUDOKU_CELLS];
} sudoku_solver;

// `grid` must have a solution.
void sudoku_solver_begin(sudoku_solver *solver, const sudoku_grid *grid);
// Blanks a filled cell.
void sudoku_solver_erase(sudoku_solver *solver, unsigned cell);
// Fills in singles, in one sweep of the blanks. Returns whether it found any.
bool sudoku_solver_sweep(sudoku_solver *solver);
// Lists the singles that show as the grid stands, with their digits in `digits`. Returns their number.
uint32_t sudoku_solver_singles(const sudoku_solver *solver, uint8_t cells[SUDOKU_CELLS], sudoku_grid *digits);
