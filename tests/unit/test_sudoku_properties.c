// What must hold of every Sudoku, judged by a plain solver that shares nothing with the dealer.
#include <string.h>

#include "common/games/sudoku/state.h"
#include "common/games/sudoku/stock.h"
#include "common/games/sudoku/sudoku.h"
#include "tests/unit/support/test.h"

enum {
    SEEDS_PER_COUNT = 12,
    SEEDS_FOR_EFFORT = 1500,
    GAMES = 40,
    TEXT_SIZE = 1024,
};

static game_seed seed_of(uint32_t number) {
    return (game_seed){{(uint8_t)number, (uint8_t)(number >> 8), (uint8_t)(number >> 16)}};
}

// Bit d is set if another cell of its row, column or box holds d.
static unsigned seen_from(const sudoku_grid *grid, int cell) {
    int row = cell / 9;
    int column = cell % 9;
    unsigned seen = 0;
    for (int i = 0; i < 9; i++) {
        const int others[] = {row * 9 + i, i * 9 + column,
                              (row / 3 * 3 + i / 3) * 9 + column / 3 * 3 + i % 3};
        for (size_t kind = 0; kind < COUNT_OF(others); kind++) {
            seen |= others[kind] == cell ? 0 : 1U << grid->at[others[kind]];
        }
    }
    return seen & ~1U;
}

// By backtracking from the blank with the fewest choices. It stops at two.
static int count_solutions(sudoku_grid *grid) {
    int best = -1;
    int most_seen = -1;
    for (int cell = 0; cell < 81 && most_seen < 8; cell++) {
        int seen = grid->at[cell] ? -1 : __builtin_popcount(seen_from(grid, cell));
        best = seen > most_seen ? cell : best;
        most_seen = seen > most_seen ? seen : most_seen;
    }
    if (best < 0) {
        return 1;
    }
    int count = 0;
    unsigned seen = seen_from(grid, best);
    for (uint8_t digit = 1; digit <= 9 && count < 2; digit++) {
        grid->at[best] = digit;
        count += seen >> digit & 1 ? 0 : count_solutions(grid);
    }
    grid->at[best] = 0;
    return count;
}

static void assert_well_formed(const sudoku_puzzle *puzzle, uint32_t clue_count) {
    uint32_t clues = 0;
    for (int cell = 0; cell < 81; cell++) {
        assert_int_equal(seen_from(&puzzle->solution, cell) ^ 1U << puzzle->solution.at[cell], 0x3fe);
        assert_true(!puzzle->clues.at[cell] || puzzle->clues.at[cell] == puzzle->solution.at[cell]);
        clues += puzzle->clues.at[cell] != 0;
    }
    assert_int_equal(clues, clue_count);
}

static void the_plain_solver_notices_a_second_solution(void **state) {
    (void)state;
    sudoku_puzzle puzzle;
    sudoku_deal(&(game_seed){0}, 80, SUDOKU_SINGLES, &puzzle);
    for (int cell = 0; cell < 81; cell++) {
        puzzle.clues.at[cell] = puzzle.solution.at[cell] > 2 ? puzzle.solution.at[cell] : 0;
    }
    assert_true(count_solutions(&puzzle.clues) >= 2);
}

static void version_1_deals_every_count_exactly_with_one_solution(void **state) {
    (void)state;
    int from_stock = 0;
    for (uint32_t clues = SUDOKU_CLUES_MIN; clues <= 80; clues++) {
        for (uint32_t i = 0; i < SEEDS_PER_COUNT; i++) {
            game_seed seed = seed_of(clues * SEEDS_PER_COUNT + i);
            sudoku_puzzle puzzle;
            from_stock += sudoku_deal(&seed, clues, SUDOKU_NO_GRADE, &puzzle).from_stock;
            assert_well_formed(&puzzle, clues);
            assert_int_equal(count_solutions(&puzzle.clues), 1);
        }
    }
    assert_in_range(from_stock, SEEDS_PER_COUNT, 4 * SEEDS_PER_COUNT);
}

// Whether some digit is the only one for a cell, or has only one cell in a house. If so, it is written in.
static bool write_a_single(sudoku_grid *grid) {
    unsigned fits[81];
    for (int cell = 0; cell < 81; cell++) {
        fits[cell] = grid->at[cell] ? 0 : 0x3fe & ~seen_from(grid, cell);
    }
    for (int cell = 0; cell < 81; cell++) {
        unsigned rivals[4] = {0, 0, 0, fits[cell] & (fits[cell] - 1) ? 0x3fe : 0};
        for (int other = 0; fits[cell] && other < 81; other++) {
            unsigned there = other == cell ? 0 : fits[other];
            rivals[0] |= other / 9 == cell / 9 ? there : 0;
            rivals[1] |= other % 9 == cell % 9 ? there : 0;
            rivals[2] |= other / 27 == cell / 27 && other % 9 / 3 == cell % 9 / 3 ? there : 0;
        }
        unsigned single = fits[cell] & ~(rivals[0] & rivals[1] & rivals[2] & rivals[3]);
        if (single) {
            grid->at[cell] = (uint8_t)__builtin_ctz(single);
            return true;
        }
    }
    return false;
}

