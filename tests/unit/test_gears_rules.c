// Gear Works' moves, trains, endings and score, on examples worked out from the rules.
#include <string.h>

#include "tests/unit/support/gears_play.h"
#include "tests/unit/support/test.h"

static const char row_of_two[] = "D..T/..../..../....";
static const char corners[] = "D../.../..T";

static void assert_turns_at(const gears_state *game, const char *name, int32_t over, int32_t under) {
    uint8_t peg;
    assert_non_null(gears_read_peg(name, &peg));
    gear_speed speed = gears_traced(&game->puzzle).speeds[peg];
    assert_int_equal(speed.over, over);
    assert_int_equal(speed.under, under);
}

static void a_mesh_reverses_and_scales_by_an_exact_fraction(void **state) {
    (void)state;
    gears_state game = gears_begun(gears_rules(row_of_two, "16 20", -30));
    gears_play(&game, "b1=16 c1=20 run", 0);
    assert_turns_at(&game, "b1", -45, 2);
    assert_turns_at(&game, "c1", 18, 1);
    assert_turns_at(&game, "d1", -30, 1);
    assert_contains(gears_written(&game).text,
                    "{\"peg\":\"b1\",\"kind\":\"gear\",\"driven\":16,\"driving\":16,"
                    "\"powered\":true,\"speed\":[-45,2]}");
    assert_int_equal(game.over, END_WON);
}

static void a_compound_changes_the_ratio_and_flipping_inverts_it(void **state) {
    (void)state;
    gears_state game = gears_begun(gears_rules(row_of_two, "8 8:20", 1));
    gears_play(&game, "b1=8:20 c1=8", 0);
    assert_turns_at(&game, "b1", -45, 1);
    assert_turns_at(&game, "d1", -75, 1);
    gears_play(&game, "b1=flip", 0);
    assert_turns_at(&game, "d1", -12, 1);
    gears_play(&game, "b1=off b1=20:8", 0);
    assert_turns_at(&game, "d1", -12, 1);
}

static void a_belt_passes_motion_on_without_reversing_it(void **state) {
    (void)state;
    gears_state game = gears_begun(gears_rules(row_of_two, "24 belt", 30));
    gears_play(&game, "b1=belt c1=24 run", 0);
    assert_turns_at(&game, "b1", -30, 1);
    assert_turns_at(&game, "c1", -15, 1);
    assert_int_equal(game.over, END_WON);
}

static void a_loop_jams_only_if_it_disagrees_with_itself(void **state) {
    (void)state;
    static const char *const sides[] = {"a2=8:16 run", "a2=belt run"};
    gears_state game = gears_begun(gears_rules(corners, "8 12 16 20 8:16 belt", 30));
    gears_play(&game, "b1=8 b2=12 c2=16", 0);
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        gears_play(&game, sides[i], 0);
        gears_text jammed = gears_written(&game);
        assert_contains(jammed.text, "\"verdict\":\"jammed\"");
        assert_contains(jammed.text, "{\"from\":\"b1\",\"to\":\"b2\",\"kind\":\"teeth\",\"binds\":true}");
        assert_contains(jammed.text, "{\"from\":\"b2\",\"to\":\"c2\",\"kind\":\"teeth\",\"binds\":false}");
        assert_null(strstr(jammed.text, "\"speed\""));
        gears_play(&game, "a2=off", 0);
    }
    gears_play(&game, "a2=20 run", 0);
    assert_int_equal(game.over, END_WON);
}

static void only_a_run_shows_speeds_and_says_what_is_wrong(void **state) {
    (void)state;
    static const struct {
        const char *moves;
        const char *verdict;
    } trials[] = {
        {"b1=8", "\"unconnected\""},
        {"b1=8 c1=belt", "\"wrongWay\""},
        {"b1=8 c1=8:16", "\"wrongSpeed\""},
        {"b1=belt c1=8:16", "\"wrongBoth\""},
    };
    for (size_t i = 0; i < COUNT_OF(trials); i++) {
        gears_state game = gears_begun(gears_rules(row_of_two, "8 8:16 belt", -30));
        gears_play(&game, trials[i].moves, 0);
        assert_contains(gears_written(&game).text, "\"verdict\":null");
        assert_null(strstr(gears_written(&game).text, "\"speed\""));
        gears_play(&game, "run", 0);
        assert_contains(gears_written(&game).text, trials[i].verdict);
        assert_int_equal(game.failed_runs, 1);
        assert_false(game.over);
    }
}

static void pieces_mesh_before_the_drive_reaches_them_but_never_at_a_corner(void **state) {
    (void)state;
    gears_state game = gears_begun(gears_rules(corners, "8 12", 30));
    gears_play(&game, "b2=8 c2=12", 0);
    assert_contains(gears_written(&game).text,
                    "\"meshes\":[{\"from\":\"b2\",\"to\":\"c2\",\"kind\":\"idle\",\"binds\":false},"
                    "{\"from\":\"c2\",\"to\":\"c3\",\"kind\":\"idle\",\"binds\":false}]");
    gears_play(&game, "b2b1", 0);
    assert_contains(gears_written(&game).text, "\"used\":2,\"reach\":25");
}

