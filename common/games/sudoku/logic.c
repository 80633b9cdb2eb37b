#include "common/games/sudoku/logic.h"

void sudoku_solver_begin(sudoku_solver *solver, const sudoku_grid *grid) {
    *solver = (sudoku_solver){.grid = *grid};
    for (unsigned cell = 0; cell < SUDOKU_CELLS; cell++) {
        if (grid->at[cell]) {
            sudoku_toggle(&solver->used, sudoku_place_of(cell), grid->at[cell]);
        } else {
            solver->blanks[solver->blank_count++] = sudoku_place_of(cell);
        }
    }
}

void sudoku_solver_erase(sudoku_solver *solver, unsigned cell) {
    sudoku_place place = sudoku_place_of(cell);
    sudoku_toggle(&solver->used, place, solver->grid.at[cell]);
    solver->grid.at[cell] = 0;
    solver->blanks[solver->blank_count++] = place;
}

// For each house, the digits that fit more than one of its blanks.
static sudoku_houses find_unsettled(const sudoku_solver *solver) {
    sudoku_houses once = {0};
    sudoku_houses twice = {0};
    for (uint32_t i = 0; i < solver->blank_count; i++) {
        sudoku_place place = solver->blanks[i];
        sudoku_digits fits = sudoku_absent(&solver->used, place);
        twice.of[place.row] |= once.of[place.row] & fits;
        twice.of[place.column] |= once.of[place.column] & fits;
        twice.of[place.box] |= once.of[place.box] & fits;
        once.of[place.row] |= fits;
        once.of[place.column] |= fits;
        once.of[place.box] |= fits;
    }
    return twice;
}

// The digit that a blank must hold, or 0 if singles don't tell.
static inline uint8_t single_at(const sudoku_houses *used, const sudoku_houses *unsettled,
                                sudoku_place place) {
    unsigned fits = sudoku_absent(used, place);
    if (fits & (fits - 1)) {
        fits &= ~(unsettled->of[place.row] & unsettled->of[place.column] & unsettled->of[place.box]);
    }
    return fits ? (uint8_t)__builtin_ctz(fits) : 0;
}

// Filling a cell only narrows what fits elsewhere, so `unsettled` stays safe to use as the sweep goes on.
bool sudoku_solver_sweep(sudoku_solver *solver) {
    sudoku_houses unsettled = find_unsettled(solver);
    uint32_t before = solver->blank_count;
    uint32_t left = 0;
    for (uint32_t i = 0; i < before; i++) {
        sudoku_place place = solver->blanks[i];
        uint8_t digit = single_at(&solver->used, &unsettled, place);
        if (digit) {
            solver->grid.at[place.cell] = digit;
            sudoku_toggle(&solver->used, place, digit);
        } else {
            solver->blanks[left++] = place;
        }
    }
    solver->blank_count = left;
    return left < before;
}

uint32_t sudoku_solver_singles(const sudoku_solver *solver, uint8_t cells[SUDOKU_CELLS],
                               sudoku_grid *digits) {
    sudoku_houses unsettled = find_unsettled(solver);
    uint32_t count = 0;
    for (uint32_t i = 0; i < solver->blank_count; i++) {
        sudoku_place place = solver->blanks[i];
        digits->at[place.cell] = single_at(&solver->used, &unsettled, place);
        if (digits->at[place.cell]) {
            cells[count++] = place.cell;
        }
    }
    return count;
}
