// Runs, rooms and races across a restart; and players who erase themselves.
#include "tests/unit/support/racing.h"

static void a_run_goes_on_from_the_same_board_and_clock(void **state) {
    visitor *ada = world_join(*state, "Ada");
    say(ada, "{'type':'play'}");
    const char *run_id = text_at(hear(ada, "started"), "runId");
    play_hint(ada);
    world_pass(*state, 4000);
    world_upgrade(*state, 90000);
    world_pass(*state, 20000);
    visitor *back = world_rejoin(ada);
    const cJSON *started = hear(back, "started");
    assert_has(started, "", "{'resumed':true,'paused':false,'ranked':true,'clockMs':4000}");
    assert_string_equal(text_at(started, "runId"), run_id);
    assert_true(cJSON_Compare(back->state, ada->state, true));
    play_out(back);
    assert_has(hear_until(back, "over"), "", "{'saved':true,'rank':1,'leaderboard':'people'}");
    assert_int_equal(rows_of(*state, "runs WHERE json_array_length(replay, '$.moves') = 30"), 1);
    assert_int_equal(rows_of(*state, "events WHERE name = 'Level_Start' AND level = 1"), 1);
}

static void a_clock_waits_30_s_at_most(void **state) {
    visitor *ada = world_join(*state, "Ada");
    say(ada, "{'type':'play'}");
    world_upgrade(*state, 0);
    world_pass(*state, 31000);
    assert_int_equal(int_at(hear(world_rejoin(ada), "started"), "clockMs"), 1000);
}

static void a_run_resumes_once_only_but_may_be_suspended_again(void **state) {
    visitor *ada = world_join(*state, "Ada");
    say(ada, "{'type':'play','mode':'campaign'}");
    world_pass(*state, 700);
    world_upgrade(*state, 0);
    world_pass(*state, 5000);
    world_upgrade(*state, 0);
    assert_int_equal(rows_of(*state, "suspended"), 0);
    const cJSON *started = hear(world_rejoin(ada), "started");
    assert_has(started, "", "{'clockMs':700,'level':1}");
    assert_string_equal(text_at(started, "description"), text_at(hear(ada, "started"), "description"));
}

static void hurry_and_a_daily_try_are_not_forgotten(void **state) {
    visitor *ada = world_join(*state, "Ada");
    say(ada, "{'type':'play','mode':'daily'}");
    for (int move = 0; move < 12; move++) {
        play_hint(ada);
    }
    world_upgrade(*state, 0);
    ada = world_rejoin(ada);
    say(ada, "{'type':'resign'}");
    assert_has(hear_until(ada, "over"), "", "{'leaderboard':'bots','seed':null,'date':'2026-01-07'}");
    say(ada, "{'type':'play','mode':'daily'}");
    assert_false(flag_at(hear(ada, "started"), "ranked"));
}

static void a_duel_waits_for_both_and_is_still_rated(void **state) {
    rivals pair = rivals_duelling(*state);
    play_hint(pair.bob);
    play_hint(pair.ada);
    world_pass(*state, 2000);
    world_upgrade(*state, 60000);
    visitor *ada = world_rejoin(pair.ada);
    assert_string_equal(text_at(ada->welcome, "roomCode"), pair.code);
    assert_has(hear(ada, "started"), "", "{'paused':true,'rated':true,'clockMs':2000}");
    world_pass(*state, 9000);
    assert_refused(ada, "busy", "{'type':'move','move':'%s'}", text_at(ada->state, "hint"));
    visitor *bob = world_rejoin(pair.bob);
    assert_has(hear(bob, "started"), "", "{'paused':false,'clockMs':2000}");
    assert_false(cJSON_HasObjectItem(item_at(hear_until(bob, "rival"), "state"), "board"));
    assert_has(hear(ada, "update"), "", "{'paused':false,'clockMs':2000}");
    play_hint(ada);
    world_pass(*state, CLASSIC_LENGTH_MS - 2000);
    const cJSON *standings = hear_until(ada, "standings");
    assert_true(int_at(entry_of(standings, "places", ada), "ratingAfter") > 1500);
}

static void a_finished_racer_and_a_house_bot_come_back_too(void **state) {
    rivals pair = rivals_seated(*state, ",'rules':{'moves':3}");
    say(pair.ada, "{'type':'add_bot'}");
    rivals_ready(&pair);
    rivals_start(&pair);
    play_out(pair.ada);
    const char *run_id = text_at(hear_until(pair.ada, "over"), "runId");
    world_upgrade(*state, 0);
    assert_int_equal(lobby_census(pair.world->lobby).runs, 2);
    visitor *ada = world_rejoin(pair.ada);
    world_pass(*state, 30000 + CLASSIC_LENGTH_MS);
    const cJSON *standings = hear_until(ada, "standings");
    const cJSON *place = entry_of(standings, "places", ada);
    assert_string_equal(text_at(place, "runId"), run_id);
    assert_int_equal(int_at(place, "score"), int_at(pair.ada->state, "score"));
    assert_int_equal(rows_of(*state, "runs WHERE reason = 'moves'"), 2);
    assert_int_equal(rows_of(*state, "runs"), 3);
}

