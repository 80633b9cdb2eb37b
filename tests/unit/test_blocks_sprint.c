// The sprint: its score, its limit, and its place on boards and in races.
#include "common/games/blocks/score.h"
#include "tests/unit/support/any_game.h"
#include "tests/unit/support/blocks_play.h"
#include "tests/unit/support/racing.h"

// In a well four wide, this seed's first piece clears a line as it drops.
enum {
    I_FIRST_SEED = 170
};

static blocks_state sprint_of(int32_t speed_ms, int32_t lines) {
    game_rules rules = blocks_rules(speed_ms, lines, 4, 10);
    rules.values[BLOCKS_SPRINT] = 1;
    assert_contains(blocks_game.check_level(&rules), "sprint");
    return blocks_dealt(rules, I_FIRST_SEED);
}

static void it_scores_its_lines_until_it_is_won_and_then_its_time(void **state) {
    (void)state;
    blocks_state unfinished = sprint_of(1000, 2);
    blocks_play(&unfinished, "drop drop", 1234);
    assert_int_equal(unfinished.score, 1);
    assert_true(blocks_sprint_time_ms(unfinished.score) < 0);
    blocks_state won = sprint_of(1000, 1);
    blocks_play(&won, "drop", 1234);
    assert_int_equal(won.score, 3600000 - 1234);
    assert_int_equal(blocks_sprint_time_ms(won.score), 1234);
}

static void a_last_piece_that_locks_by_itself_stops_the_clock_as_it_locks(void **state) {
    (void)state;
    blocks_state game = sprint_of(1000, 1);
    blocks_advance(&game, 60000);
    assert_int_equal(blocks_sprint_time_ms(game.score), 9 * 1000 + BLOCKS_LOCK_DELAY_MS);
}

static void time_runs_out_before_a_win_could_score_less_than_any_lines(void **state) {
    (void)state;
    for (int32_t speed_ms = 0; speed_ms <= 600000; speed_ms += 600000) {
        blocks_state late = sprint_of(speed_ms, 1);
        blocks_state last = late;
        blocks_play(&last, "drop", BLOCKS_SPRINT_MAX_MS - 1);
        assert_int_equal(blocks_sprint_time_ms(last.score), BLOCKS_SPRINT_MAX_MS - 1);
        assert_true(last.score > blocks_game.rules[BLOCKS_LINES_TARGET].max);
        assert_int_equal(blocks_game.move(&late, "drop", BLOCKS_SPRINT_MAX_MS, NULL), ERROR_NO_RUN);
        assert_int_equal(late.over, END_TIME);
        assert_int_equal(late.ready_ms, BLOCKS_SPRINT_MAX_MS);
    }
}

static void a_finished_sprint_ranks_above_one_that_is_not(void **state) {
    visitor *pair[] = {world_join(*state, "Ada"), world_join(*state, "Bob")};
    say(pair[0], "{'type':'play','game':'blocks','mode':'sprint'}");
    assert_has(hear(pair[0], "started"), "", "{'ranked':true,'rulesVersion':2}");
    while (int_at(play_suggested(pair[0]), "state.lines") < 2) {
    }
    say(pair[0], "{'type':'resign'}");
    assert_in_range(int_at(hear_until(pair[0], "over"), "score"), 2, 5);

    say(pair[1], "{'type':'play','game':'blocks','mode':'sprint'}");
    hear(pair[1], "started");
    const cJSON *over = play_suggested_out(pair[1]);
    assert_has(over, "", "{'reason':'won','rank':1,'stars':0}");
    assert_true(blocks_sprint_time_ms(int_at(over, "score")) > 0);
    assert_replay_verifies(*state, over);
}

static void the_first_to_forty_lines_wins_a_race(void **state) {
    visitor *ada = world_join(*state, "Ada");
    say(ada, "{'type':'create_room','game':'blocks','mode':'sprint'}");
    say(ada, "{'type':'add_bot','strength':'medium'}");
    say(ada, "{'type':'add_bot','strength':'strong'}");
    say(ada, "{'type':'ready'}");
    world_pass(*state, 10 * 60000);
    const cJSON *standings = hear_until(ada, "standings");
    assert_has(standings, "", "{'byTime':true}");
    assert_has(standings, "places.0", "{'house':'strong','reason':'won'}");
    assert_has(standings, "places.2", "{'name':'Ada','reason':'lost','score':0}");
    assert_int_equal(blocks_sprint_time_ms(int_at(standings, "places.0.score")),
                     int_at(standings, "places.0.endMs"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_scores_its_lines_until_it_is_won_and_then_its_time),
        cmocka_unit_test(a_last_piece_that_locks_by_itself_stops_the_clock_as_it_locks),
        cmocka_unit_test(time_runs_out_before_a_win_could_score_less_than_any_lines),
        world_test(a_finished_sprint_ranks_above_one_that_is_not),
        world_test(the_first_to_forty_lines_wins_a_race),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
