// Falling Blocks' rules, case by case.
#include <stdio.h>
#include <string.h>

#include "tests/unit/support/blocks_play.h"
#include "tests/unit/support/test.h"

enum {
    SPEED_MS = 800,
    I_S_L_SEED = 170,
};

// A well of 6 by 10 with these rows at the bottom, and that piece entering.
static blocks_state staged(blocks_kind kind, int32_t lines, const char *rows) {
    blocks_state game = blocks_dealt(blocks_rules(SPEED_MS, lines, 6, 10), I_S_L_SEED);
    int top = 10 - (int)(strlen(rows) + 1) / 7;
    for (int i = 0; rows[i]; i++) {
        if (rows[i] == '#') {
            blocks_well_put(&game.well, i % 7, top + i / 7, BLOCKS_Z);
        }
    }
    game.piece = blocks_piece_entering(kind, 6);
    game.lowest = game.piece.y;
    return game;
}

static void assert_has(const blocks_state *game, const char *part) {
    assert_contains(blocks_written(game).text, part);
}

static void a_piece_falls_by_the_clock_and_locks_after_the_delay(void **state) {
    (void)state;
    blocks_state game = staged(BLOCKS_T, 5, "");
    assert_has(&game, "\"cells\":[[2,0],[1,1],[2,1],[3,1]],\"shadow\":8");
    blocks_advance(&game, SPEED_MS - 1);
    assert_int_equal(game.piece.y, 0);
    blocks_advance(&game, 8 * SPEED_MS + BLOCKS_LOCK_DELAY_MS - 1);
    assert_has(&game, "\"fallMs\":null,\"lockMs\":6900,\"lastLock\":null");
    blocks_advance(&game, 6900);
    assert_has(&game, "\"..T...\",\".TTT..\"]");
    assert_has(&game, "\"fallMs\":7700,\"lockMs\":null,\"lastLock\":{\"count\":1,\"atMs\":6900");
}

static void with_no_speed_time_changes_nothing(void **state) {
    (void)state;
    blocks_state game = blocks_dealt(blocks_rules(0, 1, 6, 6), 1);
    blocks_play(&game, "down down down down down down left cw", 5);
    assert_int_equal(blocks_game.status(&game).change_ms, 0);
    assert_int_equal(game.lock.count, 0);
    game_rules rules = blocks_rules(0, 1, 6, 6);
    assert_contains(blocks_game.check_level(&rules), "speed");
}

static void a_soft_drop_starts_the_fall_again_and_never_locks(void **state) {
    (void)state;
    blocks_state game = staged(BLOCKS_O, 5, "");
    blocks_play(&game, "down", 300);
    assert_int_equal(game.fall_ms, 300 + SPEED_MS);
    blocks_play(&game, "down down down down down down down", 400);
    blocks_play(&game, "down down", 800);
    assert_has(&game, "\"lockMs\":900,\"lastLock\":null");
}

