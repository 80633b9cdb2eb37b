// Sudoku's moves, endings, score and stars.
#include <string.h>

#include "common/games/sudoku/move.h"
#include "common/games/sudoku/sudoku.h"
#include "tests/unit/support/test.h"

enum {
    TEXT_SIZE = 1024,
    LEVEL_1_PAR_MS = 259200,
};

static char text[TEXT_SIZE];

static sudoku_state dealt(int32_t clues, int32_t max_mistakes, int32_t seconds) {
    sudoku_state game;
    sudoku_game.init(&game, &(game_rules){.values = {clues, max_mistakes, seconds}}, 0);
    assert_null(sudoku_game.start(&game, &sudoku_game.tutorial->seed, NULL));
    return game;
}

// Leaves its effects in `text`.
static error_code play(sudoku_state *game, const char *move, int64_t at_ms) {
    json_writer out = json_writer_over(text, sizeof text);
    error_code error = sudoku_game.move(game, move, at_ms, &out);
    json_finish(&out);
    return error;
}

static void write_first_blank(sudoku_state *game, bool right, int64_t at_ms) {
    unsigned cell = 0;
    while (game->board.at[cell]) {
        cell++;
    }
    char move[MOVE_TEXT_SIZE];
    unsigned digit = game->puzzle.solution.at[cell];
    sudoku_format_move(cell, right ? digit : digit % SUDOKU_SIDE + 1, move);
    assert_int_equal(play(game, move, at_ms), ERROR_NONE);
}

static sudoku_state won(int mistakes, int64_t at_ms) {
    sudoku_state game = dealt(45, 100, 0);
    while (!game.over) {
        write_first_blank(&game, game.mistakes == mistakes, at_ms);
    }
    assert_int_equal(game.over, END_WON);
    return game;
}

static const char *state_of(const sudoku_state *game, bool veiled) {
    json_writer out = json_writer_over(text, sizeof text);
    sudoku_game.write_state(game, veiled, &out);
    return json_finish(&out);
}

static void a_right_digit_is_placed_and_names_what_it_completes(void **state) {
    (void)state;
    sudoku_state game = dealt(77, 5, 0);
    assert_contains(state_of(&game, false), "\"board\":{\"rows\":[\"537891426\",\"684273.95\",");
    assert_int_equal(play(&game, "d5=5", 700), ERROR_NONE);
    assert_string_equal(text, "\"steps\":[{\"cell\":\"d5\",\"digit\":5,\"correct\":true,\"points\":10,"
                              "\"completed\":[\"column\"]}],\"reset\":null");
    assert_int_equal(play(&game, "g2=1", 900), ERROR_NONE);
    assert_contains(text, "\"completed\":[\"row\",\"column\",\"box\"]");
    assert_contains(state_of(&game, false), "\"684273195\"");
    assert_contains(text,
                    "{\"ply\":2,\"score\":20,\"level\":1,\"mistakes\":0,\"blanks\":2,\"parMs\":3200,"
                    "\"readyMs\":900,\"deadlineMs\":null,\"over\":null,"
                    "\"filled\":[\"#########\",\"######+##\",\"#########\",\"#########\",\"###+#.###\",");
}

static void a_wrong_digit_is_counted_and_not_placed_until_the_limit_loses(void **state) {
    (void)state;
    sudoku_state game = dealt(77, 3, 0);
    for (int32_t mistakes = 1; mistakes <= 3; mistakes++) {
        assert_int_equal(game.over, END_NONE);
        assert_int_equal(play(&game, "d5=7", mistakes), ERROR_NONE);
        assert_contains(text, "\"digit\":7,\"correct\":false,\"points\":0,\"completed\":[]");
        assert_int_equal(sudoku_game.status(&game).ply, mistakes);
        assert_int_equal(game.mistakes, mistakes);
        assert_contains(state_of(&game, false), "\"821.3.964\"");
    }
    assert_int_equal(game.over, END_LOST);
    assert_int_equal(game.score, 0);
}

static void nonsense_and_filled_cells_are_refused_and_change_nothing(void **state) {
    (void)state;
    static const char *const moves[] = {
        "",     "d",    "d5",   "d5=",   "d5=0",  "d5=55", "D5=5",       "d0=5", "j5=5", "`5=5", "d:=5",
        "d5=:", "d5-5", "5d=5", " d5=5", "d5=5 ", "d5=.",  "\xe4\x35=5", "a1=5", "a1=4", "g2=1", "g2=2"};
    sudoku_state game = dealt(77, 5, 0);
    assert_int_equal(play(&game, "g2=1", 0), ERROR_NONE);
    sudoku_state before;
    memcpy(&before, &game, sizeof before);
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        assert_int_equal(play(&game, moves[i], 50), ERROR_BAD_MOVE);
        assert_string_equal(text, "");
        assert_memory_equal(&game, &before, sizeof game);
    }
}

