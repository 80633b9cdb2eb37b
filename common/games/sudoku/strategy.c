#include "common/games/sudoku/strategy.h"

#include "common/games/sudoku/logic.h"
#include "common/games/sudoku/move.h"

enum {
    CARE_AT_LAST_CHANCE = 4
};

// A bot slips once in this many moves; 0 for never.
static const uint32_t slip_odds[BOT_STRENGTH_COUNT] = {[BOT_SIMPLE] = 20, [BOT_MEDIUM] = 60};

void sudoku_choose(const sudoku_state *game, bot_strength strength, uint64_t whim,
                   char move[MOVE_TEXT_SIZE]) {
    sudoku_solver solver;
    sudoku_solver_begin(&solver, &game->board);
    uint8_t cells[SUDOKU_CELLS];
    sudoku_grid digits;
    uint32_t count = sudoku_solver_singles(&solver, cells, &digits);
    while (!count) {
        sudoku_grade used = sudoku_solver_strike(&solver, game->grade);
        ENGINE_ASSERT(used);
        count = sudoku_solver_singles(&solver, cells, &digits);
    }
    // With the ply mixed in, a bot that is given one whim throughout doesn't slip at every move.
    uint64_t luck =
        random_hash(&(game_seed){{(uint8_t)sudoku_ply(game)}}, (uint32_t)whim, (uint32_t)(whim >> 32));
    unsigned cell = cells[(uint32_t)luck % count];
    bool last_chance = game->mistakes + 1 == game->max_mistakes;
    uint32_t odds = slip_odds[strength] * (last_chance ? CARE_AT_LAST_CHANCE : 1);
    bool slips = odds && (luck >> 32) % odds == 0;
    sudoku_format_move(cell, slips ? digits.at[cell] % SUDOKU_SIDE + 1 : digits.at[cell], move);
}
