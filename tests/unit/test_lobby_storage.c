// What players see while storage is slow or failing, and as the days turn.
#include "common/engine/calendar.h"
#include "tests/unit/support/world.h"

static visitor *resigns_as_storage(test_world *world, storage_health health) {
    visitor *ada = world_join(world, "Ada");
    say(ada, "{'type':'play'}");
    play_hint(ada);
    world->storage = health;
    say(ada, "{'type':'resign','id':9}");
    return ada;
}

static void a_result_is_kept_until_storage_works(void **state) {
    test_world *world = *state;
    visitor *ada = resigns_as_storage(world, STORAGE_FAILS);
    const cJSON *first = hear(ada, "over");
    assert_int_equal(int_at(first, "id"), 9);
    assert_false(flag_at(first, "saved"));
    world_pass(world, 10000);
    hear_nothing(ada);
    world->storage = STORAGE_WORKS;
    world_pass(world, 1000);
    const cJSON *second = hear(ada, "over");
    assert_true(flag_at(second, "saved"));
    assert_int_equal(int_at(second, "rank"), 1);
    assert_false(cJSON_HasObjectItem(second, "id"));
    hear_nothing(ada);
}

static void a_hung_disk_still_gives_over_within_5_s_and_in_order(void **state) {
    visitor *ada = resigns_as_storage(*state, STORAGE_HANGS);
    say(ada, "{'type':'play'}");
    hear_nothing(ada);
    world_pass(*state, 4900);
    assert_false(flag_at(hear(ada, "over"), "saved"));
    hear(ada, "started");
}

static void a_request_that_storage_never_serves_changes_nothing(void **state) {
    test_world *world = *state;
    visitor *ada = world_connect(world);
    world->storage = STORAGE_HANGS;
    say(ada, "{'type':'hello','protocol':1,'name':'Ada'}");
    world_pass(world, 4900);
    hear_error(ada, "unavailable");
    world->storage = STORAGE_WORKS;
    say(ada, "{'type':'hello','protocol':1,'name':'Ada'}");
    hear(ada, "welcome");
}

static void a_player_who_drops_while_saving_hears_on_return(void **state) {
    test_world *world = *state;
    visitor *ada = resigns_as_storage(world, STORAGE_HANGS);
    visitor_drop(ada);
    world->storage = STORAGE_WORKS;
    world_pass(world, 14 * 60000);
    assert_true(flag_at(hear(world_rejoin(ada), "over"), "saved"));
}

static void a_late_save_does_not_displace_a_later_over(void **state) {
    test_world *world = *state;
    visitor *ada = resigns_as_storage(world, STORAGE_FAILS);
    world_pass(world, 400);
    say(ada, "{'type':'play'}");
    say(ada, "{'type':'resign'}");
    const char *later = text_at(hear_latest(ada, "over"), "runId");
    visitor_drop(ada);
    world_pass(world, 200);
    world->storage = STORAGE_WORKS;
    world_pass(world, 1000);
    assert_string_equal(text_at(hear(world_rejoin(ada), "over"), "runId"), later);
}

static void a_stop_rescues_what_it_could_not_save(void **state) {
    test_world *world = *state;
    resigns_as_storage(world, STORAGE_FAILS);
    lobby_stop(world->lobby);
    world_settle(world);
    assert_int_equal(world->rescued.results, 1);
}

static void an_over_that_surely_arrived_is_not_repeated(void **state) {
    visitor *ada = resigns_as_storage(*state, STORAGE_WORKS);
    world_pass(*state, 3000);
    say(ada, "{'type':'ping'}");
    hear_nothing(world_rejoin(ada));
}

static void a_crowd_of_followers_is_told_a_few_at_a_time_as_they_come_and_go(void **state) {
    visitor *fans[24];
    for (size_t i = 0; i < COUNT_OF(fans); i++) {
        fans[i] = world_join(*state, (char[]){'F', 'a', 'n', (char)('a' + i), '\0'});
        say(fans[i], "{'type':'follow'}");
        hear(fans[i], "leaderboard");
    }
    world_pass(*state, 1000);
    visitor *ada = world_join(*state, "Ada");
    say(ada, "{'type':'play'}");
    play_hint(ada);
    say(ada, "{'type':'resign'}");
    size_t waiting = 0;
    while (waiting < COUNT_OF(fans) && heard_count(fans[waiting], "leaderboard") == 0) {
        waiting++;
    }
    assert_in_range(waiting, COUNT_OF(fans) / 2, COUNT_OF(fans) - 1);
    visitor_drop(fans[waiting - 1]);
    say(ada, "{'type':'follow'}");
    world_pass(*state, 100);
    assert_int_equal(heard_count(ada, "leaderboard"), 1);
    for (size_t i = 0; i < COUNT_OF(fans); i++) {
        assert_int_equal(heard_count(fans[i], "leaderboard"), i != waiting - 1);
    }
}

static void a_followed_board_is_pushed_at_most_once_a_second(void **state) {
    visitor *fan = world_join(*state, "Fan");
    say(fan, "{'type':'follow'}");
    hear(fan, "leaderboard");
    world_pass(*state, 1000);
    static const char *const names[] = {"A", "B", "C"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        visitor *who = world_join(*state, names[i]);
        say(who, "{'type':'play'}");
        play_hint(who);
        say(who, "{'type':'resign'}");
    }
    assert_int_equal(int_at(hear(fan, "leaderboard"), "total"), 1);
    hear_nothing(fan);
    world_pass(*state, 1000);
    assert_int_equal(int_at(hear(fan, "leaderboard"), "total"), 3);
}

static int64_t total_of(visitor *who, const char *period) {
    say(who, "{'type':'follow','period':'%s'}", period);
    return int_at(hear_latest(who, "leaderboard"), "total");
}

static void days_turn_at_midnight_and_weeks_on_monday(void **state) {
    visitor *ada = resigns_as_storage(*state, STORAGE_WORKS);
    assert_int_equal(total_of(ada, "day"), 1);
    world_pass(*state, CALENDAR_DAY_MS / 2);
    assert_int_equal(int_at(hear(ada, "leaderboard"), "total"), 0);
    world_pass(*state, 4 * CALENDAR_DAY_MS - 1);
    assert_int_equal(total_of(ada, "week"), 1);
    world_pass(*state, 1);
    assert_int_equal(total_of(ada, "week"), 0);
    assert_int_equal(total_of(ada, "all"), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        world_test(a_result_is_kept_until_storage_works),
        world_test(a_hung_disk_still_gives_over_within_5_s_and_in_order),
        world_test(a_request_that_storage_never_serves_changes_nothing),
        world_test(a_player_who_drops_while_saving_hears_on_return),
        world_test(a_late_save_does_not_displace_a_later_over),
        world_test(a_stop_rescues_what_it_could_not_save),
        world_test(an_over_that_surely_arrived_is_not_repeated),
        world_test(a_crowd_of_followers_is_told_a_few_at_a_time_as_they_come_and_go),
        world_test(a_followed_board_is_pushed_at_most_once_a_second),
        world_test(days_turn_at_midnight_and_weeks_on_monday),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