static void the_score_rewards_speed_and_few_mistakes(void **state) {
    (void)state;
    assert_int_equal(won(0, 0).score, 360 + 1000 + 8000);
    assert_int_equal(won(0, LEVEL_1_PAR_MS).score, 360 + 1000 + 4000);
    assert_int_equal(won(1, LEVEL_1_PAR_MS).score, 360 + 1000 + 3200);
    assert_int_equal(won(4, 3 * LEVEL_1_PAR_MS).score, 360 + 1000 + 1000);
}

static void the_worst_win_beats_the_best_loss(void **state) {
    (void)state;
    sudoku_state lost = dealt(SUDOKU_CLUES_MIN, 1, 0);
    while (!lost.over) {
        write_first_blank(&lost, sudoku_blanks_left(&lost) > 1, 0);
    }
    assert_int_equal(lost.score, 580);
    assert_int_equal(won(99, UINT32_MAX).score, 1360);
}

static void stars_are_for_the_win_a_clean_page_and_par(void **state) {
    (void)state;
    const sudoku_state games[] = {won(0, LEVEL_1_PAR_MS), won(1, LEVEL_1_PAR_MS), won(0, LEVEL_1_PAR_MS + 1),
                                  won(1, LEVEL_1_PAR_MS + 1)};
    const int32_t stars[] = {3, 2, 2, 1};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        assert_int_equal(sudoku_game.stars(&games[i]), stars[i]);
    }
}

static void par_grows_with_the_grade(void **state) {
    (void)state;
    const int64_t pars_ms[] = {500000, 750000, 1000000};
    for (int32_t grade = 1; grade <= 3; grade++) {
        sudoku_state game;
        sudoku_game.init(&game, &(game_rules){.revision = 1, .values = {31, 5, 0, grade}}, 0);
        assert_int_equal(sudoku_par_ms(&game), pars_ms[grade - 1]);
    }
}

static void too_many_clues_for_a_grade_make_no_level_and_play_as_singles(void **state) {
    (void)state;
    game_rules rules = {.revision = 1, .values = {36, 5, 0, 2}};
    assert_null(sudoku_game.check_level(&rules));
    rules.values[SUDOKU_CLUES]++;
    assert_contains(sudoku_game.check_level(&rules), "36 or fewer");
    assert_null(sudoku_game.check_rules(&rules));
    sudoku_state game;
    sudoku_game.init(&game, &rules, 0);
    assert_null(sudoku_game.start(&game, &(game_seed){0}, NULL));
    assert_contains(state_of(&game, true), "\"blanks\":44,\"grade\":1,");
}

static void only_a_timed_game_runs_out(void **state) {
    (void)state;
    sudoku_state timed = dealt(45, 5, 2);
    sudoku_state untimed = dealt(45, 5, 0);
    sudoku_game.advance(&timed, 1999);
    sudoku_game.advance(&untimed, INT32_MAX);
    assert_int_equal(timed.over, END_NONE);
    assert_int_equal(untimed.over, END_NONE);
    sudoku_game.advance(&timed, 2000);
    assert_contains(state_of(&timed, true), "\"deadlineMs\":2000,\"over\":\"time\"");
}

static void a_given_board_is_refused(void **state) {
    (void)state;
    sudoku_state game = dealt(45, 5, 0);
    assert_contains(sudoku_game.start(&game, &(game_seed){0}, &(given_board){0}), "only from the seed");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_right_digit_is_placed_and_names_what_it_completes),
        cmocka_unit_test(a_wrong_digit_is_counted_and_not_placed_until_the_limit_loses),
        cmocka_unit_test(nonsense_and_filled_cells_are_refused_and_change_nothing),
        cmocka_unit_test(the_score_rewards_speed_and_few_mistakes),
        cmocka_unit_test(the_worst_win_beats_the_best_loss),
        cmocka_unit_test(stars_are_for_the_win_a_clean_page_and_par),
        cmocka_unit_test(par_grows_with_the_grade),
        cmocka_unit_test(too_many_clues_for_a_grade_make_no_level_and_play_as_singles),
        cmocka_unit_test(only_a_timed_game_runs_out),
        cmocka_unit_test(a_given_board_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
