// A server that has stood still, and runs that outlast 32 bits of milliseconds.
#include <stdlib.h>

#include "common/protocol/replay_reader.h"
#include "server/store/jobs/jobs.h"
#include "tests/unit/support/racing.h"

enum {
    LONG_REST_MS = 29 * 60 * 1000
};

static void everyone_is_told_where_the_clocks_stand(void **state) {
    rivals pair = rivals_duelling(*state);
    visitor *fan = watcher_of(&pair, "Fan");
    world_pass(*state, 999);
    world_forget(*state);
    world_wake(*state);
    assert_has(hear(pair.ada, "update"), "", "{'stalled':true,'paused':false,'clockMs':1000}");
    assert_has(hear(pair.ada, "rival"), "", "{'clockMs':1000}");
    hear(fan, "watching");
    lobby_check_stall(pair.world->lobby);
    hear_nothing(pair.ada);
}

static void moves_that_waited_out_a_stall_are_not_taken_for_a_bots(void **state) {
    visitor *ada = world_join(*state, "Ada");
    say(ada, "{'type':'play','mode':'daily'}");
    world_wake(*state);
    for (int move = 0; move < 12; move++) {
        play_hint(ada);
    }
    say(ada, "{'type':'resign'}");
    assert_has(hear_until(ada, "over"), "", "{'leaderboard':'people'}");
}

static void a_key_aimed_at_a_fall_that_never_came_is_refused(void **state) {
    visitor *ada = world_join(*state, "Ada");
    say(ada, "{'type':'play','game':'blocks','rules':{'speed':1000}}");
    world_wake(*state);
    say(ada, "{'type':'move','move':'left','atMs':900}");
    hear_until(ada, "moved");
    assert_refused(ada, "stale", "{'type':'move','move':'drop','atMs':5000}");
}

static void a_duel_waits_for_one_who_had_given_the_server_up(void **state) {
    rivals pair = rivals_duelling(*state);
    world_wake(*state);
    world_forget(*state);
    visitor_drop(pair.bob);
    assert_has(hear(pair.ada, "update"), "", "{'stalled':true,'paused':true,'clockMs':1}");
    world_pass(*state, 9000);
    pair.bob = world_rejoin(pair.bob);
    assert_has(hear(pair.bob, "started"), "", "{'paused':false,'clockMs':1}");
    assert_has(hear_until(pair.ada, "update"), "", "{'paused':false,'clockMs':1}");
    assert_true(flag_at(rivals_ada_outplays(&pair), "rated"));
}

static void a_run_waits_30_s_at_most_and_only_just_after_a_stall(void **state) {
    visitor *ada = world_join(*state, "Ada");
    visitor *bob = world_join(*state, "Bob");
    say(ada, "{'type':'play'}");
    say(bob, "{'type':'play'}");
    world_wake(*state);
    visitor_drop(ada);
    world_pass(*state, 2000);
    visitor_drop(bob);
    world_pass(*state, 29000);
    assert_int_equal(int_at(hear(world_rejoin(ada), "started"), "clockMs"), 1001);
    assert_int_equal(int_at(hear(world_rejoin(bob), "started"), "clockMs"), 31001);
}

static void assert_replays_verify(test_world *world) {
    sql_rows *rows = sql_query(&world->db->sql, "SELECT replay FROM runs", NULL);
    while (sql_next(&world->db->sql, rows)) {
        json_fault fault = {0};
        cJSON *root = cJSON_Parse(sql_column_text(rows, 0));
        replay_document *document = replay_read(root, &fault);
        if (!document || !replay_verify(&document->replay, &fault)) {
            fail_msg("%s", fault.message);
        }
        free(document);
        cJSON_Delete(root);
    }
}

static void a_race_goes_on_past_32_bits_and_through_a_restart(void **state) {
    rivals pair = rivals_racing(*state, ",'game':'blocks','rules':{'speed':0}");
    int64_t at_ms = 0;
    for (int move = 0; at_ms <= (int64_t)UINT32_MAX + LONG_REST_MS; move++) {
        world_pass(*state, LONG_REST_MS);
        say(pair.ada, "{'type':'move','move':'%s'}", move % 2 ? "left" : "right");
        at_ms = int_at(hear_until(pair.ada, "moved"), "atMs");
        assert_int_equal(int_at(hear_latest(pair.bob, "rival"), "atMs"), at_ms);
    }
    world_upgrade(*state, 0);
    visitor *ada = world_rejoin(pair.ada);
    assert_int_equal(int_at(hear(ada, "started"), "clockMs"), at_ms);
    say(ada, "{'type':'resign'}");
    assert_int_equal(rows_of(*state, "runs WHERE replay ->> '$.moves[#-1][0]' > 1 << 32"), 1);
    assert_replays_verify(*state);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        world_test(everyone_is_told_where_the_clocks_stand),
        world_test(moves_that_waited_out_a_stall_are_not_taken_for_a_bots),
        world_test(a_key_aimed_at_a_fall_that_never_came_is_refused),
        world_test(a_duel_waits_for_one_who_had_given_the_server_up),
        world_test(a_run_waits_30_s_at_most_and_only_just_after_a_stall),
        world_test(a_race_goes_on_past_32_bits_and_through_a_restart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
