#include "common/games/sudoku/logic.h"

#include "common/games/sudoku/strikes.h"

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

void sudoku_solver_write(sudoku_solver *solver, unsigned cell, uint8_t digit) {
    uint32_t index = 0;
    while (solver->blanks[index].cell != cell) {
        index++;
    }
    solver->grid.at[cell] = digit;
    sudoku_toggle(&solver->used, solver->blanks[index], digit);
    solver->blanks[index] = solver->blanks[--solver->blank_count];
}

uint32_t sudoku_solver_doubt(const sudoku_solver *solver) {
    sudoku_houses possible = solver->used;
    uint32_t doubt = 0;
    for (uint32_t i = 0; i < solver->blank_count; i++) {
        sudoku_place place = solver->blanks[i];
        sudoku_digits fits = sudoku_solver_fits(solver, place);
        if (!fits) {
            return UINT32_MAX;
        }
        doubt += (uint32_t)__builtin_popcount(fits);
        possible.of[place.row] |= fits;
        possible.of[place.column] |= fits;
        possible.of[place.box] |= fits;
    }
    for (unsigned house = 0; house < SUDOKU_HOUSES; house++) {
        if (possible.of[house] != SUDOKU_ALL_DIGITS) {
            return UINT32_MAX;
        }
    }
    return doubt;
}

// For each house, the digits that fit more than one of its blanks.
static sudoku_houses find_unsettled(const sudoku_solver *solver) {
    sudoku_houses once = {0};
    sudoku_houses twice = {0};
    for (uint32_t i = 0; i < solver->blank_count; i++) {
        sudoku_place place = solver->blanks[i];
        sudoku_digits fits = sudoku_solver_fits(solver, place);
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
static inline uint8_t single_at(const sudoku_solver *solver, const sudoku_houses *unsettled,
                                sudoku_place place) {
    unsigned fits = sudoku_solver_fits(solver, place);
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
        uint8_t digit = single_at(solver, &unsettled, place);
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

sudoku_grade sudoku_solver_strike(sudoku_solver *solver, sudoku_grade limit) {
    if (limit < SUDOKU_CROSSINGS) {
        return SUDOKU_NO_GRADE;
    }
    sudoku_digits fits[SUDOKU_CELLS] = {0};
    for (uint32_t i = 0; i < solver->blank_count; i++) {
        fits[solver->blanks[i].cell] = sudoku_solver_fits(solver, solver->blanks[i]);
    }
    if (sudoku_strike_crossings(fits, solver->struck)) {
        return SUDOKU_CROSSINGS;
    }
    return limit >= SUDOKU_PAIRS && sudoku_strike_pairs(fits, solver->struck) ? SUDOKU_PAIRS
                                                                              : SUDOKU_NO_GRADE;
}

sudoku_grade sudoku_solver_run(sudoku_solver *solver, sudoku_grade limit) {
    sudoku_grade hardest = SUDOKU_SINGLES;
    for (sudoku_grade used = SUDOKU_SINGLES; used && solver->blank_count;) {
        used = sudoku_solver_sweep(solver) ? SUDOKU_SINGLES : sudoku_solver_strike(solver, limit);
        hardest = used > hardest ? used : hardest;
    }
    return hardest;
}

uint32_t sudoku_solver_singles(const sudoku_solver *solver, uint8_t cells[SUDOKU_CELLS],
                               sudoku_grid *digits) {
    sudoku_houses unsettled = find_unsettled(solver);
    uint32_t count = 0;
    for (uint32_t i = 0; i < solver->blank_count; i++) {
        sudoku_place place = solver->blanks[i];
        digits->at[place.cell] = single_at(solver, &unsettled, place);
        if (digits->at[place.cell]) {
            cells[count++] = place.cell;
        }
    }
    return count;
}