static void watchers_stay_behind_a_resumed_duel(void **state) {
    rivals pair = rivals_duelling(*state);
    visitor *fan = watcher_of(&pair, "Fan");
    play_hint(pair.ada);
    world_pass(*state, 11000);
    play_hint(pair.ada);
    world_upgrade(*state, 0);
    fan = world_rejoin(fan);
    assert_int_equal(int_at(entry_of(hear_until(fan, "watching"), "racers", pair.ada), "state.ply"), 1);
    world_pass(*state, 20000);
    world_rejoin(pair.ada);
    world_rejoin(pair.bob);
    world_pass(*state, WATCHERS_BEHIND_MS - 1);
    assert_int_equal(heard_count(fan, "rival"), 0);
    world_pass(*state, 1);
    assert_int_equal(int_at(hear_until(fan, "rival"), "state.ply"), 2);
}

static void a_room_keeps_its_code_tally_and_rules_and_a_countdown_starts_over(void **state) {
    rivals pair = rivals_racing(*state, ",'seats':5,'rules':{'moves':9}");
    rivals_ada_wins(&pair);
    rivals_ready(&pair);
    world_upgrade(*state, 0);
    visitor *ada = world_rejoin(pair.ada);
    const cJSON *room = hear(ada, "room");
    assert_has(room, "", "{'phase':'lobby','round':2,'seats':5}");
    assert_string_equal(text_at(room, "hostId"), id_of(ada));
    assert_int_equal(int_at(entry_of(room, "players", ada), "wins"), 1);
    say(ada, "{'type':'set_room','seats':4}");
    assert_int_equal(int_at(hear(ada, "room"), "rules.moves"), 9);
    world_pass(*state, SEAT_KEPT_MS);
    assert_int_equal(count_at(hear(ada, "room"), "players"), 1);
}

static void requests_in_flight_at_a_stop_start_and_deny_nothing(void **state) {
    test_world *world = *state;
    visitor *ada = world_join(world, "Ada");
    visitor *waiting[] = {world_connect(world), world_join(world, "Bob"), world_join(world, "Cy")};
    say(ada, "{'type':'play'}");
    world->storage = STORAGE_HANGS;
    say(waiting[0], "{'type':'hello','protocol':1,'token':'%s'}", text_at(ada->welcome, "token"));
    say(waiting[1], "{'type':'play','mode':'daily'}");
    say(waiting[2], "{'type':'queue'}");
    world_upgrade(world, 0);
    for (size_t i = 0; i < COUNT_OF(waiting); i++) {
        hear_error(waiting[i], "unavailable");
    }
}

static void a_snapshot_that_makes_no_sense_is_left_out(void **state) {
    test_world *world = *state;
    char *texts[] = {(char[]){"{"}, (char[]){"[]"}, (char[]){"{\"code\":\"CCCCC\"}"},
                     (char[]){"{\"replay\":{}}"}};
    lobby_resume(world->lobby, &(store_suspended){.texts = texts, .count = COUNT_OF(texts)});
    lobby_counts counts = lobby_census(world->lobby);
    assert_int_equal(counts.runs + counts.rooms, 0);
}

static void erasing_needs_confirming_and_leaves_nothing(void **state) {
    rivals pair = rivals_seated(*state, "");
    say(pair.ada, "{'type':'play'}");
    assert_refused(pair.ada, "busy", "{'type':'erase','confirm':true}");
    say(pair.ada, "{'type':'resign'}");
    assert_refused(pair.ada, "bad_request", "{'type':'erase'}");
    say(pair.ada, "{'type':'erase','confirm':true}");
    hear(pair.ada, "erased");
    hear_nothing(pair.ada);
    assert_int_equal(pair.ada->close_code, 4002);
    assert_int_equal(count_at(hear(pair.bob, "room"), "players"), 1);
    assert_int_equal(rows_of(*state, "runs") + rows_of(*state, "bests") + rows_of(*state, "events"), 0);
    world_join(*state, "Ada");
}

static void an_erasure_in_flight_at_a_stop_keeps_no_seat(void **state) {
    rivals pair = rivals_seated(*state, "");
    pair.world->storage = STORAGE_HANGS;
    say(pair.bob, "{'type':'erase','confirm':true}");
    world_upgrade(*state, 0);
    assert_int_equal(count_at(hear(world_rejoin(pair.ada), "room"), "players"), 1);
}

static void a_slow_erasure_is_answered_when_it_is_done(void **state) {
    test_world *world = *state;
    visitor *ada = world_join(world, "Ada");
    lobby_check_orders(world->lobby);
    world_settle(world);
    world->storage = STORAGE_HANGS;
    say(ada, "{'type':'erase','confirm':true}");
    // The commit goes through, but word of it comes later than other requests would wait.
    assert_true(world_run_jobs_failing_at(world, INT32_MAX));
    world_pass(world, 5000);
    hear_nothing(ada);
    world->storage = STORAGE_WORKS;
    world_settle(world);
    hear(ada, "erased");
    assert_int_equal(ada->close_code, 4002);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        world_test(a_run_goes_on_from_the_same_board_and_clock),
        world_test(a_clock_waits_30_s_at_most),
        world_test(a_run_resumes_once_only_but_may_be_suspended_again),
        world_test(hurry_and_a_daily_try_are_not_forgotten),
        world_test(a_duel_waits_for_both_and_is_still_rated),
        world_test(a_finished_racer_and_a_house_bot_come_back_too),
        world_test(watchers_stay_behind_a_resumed_duel),
        world_test(a_room_keeps_its_code_tally_and_rules_and_a_countdown_starts_over),
        world_test(requests_in_flight_at_a_stop_start_and_deny_nothing),
        world_test(a_snapshot_that_makes_no_sense_is_left_out),
        world_test(erasing_needs_confirming_and_leaves_nothing),
        world_test(an_erasure_in_flight_at_a_stop_keeps_no_seat),
        world_test(a_slow_erasure_is_answered_when_it_is_done),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
