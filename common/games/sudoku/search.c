// Starts with some cells of a random grid, and keeps swapping one clue for another that leaves the grade's
// techniques with about as little doubt, or less. The new clue may be any digit that fits, so the solution
// drifts too, which takes several times fewer steps than keeping to one. A sparse puzzle is far likelier to
// be hard, so the search is for one of those, and the other clues are added afterwards.
#include "common/games/sudoku/search.h"

enum {
    SPARSE_TWINS = 14,
    STEPS_MAX = 500,
    TRIES_PER_STEP = 4,
    BLANKS_COMPARED = 8,
    SETBACK_MAX = 6, // In doubt. Taking small setbacks gets the search out of dead ends.
};

typedef struct search {
    sudoku_dealer *deal;
    sudoku_grade grade;
    bool symmetric;
    sudoku_grid clues;
    uint32_t doubt;
    uint32_t spot_count;
    uint8_t spots[SUDOKU_CELLS]; // Where the clues are, naming one of each two twins.
} search;

static unsigned twin_of(const search *self, unsigned cell) {
    return self->symmetric ? SUDOKU_CELLS - 1 - cell : cell;
}

static void copy_spot(const search *self, unsigned cell, const sudoku_grid *from, sudoku_grid *to) {
    to->at[cell] = from->at[cell];
    to->at[twin_of(self, cell)] = from->at[twin_of(self, cell)];
}

static bool has_the_grade(const search *self, const sudoku_grid *clues, sudoku_solver *solver) {
    sudoku_solver_begin(solver, clues);
    return sudoku_solver_run(solver, self->grade) == self->grade && !solver->blank_count;
}

static bool begin(search *self) {
    sudoku_grid full;
    if (!sudoku_fill(self->deal, &full)) {
        return false;
    }
    self->spot_count = self->symmetric ? SPARSE_TWINS : self->deal->clue_count;
    if (self->symmetric && self->deal->clue_count % 2) {
        copy_spot(self, SUDOKU_CENTRE, &full, &self->clues);
    }
    sudoku_draw_order(self->deal, self->spots, self->symmetric ? SUDOKU_CENTRE : SUDOKU_CELLS);
    for (uint32_t i = 0; i < self->spot_count; i++) {
        copy_spot(self, self->spots[i], &full, &self->clues);
    }
    return true;
}

// A clue tells most in a blank that many digits fit.
static unsigned draw_spot(search *self, const sudoku_solver *solver) {
    if (!solver->blank_count) {
        return sudoku_draw(self->deal, SUDOKU_CELLS);
    }
    unsigned cell = 0;
    int most = -1;
    for (int i = 0; i < BLANKS_COMPARED; i++) {
        sudoku_place place = solver->blanks[sudoku_draw(self->deal, solver->blank_count)];
        int count = __builtin_popcount(sudoku_solver_fits(solver, place));
        cell = count > most ? place.cell : cell;
        most = count > most ? count : most;
    }
    return cell;
}

// Keeps a digit that is known already. False if none fits.
static bool write_any(search *self, sudoku_solver *solver, unsigned cell) {
    if (solver->grid.at[cell]) {
        return true;
    }
    unsigned fits = sudoku_solver_fits(solver, sudoku_place_of(cell));
    if (fits) {
        sudoku_solver_write(solver, cell, sudoku_next_digit(fits, 1 + sudoku_draw(self->deal, SUDOKU_SIDE)));
    }
    return fits != 0;
}

// Returns whether it swapped a clue.
static bool step(search *self) {
    uint8_t *spot = &self->spots[sudoku_draw(self->deal, self->spot_count)];
    sudoku_grid others = self->clues;
    others.at[*spot] = others.at[twin_of(self, *spot)] = 0;
    sudoku_solver without;
    sudoku_solver_begin(&without, &others);
    sudoku_solver_run(&without, self->grade);
    for (int i = 0; i < TRIES_PER_STEP; i++) {
        unsigned cell = draw_spot(self, &without);
        sudoku_solver with = without;
        if (self->clues.at[cell] || (self->symmetric && cell == SUDOKU_CENTRE) ||
            !write_any(self, &with, cell) || !write_any(self, &with, twin_of(self, cell))) {
            continue;
        }
        sudoku_solver_run(&with, self->grade);
        uint32_t doubt = sudoku_solver_doubt(&with);
        if (doubt <= self->doubt + sudoku_draw(self->deal, SETBACK_MAX + 1)) {
            copy_spot(self, cell, &with.grid, &others);
            self->clues = others;
            self->doubt = doubt;
            *spot = (uint8_t)cell;
            return true;
        }
    }
    return false;
}

// Adds twin clues that leave the puzzle as hard as its grade, until it has them all.
static bool top_up(search *self, sudoku_puzzle *puzzle) {
    uint32_t lacking = self->deal->clue_count / 2 - SPARSE_TWINS;
    uint8_t order[SUDOKU_CENTRE];
    sudoku_draw_order(self->deal, order, SUDOKU_CENTRE);
    for (unsigned i = 0; i < SUDOKU_CENTRE && lacking; i++) {
        sudoku_grid more = puzzle->clues;
        copy_spot(self, order[i], &puzzle->solution, &more);
        sudoku_solver solver;
        if (!puzzle->clues.at[order[i]] && has_the_grade(self, &more, &solver)) {
            puzzle->clues = more;
            lacking--;
        }
    }
    return !lacking;
}

bool sudoku_search(sudoku_dealer *deal, sudoku_grade grade, sudoku_puzzle *puzzle) {
    search self = {
        .deal = deal,
        .grade = grade,
        .symmetric = deal->clue_count >= SUDOKU_SYMMETRIC_CLUES_MIN,
        .doubt = SUDOKU_CELLS * SUDOKU_SIDE,
    };
    if (!begin(&self)) {
        return false;
    }
    for (int i = 0; i < STEPS_MAX; i++) {
        sudoku_solver solver;
        if (step(&self) && !self.doubt && has_the_grade(&self, &self.clues, &solver)) {
            *puzzle = (sudoku_puzzle){self.clues, solver.grid};
            if (!self.symmetric || top_up(&self, puzzle)) {
                return true;
            }
        }
    }
    return false;
}
