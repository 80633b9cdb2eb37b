// A random full grid is dug out for as long as singles can fill it in again. Where that falls short, as it
// mostly does for the fewest clues, a stock puzzle is disguised and given more clues.
#include "common/games/sudoku/deal.h"

#include "common/games/sudoku/logic.h"
#include "common/games/sudoku/stock.h"

enum {
    CENTRE = SUDOKU_CELLS / 2,
    SYMMETRIC_CLUES_MIN = 30, // Digging in pairs seldom gets further.
};

typedef struct dealer {
    const game_seed *seed;
    uint32_t draws;
    uint32_t clue_count;
    sudoku_effort effort;
} dealer;

static uint32_t draw(dealer *deal, uint32_t bound) {
    return random_draw(deal->seed, 0, &deal->draws, bound);
}

// The numbers below `count`, in a random order.
static void draw_order(dealer *deal, uint8_t *order, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        uint32_t other = draw(deal, i + 1);
        order[i] = other == i ? 0 : order[other];
        order[other] = (uint8_t)i;
    }
}

// The first of `digits` from `first` on, going round.
static uint8_t next_digit(unsigned digits, unsigned first) {
    unsigned later = digits >> first << first;
    return (uint8_t)__builtin_ctz(later ? later : digits);
}

// Backtracks through the cells in order. False if that takes too long.
static bool fill(dealer *deal, sudoku_grid *grid) {
    uint8_t favourites[SUDOKU_CELLS];
    for (unsigned cell = 0; cell < SUDOKU_CELLS; cell++) {
        favourites[cell] = (uint8_t)(1 + draw(deal, SUDOKU_SIDE));
    }
    sudoku_digits tried[SUDOKU_CELLS] = {0};
    sudoku_houses used = {0};
    unsigned cell = 0;
    for (; cell < SUDOKU_CELLS && deal->effort.fill_steps < SUDOKU_FILL_STEPS_MAX;
         deal->effort.fill_steps++) {
        unsigned options = sudoku_absent(&used, sudoku_place_of(cell)) & ~tried[cell];
        if (options) {
            grid->at[cell] = next_digit(options, favourites[cell]);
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

// Blanks two cells, or the same one, if singles find them again: the rest then follows as it did before.
static void try_digging(dealer *deal, sudoku_solver *puzzle, unsigned cell, unsigned twin) {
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

// A puzzle that looks the same upside down is the tradition, so pairs go first where there is room.
static bool dig(dealer *deal, sudoku_puzzle *puzzle) {
    uint32_t wanted = SUDOKU_CELLS - deal->clue_count;
    uint8_t order[SUDOKU_CELLS];
    draw_order(deal, order, SUDOKU_CELLS);
    sudoku_solver dug;
    sudoku_solver_begin(&dug, &puzzle->solution);
    if (deal->clue_count >= SYMMETRIC_CLUES_MIN) {
        if (wanted % 2) {
            sudoku_solver_erase(&dug, CENTRE);
        }
        for (unsigned i = 0; i < SUDOKU_CELLS && dug.blank_count < wanted; i++) {
            if (order[i] < CENTRE) {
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

// An order of the rows, or of the columns, that keeps each box's three together.
static void draw_lines(dealer *deal, uint8_t lines[SUDOKU_SIDE]) {
    uint8_t bands[SUDOKU_BOX_SIDE];
    draw_order(deal, bands, SUDOKU_BOX_SIDE);
    for (unsigned band = 0; band < SUDOKU_BOX_SIDE; band++) {
        uint8_t within[SUDOKU_BOX_SIDE];
        draw_order(deal, within, SUDOKU_BOX_SIDE);
        for (unsigned i = 0; i < SUDOKU_BOX_SIDE; i++) {
            lines[band * SUDOKU_BOX_SIDE + i] = (uint8_t)(bands[band] * SUDOKU_BOX_SIDE + within[i]);
        }
    }
}

// Reordering lines, transposing and renaming digits change a puzzle's look, and none of its logic.
static void disguise(dealer *deal, const char *stock, sudoku_grid *clues) {
    uint8_t rows[SUDOKU_SIDE];
    uint8_t columns[SUDOKU_SIDE];
    uint8_t names[SUDOKU_SIDE];
    draw_lines(deal, rows);
    draw_lines(deal, columns);
    draw_order(deal, names, SUDOKU_SIDE);
    bool transposed = draw(deal, 2);
    for (unsigned cell = 0; cell < SUDOKU_CELLS; cell++) {
        unsigned row = rows[cell / SUDOKU_SIDE];
        unsigned column = columns[cell % SUDOKU_SIDE];
        char clue = stock[transposed ? column * SUDOKU_SIDE + row : row * SUDOKU_SIDE + column];
        clues->at[cell] = clue == '.' ? 0 : (uint8_t)(1 + names[clue - '1']);
    }
}

static void take_from_stock(dealer *deal, sudoku_puzzle *puzzle) {
    disguise(deal, sudoku_stock[draw(deal, SUDOKU_STOCK_COUNT)], &puzzle->clues);
    sudoku_solver solver;
    sudoku_solver_begin(&solver, &puzzle->clues);
    while (solver.blank_count) {
        bool found = sudoku_solver_sweep(&solver);
        ENGINE_ASSERT(found);
    }
    puzzle->solution = solver.grid;
    uint8_t order[SUDOKU_CELLS];
    draw_order(deal, order, SUDOKU_CELLS);
    for (uint32_t i = 0, count = SUDOKU_CLUES_MIN; i < SUDOKU_CELLS && count < deal->clue_count; i++) {
        count += !puzzle->clues.at[order[i]];
        puzzle->clues.at[order[i]] = puzzle->solution.at[order[i]];
    }
}

sudoku_effort sudoku_deal(const game_seed *seed, uint32_t clue_count, sudoku_puzzle *puzzle) {
    dealer deal = {.seed = seed, .clue_count = clue_count};
    deal.effort.from_stock = !fill(&deal, &puzzle->solution) || !dig(&deal, puzzle);
    if (deal.effort.from_stock) {
        take_from_stock(&deal, puzzle);
    }
    return deal.effort;
}
