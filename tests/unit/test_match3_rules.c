// The rules that the worked games don't reach, and bad input.
#include <string.h>

#include "common/games/match3/deal.h"
#include "common/games/match3/progress.h"
#include "tests/unit/support/match3_play.h"

#define SMALL "{'gridSize':5,'colors':4}"
#define GOALS "{'moves':0,'levelPoints':0,'baseGoal':100000}"
// Four rows with no line and no move; the first row of each board below comes before them.
#define LOWER_ROWS "'BYRGB','RGBYR','BYRGB','RGBYR']"

static int count_of(const char *text, const char *part) {
    int count = 0;
    for (text = strstr(text, part); text; text = strstr(text + 1, part)) {
        count++;
    }
    return count;
}

static const char *play_hint(match3_state *game) {
    char hint[MOVE_TEXT_SIZE];
    match3_format_swap(game->hint, hint);
    return play_effects_text(game, hint);
}

// Under the rules' own palettes, 30 steps come about once in tens of millions of moves; in three colours they
// are common.
static void a_cascade_stops_after_30_steps_and_a_line_is_shuffled_away(void **state) {
    (void)state;
    int shuffled = 0;
    int settled = 0;
    for (uint32_t seed = 0; seed < 3000; seed++) {
        match3_state game = play_start("{'seconds':0}", seed, NULL);
        game.rules.colors = 3;
        match3_deal(&game);
        const char *effects = play_hint(&game);
        int steps = count_of(effects, "\"points\"");
        bool has_shuffle = strstr(effects, "\"reset\":\"shuffle\"") != NULL;
        assert_in_range(steps, 1, 30);
        assert_int_equal(game.ready_ms, 150 + 350 * steps + (has_shuffle ? 350 : 0));
        assert_full_and_stable(&game);
        shuffled += steps == 30 && has_shuffle;
        settled += steps == 30 && !has_shuffle;
    }
    assert_true(shuffled > 0);
    assert_true(settled > 0);
}

static void a_shuffle_colours_a_hypercubes_cell_and_then_returns_it(void **state) {
    (void)state;
    const cell_set cube = cells_of(cell_at(0, 1));
    int first_colourings_without_a_move = 0;
    for (uint32_t seed = 0; seed < 200; seed++) {
        match3_state game =
            play_start("{'gridSize':5}", seed,
                       "{'rows':['R*BYR'," LOWER_ROWS ",'specials':{'c3':'row','e5':'wrapped'}}");
        match3_shuffle(&game);
        assert_full_and_stable(&game);
        assert_int_equal(game.board.cubes, cube);
        assert_contains(play_state_text(&game), "\"specials\":{\"c3\":\"row\",\"e5\":\"wrapped\"}");
        // The hypercube is a legal move, so one colouring always does.
        assert_int_equal(game.draws[0], 25);
        match3_state dealt = play_start("{'gridSize':5}", seed, NULL);
        if (dealt.draws[0] > 25) {
            first_colourings_without_a_move++;
        } else {
            match3_remove(&dealt.board, cube);
            assert_memory_equal(game.board.colors, dealt.board.colors, sizeof game.board.colors);
        }
    }
    assert_in_range(first_colourings_without_a_move, 1, 100);
}

static void a_board_of_only_hypercubes_can_be_played(void **state) {
    (void)state;
    match3_state game = play_start(SMALL, 1, "{'rows':['*****','*****','*****','*****','*****']}");
    const char *effects = play_effects_text(&game, "a1b1");
    assert_contains(effects, "{\"steps\":[{\"points\":500,");
    assert_contains(effects, "\"fired\":{\"b1\":\"board\",\"c1\":\"cube\",");
    assert_full_and_stable(&game);
}

