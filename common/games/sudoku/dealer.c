#include "common/games/sudoku/dealer.h"

void sudoku_draw_order(sudoku_dealer *deal, uint8_t *order, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        uint32_t other = sudoku_draw(deal, i + 1);
        order[i] = other == i ? 0 : order[other];
        order[other] = (uint8_t)i;
    }
}

uint8_t sudoku_next_digit(unsigned digits, unsigned first) {
    unsigned later = digits >> first << first;
    return (uint8_t)__builtin_ctz(later ? later : digits);
}

bool sudoku_fill(sudoku_dealer *deal, sudoku_grid *grid) {
    uint8_t favourites[SUDOKU_CELLS];
    for (unsigned cell = 0; cell < SUDOKU_CELLS; cell++) {
        favourites[cell] = (uint8_t)(1 + sudoku_draw(deal, SUDOKU_SIDE));
    }
    sudoku_digits tried[SUDOKU_CELLS] = {0};
    sudoku_houses used = {0};
    unsigned cell = 0;
    for (deal->effort.fill_steps = 0; cell < SUDOKU_CELLS && deal->effort.fill_steps < SUDOKU_FILL_STEPS_MAX;
         deal->effort.fill_steps++) {
        unsigned options = sudoku_absent(&used, sudoku_place_of(cell)) & ~tried[cell];
        if (options) {
            grid->at[cell] = sudoku_next_digit(options, favourites[cell]);
            tried[cell] |= sudoku_bit(grid->at[cell]);
        } else {
            ENGINE_ASSERT(cell > 0);
            tried[cell--] = 0;
        }
        sudoku_toggle(&used, sudoku_place_of(cell), grid->at[cell]);
        cell += options != 0;
    }
    return cell == SUDOKU_CELLS;
}