static void pieces_turn_both_ways_and_kick_off_walls_and_the_floor(void **state) {
    (void)state;
    static const struct {
        blocks_kind kind;
        const char *moves;
        const char *cells;
    } cases[] = {
        {BLOCKS_T, "cw", "[[3,1],[2,0],[2,1],[2,2]]"},
        {BLOCKS_T, "ccw", "[[1,1],[2,2],[2,1],[2,0]]"},
        {BLOCKS_T, "cw left left ccw", "[[1,0],[0,1],[1,1],[2,1]]"},
        {BLOCKS_T, "down down down down down down down down cw", "[[2,8],[1,7],[1,8],[1,9]]"},
        {BLOCKS_I, "cw left left left ccw", "[[0,0],[1,0],[2,0],[3,0]]"},
        {BLOCKS_I, "ccw right right right cw", "[[2,0],[3,0],[4,0],[5,0]]"},
        {BLOCKS_O, "cw", "[[2,0],[3,0],[2,1],[3,1]]"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        blocks_state game = staged(cases[i].kind, 5, "");
        blocks_play(&game, cases[i].moves, 0);
        assert_has(&game, cases[i].cells);
    }
}

static void a_move_with_no_room_is_accepted_and_does_nothing(void **state) {
    (void)state;
    blocks_state game = staged(BLOCKS_I, 5, "###.## ###.## ###.## ###.## ###.## ###.##");
    blocks_play(&game, "cw down down down down down down down", 0);
    blocks_piece before = game.piece;
    blocks_play(&game, "left right cw ccw down", 100);
    assert_memory_equal(&game.piece, &before, sizeof before);
    assert_int_equal(game.ply, 13);
    assert_int_equal(game.lock_ms, BLOCKS_LOCK_DELAY_MS);
}

static void sliding_puts_off_the_lock_only_so_often(void **state) {
    (void)state;
    blocks_state game = staged(BLOCKS_O, 5, "");
    blocks_play(&game, "down down down down down down down down", 0);
    for (int slide = 1; !game.lock.count; slide++) {
        blocks_play(&game, slide % 2 ? "left" : "right", 100 * (int64_t)slide);
    }
    assert_int_equal(game.lock.at_ms, 100 * BLOCKS_RESETS_MAX + BLOCKS_LOCK_DELAY_MS);
}

static void with_no_resets_left_a_kick_upwards_still_turns_and_locks_at_once(void **state) {
    (void)state;
    blocks_state game = staged(BLOCKS_T, 5, "");
    blocks_play(&game, "down down down down down down down down", 0);
    game.resets = 0;
    blocks_play(&game, "cw", 100);
    assert_has(&game, "\"lastLock\":{\"count\":1,\"atMs\":100,\"kind\":\"T\",\"turn\":1,\"x\":0,\"y\":7");
}

static void hold_works_once_a_piece(void **state) {
    (void)state;
    blocks_state game = staged(BLOCKS_I, 5, "");
    blocks_play(&game, "cw hold hold", 0);
    assert_has(&game, "\"piece\":{\"kind\":\"S\"");
    assert_has(&game, "\"hold\":\"I\",\"canHold\":false");
    blocks_play(&game, "drop hold", 0);
    assert_has(&game, "\"piece\":{\"kind\":\"I\",\"turn\":0");
    assert_has(&game, "\"hold\":\"L\",\"canHold\":false");
}

static void full_rows_clear_and_those_between_them_sink(void **state) {
    (void)state;
    blocks_state game = staged(BLOCKS_I, 5, "#..... ###.## .##.## ###.##");
    char text[512];
    json_writer out = json_writer_over(text, sizeof text);
    blocks_play(&game, "cw", 0);
    assert_int_equal(blocks_game.move(&game, "drop", 0, &out), ERROR_NONE);
    assert_contains(json_finish(&out), "\"dropped\":7,\"points\":310,\"cleared\":[7,9]}],\"reset\":null");
    assert_has(&game, "\"......\",\"Z..I..\",\".ZZIZZ\"]");
    assert_int_equal(game.lines, 2);
}

static int64_t score_of_win(const char *rows, int64_t at_ms, int32_t stars) {
    blocks_state game = staged(BLOCKS_I, 4, rows);
    game.speed_ms = 0;
    game.fall_ms = 0;
    blocks_play(&game, "cw drop", at_ms);
    assert_int_equal(game.over, END_WON);
    assert_int_equal(blocks_game.stars(&game), stars);
    return game.score;
}

static void a_quick_clean_win_scores_most(void **state) {
    (void)state;
    const char *four = "###.## ###.## ###.## ###.##";
    assert_int_equal(score_of_win(four, 0, 3), 810 + 5 * 60 + 1600);
    assert_int_equal(score_of_win(four, 22500, 3), 810 + 5 * 60 + 800);
    assert_true(score_of_win(four, 22501, 2) > score_of_win(four, 45001, 1));
    // Another piece earns 10, and costs 20.
    assert_int_equal(score_of_win("##.... ##.... ###.## ###.## ###.## ###.##", 0, 3), 810 + 5 * 56 + 1600);
}

static void topping_out_loses(void **state) {
    (void)state;
    blocks_state blocked = staged(BLOCKS_O, 5, "..#... ..#... ..#... ..#... ..#... ..#... ..#... ..#...");
    blocks_play(&blocked, "drop", 0);
    assert_has(&blocked, "\"over\":\"lost\"");
    assert_has(&blocked, "\"piece\":null");
    blocks_state above = staged(BLOCKS_I, 5, "#..... #..... #..... #..... #..... #..... #.....");
    blocks_play(&above, "cw left left left drop", 0);
    assert_int_equal(above.over, END_LOST);
}

static void a_piece_above_the_well_comes_down_with_the_rows_that_it_clears(void **state) {
    (void)state;
    blocks_state game = staged(BLOCKS_I, 5, ".##### #..... #..... #..... #..... #..... #..... #.....");
    game.piece = (blocks_piece){.kind = BLOCKS_I, .turn = 1, .x = -2, .y = -1};
    blocks_play(&game, "drop", 0);
    assert_has(&game, "\"over\":null,\"board\":{\"rows\":[\"I.....\",\"I.....\",\"I.....\",\"Z.....\"");
}

static void nonsense_and_given_boards_are_refused(void **state) {
    (void)state;
    static const char *const moves[] = {"", "Left", "left ", "dro", "drops", "up", "a1b1"};
    blocks_state game = staged(BLOCKS_T, 5, "");
    blocks_text before = blocks_written(&game);
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        assert_int_equal(blocks_game.move(&game, moves[i], 10, NULL), ERROR_BAD_MOVE);
    }
    assert_string_equal(blocks_written(&game).text, before.text);
    assert_non_null(blocks_game.start(&game, &game.seed, &(given_board){0}));
}