static void a_game_with_no_move_limit_ends_with_move_5000(void **state) {
    (void)state;
    match3_state game = play_start("{'moves':0,'seconds':3600,'levelPoints':0}", 1, NULL);
    while (!game.over) {
        play_suggestion(&game, BOT_SIMPLE, NULL);
    }
    assert_contains(play_state_text(&game), "\"ply\":5000,");
    assert_contains(play_state_text(&game), "\"movesLeft\":null,");
    assert_int_equal(match3_game.status(&game).over, END_MOVES);
}

static void goals_need_64_bits_and_stop_growing_at_level_25(void **state) {
    (void)state;
    assert_int_equal(match3_level_goal(149, 1, 0), 100);
    assert_int_equal(match3_level_goal(150, 1, 0), 200);
    assert_int_equal(match3_level_goal(100000, 24, 0), 1122274100);
    assert_int_equal(match3_level_goal(100000, 25, 0), 1683411200);
    assert_int_equal(match3_level_goal(100000, 4000, 0), 1683411200);

    match3_state game = play_start(GOALS, 1, NULL);
    game.level = 30;
    game.score = game.goal = INT64_C(9000000000);
    assert_contains(play_hint(&game), "\"reset\":\"level\"");
    assert_in_range(game.goal - game.score, 1683411219 - 50, 1683411219 + 50);
    assert_contains(play_state_text(&game), "\"score\":900000");
    assert_contains(play_state_text(&game), "\"level\":31,\"goal\":1068341");
}

static void a_campaign_shows_its_level_and_deals_as_level_1(void **state) {
    (void)state;
    const char *changes = "{'seconds':0,'levelPoints':0,'targetScore':400}";
    game_rules rules = play_rules(changes);
    game_seed seed = play_seed(3);
    match3_state game;
    match3_game.init(&game, &rules, 7);
    assert_null(match3_game.start(&game, &seed, NULL));
    match3_state plain = play_start(changes, 3, NULL);
    play_hint(&game);
    play_hint(&plain);
    assert_contains(play_state_text(&game), "\"level\":7,\"goal\":400,");
    assert_memory_equal(game.board.planes, plain.board.planes, sizeof game.board.planes);
}

static void only_a_deadline_ends_a_game_with_time_alone(void **state) {
    (void)state;
    match3_state game = play_start("{}", 1, NULL);
    match3_game.advance(&game, 59999);
    assert_int_equal(match3_game.status(&game).over, END_NONE);
    match3_game.advance(&game, 60000);
    assert_int_equal(match3_game.status(&game).over, END_TIME);

    game = play_start("{'seconds':0}", 1, NULL);
    match3_game.advance(&game, INT64_MAX);
    assert_true(match3_game.status(&game).deadline_ms < 0);
    assert_int_equal(match3_game.status(&game).over, END_NONE);
}

static void a_stopped_game_has_no_hint_and_a_destroyed_one_no_seed(void **state) {
    (void)state;
    match3_state game = play_start("{}", 1, NULL);
    match3_game.stop(&game, END_RESIGNED);
    assert_contains(play_state_text(&game), "\"over\":\"resigned\"");
    assert_contains(play_state_text(&game), "\"hint\":null");
    match3_game.destroy(&game);
    assert_memory_equal(&game.seed, &(game_seed){0}, sizeof game.seed);
}

static void a_veiled_state_has_no_board_or_hint(void **state) {
    (void)state;
    match3_state game = play_start("{}", 1, NULL);
    char text[512];
    json_writer out = json_writer_over(text, sizeof text);
    match3_game.write_state(&game, true, &out);
    assert_string_equal(json_finish(&out),
                        "{\"ply\":0,\"score\":0,\"level\":1,\"goal\":null,\"movesLeft\":30,"
                        "\"readyMs\":0,\"deadlineMs\":60000,\"over\":null}");
}

static void rules_that_do_not_go_together_are_named(void **state) {
    (void)state;
    game_rules endless = play_rules("{'moves':0,'seconds':0}");
    game_rules both = play_rules("{'baseGoal':300}");
    assert_contains(match3_game.check_rules(&endless), "\"moves\" or \"seconds\"");
    assert_contains(match3_game.check_rules(&both), "\"levelPoints\" and \"baseGoal\"");
}