static bool singles_solve(sudoku_puzzle puzzle) {
    while (write_a_single(&puzzle.clues)) {
    }
    return memcmp(&puzzle.clues, &puzzle.solution, sizeof puzzle.clues) == 0;
}

static void every_count_and_grade_is_dealt_exactly_without_stock(void **state) {
    (void)state;
    for (sudoku_grade grade = SUDOKU_SINGLES; grade <= SUDOKU_PAIRS; grade++) {
        uint32_t most = grade == SUDOKU_SINGLES ? 80 : SUDOKU_HARD_CLUES_MAX;
        for (uint32_t clues = SUDOKU_CLUES_MIN; clues <= most; clues++) {
            game_seed seed = seed_of(100 * grade + clues);
            sudoku_puzzle puzzle;
            assert_false(sudoku_deal(&seed, clues, grade, &puzzle).from_stock);
            assert_well_formed(&puzzle, clues);
            assert_int_equal(count_solutions(&puzzle.clues), 1);
            assert_int_equal(singles_solve(puzzle), grade == SUDOKU_SINGLES);
            for (int cell = 0; grade > SUDOKU_SINGLES && clues >= 30 && cell < 81; cell++) {
                assert_int_equal(!puzzle.clues.at[cell], !puzzle.clues.at[80 - cell]);
            }
        }
    }
}

static void singles_are_dealt_as_in_version_1_where_that_took_no_stock(void **state) {
    (void)state;
    for (uint32_t clues = SUDOKU_CLUES_MIN; clues <= 80; clues++) {
        game_seed seed = seed_of(clues);
        sudoku_puzzle puzzles[2];
        bool from_stock = sudoku_deal(&seed, clues, SUDOKU_NO_GRADE, &puzzles[0]).from_stock;
        sudoku_deal(&seed, clues, SUDOKU_SINGLES, &puzzles[1]);
        assert_int_equal(memcmp(&puzzles[0], &puzzles[1], sizeof *puzzles) != 0, from_stock);
    }
}

// The strong bot asserts that a single is always there to be found.
static void every_stock_puzzle_has_22_clues_and_needs_no_guess(void **state) {
    (void)state;
    for (int i = 0; i < SUDOKU_STOCK_COUNT; i++) {
        sudoku_state game = {0};
        for (int cell = 0; cell < 81; cell++) {
            game.board.at[cell] = sudoku_stock[i][cell] == '.' ? 0 : (uint8_t)(sudoku_stock[i][cell] - '0');
        }
        sudoku_grid clues = game.board;
        assert_int_equal(count_solutions(&clues), 1);
        for (int filled = SUDOKU_CLUES_MIN; filled < 81; filled++) {
            char move[MOVE_TEXT_SIZE];
            sudoku_game.suggest(&game, BOT_STRONG, 0, move);
            game.board.at[(move[1] - '1') * 9 + move[0] - 'a'] = (uint8_t)(move[3] - '0');
        }
        assert_well_formed(&(sudoku_puzzle){clues, game.board}, SUDOKU_CLUES_MIN);
    }
}

static void a_deal_that_reaches_a_limit_of_work_is_still_exact(void **state) {
    (void)state;
    int exhausted = 0;
    for (uint32_t i = 0; i < SEEDS_FOR_EFFORT; i++) {
        game_seed seed = seed_of(i);
        sudoku_puzzle puzzle;
        uint32_t clues = SUDOKU_CLUES_MIN + i % 10;
        sudoku_effort effort = sudoku_deal(&seed, clues, SUDOKU_NO_GRADE, &puzzle);
        assert_well_formed(&puzzle, clues);
        assert_in_range(effort.fill_steps, 81, SUDOKU_FILL_STEPS_MAX);
        assert_true(effort.dig_work <= SUDOKU_DIG_WORK_MAX);
        exhausted += effort.dig_work > SUDOKU_DIG_WORK_MAX - 81;
    }
    assert_true(exhausted > 0);
}

static void a_grid_that_is_slow_to_fill_gives_way_to_stock_or_a_search(void **state) {
    (void)state;
    game_seed seed = seed_of(149357);
    sudoku_puzzle puzzle;
    sudoku_effort effort = sudoku_deal(&seed, 45, SUDOKU_NO_GRADE, &puzzle);
    assert_int_equal(effort.fill_steps, SUDOKU_FILL_STEPS_MAX);
    assert_true(effort.from_stock);
    assert_well_formed(&puzzle, 45);
    assert_int_equal(count_solutions(&puzzle.clues), 1);
    assert_true(sudoku_deal(&seed, 79, SUDOKU_SINGLES, &puzzle).searches > 0);
    assert_well_formed(&puzzle, 79);
    assert_true(singles_solve(puzzle));
}