static void the_moves_of_a_run_are_bounded(void **state) {
    (void)state;
    blocks_state game = staged(BLOCKS_T, 5, "");
    while (!game.over) {
        blocks_play(&game, "left", 0);
    }
    assert_int_equal(game.over, END_MOVES);
    assert_int_equal(game.ply, BLOCKS_MOVES_MAX);
}

static bool loads(const char *json) {
    game_rules rules = blocks_rules(SPEED_MS, 5, 6, 10);
    blocks_state game;
    blocks_game.init(&game, &rules, 0);
    return blocks_game.load(&game, json);
}

static void a_state_that_no_game_could_write_does_not_load(void **state) {
    (void)state;
    static const char *const changes[][2] = {
        {"\"ply\":1", "\"ply\":-1"},
        {"\"lines\":0", "\"lines\":5"},
        {"\"over\":null", "\"over\":\"soon\""},
        {"[\"......\",", "["},
        {"[\"......\",", "[\"......\",\"......\","},
        {"[\"......\"", "[\".......\""},
        {"[\"......\"", "[\".....X\""},
        {"\".TTT..\"", "\"TTTTTT\""},
        {"\"kind\":\"S\"", "\"kind\":\".\""},
        {"\"turn\":0", "\"turn\":4"},
        {"\"x\":1", "\"x\":4"},
        {"\"y\":0", "\"y\":8"},
        {"\"resets\":15", "\"resets\":16"},
        {"\"next\":[", "\"next\":[\"I\","},
        {"\"hold\":null", "\"hold\":7"},
        {"\"fallMs\":800", "\"fallMs\":null"},
        {"\"fallMs\":800", "\"fallMs\":801"},
        {"\"cleared\":[]", "\"cleared\":[10]"},
    };
    blocks_state game = staged(BLOCKS_T, 5, "");
    blocks_play(&game, "drop", 0);
    blocks_text good = blocks_written(&game);
    assert_true(loads(good.text));
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        const char *at = strstr(good.text, changes[i][0]);
        assert_non_null(at);
        blocks_text bad;
        snprintf(bad.text, sizeof bad.text, "%.*s%s%s", (int)(at - good.text), good.text, changes[i][1],
                 at + strlen(changes[i][0]));
        if (loads(bad.text)) {
            fail_msg("it loads with %s", changes[i][1]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_piece_falls_by_the_clock_and_locks_after_the_delay),
        cmocka_unit_test(with_no_speed_time_changes_nothing),
        cmocka_unit_test(a_soft_drop_starts_the_fall_again_and_never_locks),
        cmocka_unit_test(pieces_turn_both_ways_and_kick_off_walls_and_the_floor),
        cmocka_unit_test(a_move_with_no_room_is_accepted_and_does_nothing),
        cmocka_unit_test(sliding_puts_off_the_lock_only_so_often),
        cmocka_unit_test(with_no_resets_left_a_kick_upwards_still_turns_and_locks_at_once),
        cmocka_unit_test(hold_works_once_a_piece),
        cmocka_unit_test(full_rows_clear_and_those_between_them_sink),
        cmocka_unit_test(a_quick_clean_win_scores_most),
        cmocka_unit_test(topping_out_loses),
        cmocka_unit_test(a_piece_above_the_well_comes_down_with_the_rows_that_it_clears),
        cmocka_unit_test(nonsense_and_given_boards_are_refused),
        cmocka_unit_test(the_moves_of_a_run_are_bounded),
        cmocka_unit_test(a_state_that_no_game_could_write_does_not_load),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