static void each_fault_of_a_given_board_is_named(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"{'rows':[]}", "must have \"gridSize\" rows"},
        {"{'rows':['RGBYR','RGBYR'," LOWER_ROWS "}", "must have \"gridSize\" rows"},
        {"{'rows':['R*BY'," LOWER_ROWS "}", "\"gridSize\" gems"},
        {"{'rows':['R*BYRG'," LOWER_ROWS "}", "\"gridSize\" gems"},
        {"{'rows':['R*BYr'," LOWER_ROWS "}", "only the letters"},
        {"{'rows':['R*B\xc3\xa9'," LOWER_ROWS "}", "only the letters"},
        {"{'rows':['R*BYP'," LOWER_ROWS "}", "beyond the first \"colors\""},
        {"{'rows':['R*YYY'," LOWER_ROWS "}", "already has a line"},
        {"{'rows':['RGBYR'," LOWER_ROWS "}", "no legal move"},
        {"{'rows':['R*BYR'," LOWER_ROWS ",'specials':{'f1':'row'}}", "not on the board"},
        {"{'rows':['R*BYR'," LOWER_ROWS ",'specials':{'a11':'row'}}", "not on the board"},
        {"{'rows':['R*BYR'," LOWER_ROWS ",'specials':{'':'row'}}", "not on the board"},
        {"{'rows':['R*BYR'," LOWER_ROWS ",'specials':{'b1':'row'}}", "a hypercube's cell"},
        {"{'rows':['R*BYR'," LOWER_ROWS ",'specials':{'a1':'row','a1':'column'}}", "a cell twice"},
        {"{'rows':['R*BYR'," LOWER_ROWS ",'specials':{'a1':'cube'}}", "\"row\", \"column\" or \"wrapped\""},
    };
    game_rules rules = play_rules(SMALL);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        match3_state game;
        given_board board = play_board(cases[i][0]);
        match3_game.init(&game, &rules, 0);
        assert_contains(match3_game.start(&game, &(game_seed){0}, &board), cases[i][1]);
    }
}

static void a_move_must_be_two_neighbours_on_the_board(void **state) {
    (void)state;
    static const char *const moves[] = {"",     "a",    "a1",   "a1b",  "a1b1 ", " a1b1", "A1B1",   "a1a1",
                                        "a1b2", "a1c1", "a0a1", "e1f1", "a5a6",  "`1a1",  "\3771a1"};
    match3_state game = play_start(SMALL, 1, "{'rows':['R*BYR'," LOWER_ROWS "}");
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        assert_int_equal(match3_game.move(&game, moves[i], 0, NULL), ERROR_BAD_MOVE);
    }
    assert_int_equal(match3_game.move(&game, "a1b1", 0, NULL), ERROR_NONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cascade_stops_after_30_steps_and_a_line_is_shuffled_away),
        cmocka_unit_test(a_shuffle_colours_a_hypercubes_cell_and_then_returns_it),
        cmocka_unit_test(a_board_of_only_hypercubes_can_be_played),
        cmocka_unit_test(a_game_with_no_move_limit_ends_with_move_5000),
        cmocka_unit_test(goals_need_64_bits_and_stop_growing_at_level_25),
        cmocka_unit_test(a_campaign_shows_its_level_and_deals_as_level_1),
        cmocka_unit_test(only_a_deadline_ends_a_game_with_time_alone),
        cmocka_unit_test(a_stopped_game_has_no_hint_and_a_destroyed_one_no_seed),
        cmocka_unit_test(a_veiled_state_has_no_board_or_hint),
        cmocka_unit_test(rules_that_do_not_go_together_are_named),
        cmocka_unit_test(each_fault_of_a_given_board_is_named),
        cmocka_unit_test(a_move_must_be_two_neighbours_on_the_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