// Stored replays depend on it: a change here needs a new rules version.
static void seeds_deal_what_they_always_have(void **state) {
    (void)state;
    uint64_t signature = 0;
    for (uint32_t i = 0; i < 590; i++) {
        game_seed seed = seed_of(i);
        sudoku_puzzle puzzle;
        sudoku_deal(&seed, SUDOKU_CLUES_MIN + i % 59, SUDOKU_NO_GRADE, &puzzle);
        for (int cell = 0; cell < 81; cell++) {
            signature = signature * 1000003 + puzzle.clues.at[cell];
        }
    }
    assert_int_equal(signature, 0xcb01e62d05019dbdU);
}

static sudoku_state dealt(uint32_t number, int32_t max_mistakes) {
    sudoku_state game;
    game_seed seed = seed_of(number);
    int32_t grade = SUDOKU_SINGLES + (int32_t)number % 3;
    game_rules rules = {.revision = 1,
                        .values = {SUDOKU_CLUES_MIN + (int32_t)number, max_mistakes, 0, grade}};
    sudoku_game.init(&game, &rules, 1);
    assert_null(sudoku_game.start(&game, &seed, NULL));
    return game;
}

// All that a client is told of a move, and the move that a bot would make next.
static const char *tell(sudoku_state *game, const char *move, char text[TEXT_SIZE]) {
    json_writer out = json_writer_over(text, TEXT_SIZE);
    assert_int_equal(sudoku_game.move(game, move, 0, &out), ERROR_NONE);
    sudoku_game.write_state(game, false, &out);
    char next[MOVE_TEXT_SIZE] = "";
    if (!game->over) {
        sudoku_game.suggest(game, BOT_STRONG, 0, next);
    }
    json_string(&out, next);
    assert_false(out.overflowed);
    return json_finish(&out);
}

// A twin that knows only whether this move is right tells exactly the same, so nothing more can have leaked.
static void nothing_that_is_told_depends_on_the_unsolved_cells(void **state) {
    (void)state;
    int lost = 0;
    for (uint32_t number = 0; number < GAMES; number++) {
        sudoku_state game = dealt(number, 2);
        while (!game.over) {
            char move[MOVE_TEXT_SIZE];
            char told[2][TEXT_SIZE];
            sudoku_game.suggest(&game, BOT_SIMPLE, number, move);
            int cell = (move[1] - '1') * 9 + move[0] - 'a';
            sudoku_state twin = game;
            twin.puzzle.solution = game.board;
            twin.puzzle.solution.at[cell] =
                game.puzzle.solution.at[cell] == move[3] - '0' ? (uint8_t)(move[3] - '0') : 0;
            assert_string_equal(tell(&game, move, told[0]), tell(&twin, move, told[1]));
        }
        lost += game.over == END_LOST;
    }
    assert_true(lost > 0);
}

static void a_veiled_state_depends_on_no_digit(void **state) {
    (void)state;
    sudoku_state games[2] = {dealt(20, 5), dealt(20, 5)};
    char texts[2][TEXT_SIZE];
    for (int cell = 0; cell < 81; cell++) {
        games[1].board.at[cell] = games[1].puzzle.clues.at[cell] = games[1].board.at[cell] != 0;
    }
    for (int i = 0; i < 2; i++) {
        json_writer out = json_writer_over(texts[i], TEXT_SIZE);
        sudoku_game.write_state(&games[i], true, &out);
        assert_contains(json_finish(&out), "\"filled\"");
    }
    assert_string_equal(texts[0], texts[1]);
}

static void weaker_bots_slip_more_and_the_strong_one_never(void **state) {
    (void)state;
    int32_t mistakes[BOT_STRENGTH_COUNT] = {0};
    for (uint32_t number = 0; number < GAMES; number++) {
        for (bot_strength strength = 0; strength < BOT_STRENGTH_COUNT; strength++) {
            sudoku_state game = dealt(number, 100);
            while (!game.over) {
                char move[MOVE_TEXT_SIZE];
                sudoku_game.suggest(&game, strength, number, move);
                assert_int_equal(sudoku_game.move(&game, move, 0, NULL), ERROR_NONE);
            }
            assert_int_equal(game.over, END_WON);
            mistakes[strength] += game.mistakes;
        }
    }
    assert_int_equal(mistakes[BOT_STRONG], 0);
    assert_in_range(mistakes[BOT_MEDIUM], 1, mistakes[BOT_SIMPLE] / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_plain_solver_notices_a_second_solution),
        cmocka_unit_test(version_1_deals_every_count_exactly_with_one_solution),
        cmocka_unit_test(every_count_and_grade_is_dealt_exactly_without_stock),
        cmocka_unit_test(singles_are_dealt_as_in_version_1_where_that_took_no_stock),
        cmocka_unit_test(every_stock_puzzle_has_22_clues_and_needs_no_guess),
        cmocka_unit_test(a_deal_that_reaches_a_limit_of_work_is_still_exact),
        cmocka_unit_test(a_grid_that_is_slow_to_fill_gives_way_to_stock_or_a_search),
        cmocka_unit_test(seeds_deal_what_they_always_have),
        cmocka_unit_test(nothing_that_is_told_depends_on_the_unsolved_cells),
        cmocka_unit_test(a_veiled_state_depends_on_no_digit),
        cmocka_unit_test(weaker_bots_slip_more_and_the_strong_one_never),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