static void nonsense_is_a_bad_move_and_changes_nothing(void **state) {
    (void)state;
    static const char *const moves[] = {
        "",       "Run",    "run ",   "b1",     "b1=",     "c1=",     "c1=08",   "c1=10",
        "c1=8x",  "c1=16",  "c1=12",  "c1=8:8", "c1=8:",   "c1=8:20", "c1=belt", "C1=8",
        "b1=8",   "a1=8",   "c3=8",   "b2=8",   "d1=8",    "a4=8",    "h1=8",    "a0=8",
        "a1=off", "c3=off", "b2=off", "c1=off", "b1=flip", "a1=flip", "c1=flip", "b1b1",
        "b1b2",   "b1a1",   "a1a2",   "c1c2",   "b1d1",    "b1c1x",   "b1=offf", "c1=8:16:8",
    };
    gears_state game = gears_begun(gears_rules("D../.#./..T", "8 12 8:16", 30));
    gears_play(&game, "b1=12", 0);
    gears_text before = gears_written(&game);
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        assert_int_equal(gears_game.move(&game, moves[i], 500, NULL), ERROR_BAD_MOVE);
        assert_string_equal(gears_written(&game).text, before.text);
    }
}

static void few_pieces_and_a_quick_time_earn_points_and_stars(void **state) {
    (void)state;
    static const struct {
        const char *moves;
        int64_t at_ms;
        int32_t score;
        int32_t stars;
    } wins[] = {
        {"b1=8 run", 0, 3000, 3},
        {"b1=8 run", 60000, 2500, 3},
        {"b1=8 run", 60001, 2499, 2},
        {"b1=8 a3=12 run", 60000, 2000, 2},
        {"b1=8 a3=12 run", 180000, 1750, 1},
        {"run run b1=8 run", 0, 2900, 3},
    };
    for (size_t i = 0; i < COUNT_OF(wins); i++) {
        gears_state game = gears_begun(gears_rules("D.T/.../...", "8 12", 30));
        gears_play(&game, wins[i].moves, wins[i].at_ms);
        assert_int_equal(game.score, wins[i].score);
        assert_int_equal(gears_game.stars(&game), wins[i].stars);
    }
}

static void the_last_move_may_win_and_otherwise_ends_the_game(void **state) {
    (void)state;
    gears_state game = gears_begun(gears_rules("D.T/.../...", "8", 30));
    while (game.ply < GEARS_MOVES_MAX - 2) {
        gears_play(&game, "run", 0);
    }
    gears_state winner = game;
    gears_play(&winner, "b1=8 run", 0);
    assert_int_equal(winner.over, END_WON);
    assert_int_equal(winner.score, 1000);
    gears_play(&game, "run run", 0);
    assert_int_equal(game.over, END_MOVES);
    assert_int_equal(game.score, 0);
}

static void a_time_limit_ends_the_game(void **state) {
    (void)state;
    game_rules rules = gears_rules(corners, "8", 30);
    rules.values[GEARS_SECONDS] = 10;
    gears_state game = gears_begun(rules);
    gears_game.advance(&game, 9999);
    assert_false(game.over);
    gears_game.advance(&game, 10000);
    assert_int_equal(game.over, END_TIME);
}

static void faulty_rules_and_levels_are_refused_with_the_cause(void **state) {
    (void)state;
    static const struct {
        const char *layout;
        const char *palette;
        const char *cause;
    } faults[] = {
        {"D../..T", "8", "square"},
        {"D../..../.T", "8", "square"},
        {"D../.x./..T", "8", "only D, T"},
        {"D.D/.../..T", "8", "more than one drive"},
        {".../.../..T", "8", "needs a D"},
        {"D../.../...", "8", "needs a T"},
        {"D#./#../..T", "8", "no way"},
        {"DT./.../...", "8", "touching"},
        {corners, " ", "no pieces"},
        {corners, "8,12", "each piece"},
        {corners, "12:12", "each piece"},
        {corners, "8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8", "more than 16"},
        {corners, "8:12 8:12 8:12 8:12 8:12 8:12 8:12", "more than 6"},
        {corners, "8 8 belt", "nobody can win"},
        {corners, "8 8 8", "as few pieces as \"par\""},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        game_rules rules = gears_rules(faults[i].layout, faults[i].palette, 30);
        const char *fault = gears_game.check_rules(&rules);
        fault = fault ? fault : gears_game.check_level(&rules);
        assert_non_null(fault);
        assert_contains(fault, faults[i].cause);
    }
}

static void the_greatest_ratio_stays_exact(void **state) {
    (void)state;
    game_rules rules = gears_rules("D..../####./...T./...../.....", "8:24 8:24 8:24 8:24 8:24 8:24", 1);
    rules.values[GEARS_DRIVE_TEETH] = 24;
    rules.values[GEARS_DRIVE_SPEED] = SPEED_MAX;
    rules.values[GEARS_TARGET_TEETH] = 8;
    gears_state game = gears_begun(rules);
    gears_play(&game, "b1=8:24 c1=8:24 d1=8:24 e1=8:24 e2=8:24 e3=8:24", 0);
    assert_turns_at(&game, "d3", -2187000, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mesh_reverses_and_scales_by_an_exact_fraction),
        cmocka_unit_test(a_compound_changes_the_ratio_and_flipping_inverts_it),
        cmocka_unit_test(a_belt_passes_motion_on_without_reversing_it),
        cmocka_unit_test(a_loop_jams_only_if_it_disagrees_with_itself),
        cmocka_unit_test(only_a_run_shows_speeds_and_says_what_is_wrong),
        cmocka_unit_test(pieces_mesh_before_the_drive_reaches_them_but_never_at_a_corner),
        cmocka_unit_test(nonsense_is_a_bad_move_and_changes_nothing),
        cmocka_unit_test(few_pieces_and_a_quick_time_earn_points_and_stars),
        cmocka_unit_test(the_last_move_may_win_and_otherwise_ends_the_game),
        cmocka_unit_test(a_time_limit_ends_the_game),
        cmocka_unit_test(faulty_rules_and_levels_are_refused_with_the_cause),
        cmocka_unit_test(the_greatest_ratio_stays_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
