// Putting a run aside, and taking it up again.
#include "common/engine/calendar.h"
#include "tests/unit/support/racing.h"

#define RESUME_BLOCKS "{'type':'resume','game':'blocks'}"

static visitor *playing(test_world *world, const char *game) {
    visitor *ada = world_join(world, "Ada");
    say(ada, "{'type':'play','game':'%s','mode':'campaign'}", game);
    hear(ada, "started");
    return ada;
}

static void a_paused_run_waits_through_other_games_a_restart_and_another_device(void **state) {
    visitor *ada = playing(*state, "blocks");
    say(ada, "{'type':'move','move':'left'}");
    world_pass(*state, 2500);
    const cJSON *before = item_at(hear_latest(ada, "update"), "state");
    say(ada, "{'type':'pause','notes':'c7:15'}");
    assert_has(hear(ada, "paused"), "", "{'game':'blocks','level':1,'clockMs':2500,'ranked':false}");
    say(ada, "{'type':'play'}");
    assert_refused(ada, "bad_request", "{'type':'pause'}");
    assert_refused(ada, "busy", RESUME_BLOCKS);
    say(ada, "{'type':'resign'}");
    world_upgrade(*state, (int64_t)29 * CALENDAR_DAY_MS);
    ada = world_rejoin(ada);
    assert_has(ada->welcome, "paused.0", "{'game':'blocks'}");
    say(ada, RESUME_BLOCKS);
    assert_has(hear(ada, "started"), "", "{'resumed':true,'wasPaused':true,'clockMs':2500,'notes':'c7:15'}");
    assert_true(cJSON_Compare(ada->state, before, true));
    say(ada, "{'type':'resign'}");
    assert_refused(ada, "no_run", RESUME_BLOCKS);
    world_restart(*state);
    assert_int_equal(count_at(world_rejoin(ada)->welcome, "paused"), 0);
}

static void it_is_kept_for_30_days(void **state) {
    visitor *ada = playing(*state, "blocks");
    say(ada, "{'type':'pause'}");
    world_pass(*state, (int64_t)30 * CALENDAR_DAY_MS);
    assert_refused(ada, "no_run", RESUME_BLOCKS);
}

static const cJSON *won_after_a_pause(test_world *world) {
    visitor *ada = world_join(world, "Ada");
    say(ada, "{'type':'play','mode':'campaign'}");
    say(ada, "{'type':'pause'}");
    say(ada, "{'type':'resume'}");
    world_forget(world);
    play_out(ada);
    return hear_until(ada, "over");
}

static void with_no_clock_a_paused_run_is_still_ranked(void **state) {
    assert_has(won_after_a_pause(*state), "", "{'reason':'won','wasPaused':true,'ranked':true,'rank':1}");
}

static void a_bad_note_costs_nothing(void **state) {
    visitor *ada = playing(*state, "sudoku");
    assert_refused(ada, "bad_request", "{'type':'pause','notes':'a\\nb'}");
    assert_refused(ada, "stale", "{'type':'pause','runId':'other'}");
    say(ada, "{'type':'pause'}");
    hear(ada, "paused");
}

static void notes_outlast_a_drop_a_restart_and_the_servers_own_pause(void **state) {
    visitor *ada = playing(*state, "sudoku");
    say(ada, "{'type':'note','notes':'old'}");
    say(ada, "{'type':'note','notes':'1ff'}");
    assert_has(hear_latest(ada, "noted"), "", "{'notes':'1ff'}");
    assert_refused(ada, "bad_request", "{'type':'note','notes':'a\\nb'}");
    assert_refused(ada, "stale", "{'type':'note','runId':'other','notes':''}");
    visitor_drop(ada);
    ada = world_rejoin(ada);
    assert_has(hear(ada, "started"), "", "{'notes':'1ff'}");
    world_upgrade(*state, 0);
    ada = world_rejoin(ada);
    assert_has(hear(ada, "started"), "", "{'notes':'1ff'}");
    visitor_drop(ada);
    world_pass(*state, 3600000);
    ada = world_rejoin(ada);
    say(ada, "{'type':'resume','game':'sudoku'}");
    assert_has(hear(ada, "started"), "", "{'wasPaused':true,'notes':'1ff'}");
}

static void an_idle_puzzle_is_put_aside_and_can_be_idle_again(void **state) {
    visitor *ada = playing(*state, "sudoku");
    for (int round = 0; round < 2; round++) {
        world_pass(*state, RUN_IDLE_MAX_MS - 1);
        hear_nothing(ada);
        world_pass(*state, 1);
        assert_has(hear(ada, "paused"), "", "{'game':'sudoku','clockMs':0}");
        say(ada, "{'type':'resume','game':'sudoku'}");
        hear(ada, "started");
    }
}

static void a_short_drop_goes_on_and_a_long_one_is_paused(void **state) {
    visitor *ada = playing(*state, "blocks");
    visitor_drop(ada);
    world_pass(*state, RUN_AWAY_HURRIED_MS - 1);
    ada = world_rejoin(ada);
    assert_has(hear(ada, "started"), "", "{'ranked':true}");
    visitor_drop(ada);
    world_pass(*state, 3600000);
    ada = world_rejoin(ada);
    assert_true(null_at(ada->welcome, "runId"));
    say(ada, RESUME_BLOCKS);
    assert_in_range(int_at(hear(ada, "started"), "clockMs"), RUN_AWAY_HURRIED_MS - 1,
                    2 * RUN_AWAY_HURRIED_MS);
}

static void nobody_back_after_a_restart_pauses_it(void **state) {
    visitor *ada = playing(*state, "blocks");
    world_upgrade(*state, 0);
    world_pass(*state, 3600000);
    assert_has(world_rejoin(ada)->welcome, "paused.0", "{'clockMs':0}");
}

static void failing_storage_neither_loses_it_nor_brings_it_back(void **state) {
    test_world *world = *state;
    visitor *ada = playing(world, "blocks");
    world->storage = STORAGE_FAILS;
    for (int round = 0; round < 5; round++) {
        say(ada, "{'type':'pause'}");
        say(ada, RESUME_BLOCKS);
    }
    assert_int_equal(heard_count(ada, "started"), 5);
    say(ada, "{'type':'resign'}");
    world->storage = STORAGE_WORKS;
    world_pass(world, 1000);
    assert_int_equal(rows_of(world, "paused_runs WHERE snapshot IS NULL"), 1);
}

static void a_paused_run_can_be_resigned(void **state) {
    visitor *ada = playing(*state, "gears");
    say(ada, "{'type':'pause'}");
    say(ada, "{'type':'resign','runId':'%s'}", text_at(hear(ada, "paused"), "runId"));
    assert_has(hear(ada, "over"), "", "{'game':'gears','reason':'resigned','saved':true}");
    assert_refused(ada, "no_run", "{'type':'resume','game':'gears'}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        world_test(a_paused_run_waits_through_other_games_a_restart_and_another_device),
        world_test(it_is_kept_for_30_days),
        world_test(with_no_clock_a_paused_run_is_still_ranked),
        world_test(a_bad_note_costs_nothing),
        world_test(notes_outlast_a_drop_a_restart_and_the_servers_own_pause),
        world_test(an_idle_puzzle_is_put_aside_and_can_be_idle_again),
        world_test(a_short_drop_goes_on_and_a_long_one_is_paused),
        world_test(nobody_back_after_a_restart_pauses_it),
        world_test(failing_storage_neither_loses_it_nor_brings_it_back),
        world_test(a_paused_run_can_be_resigned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
