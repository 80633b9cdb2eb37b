// No room waits long for anyone, and races go to the right racer.
#include "tests/unit/support/racing.h"

enum {
    HOLD_UP_MS = 25000
};

static visitor *both_ready_but_the_host(const rivals *pair) {
    visitor *cy = guest_of(pair, "Cy");
    say(pair->bob, "{'type':'ready'}");
    say(cy, "{'type':'ready'}");
    world_forget(pair->world);
    return cy;
}

static void a_host_who_has_gone_holds_nobody_up_for_half_a_minute(void **state) {
    rivals pair = rivals_seated(*state, ",'seats':3");
    visitor_drop(pair.ada);
    visitor *cy = both_ready_but_the_host(&pair);
    world_pass(*state, 30000);
    assert_int_equal(count_at(hear_until(cy, "started"), "racers"), 2);
}

static void the_ready_may_start_without_a_host_who_only_sits_there(void **state) {
    rivals pair = rivals_seated(*state, ",'seats':3");
    visitor *cy = both_ready_but_the_host(&pair);
    assert_refused(cy, "not_host", "{'type':'start_race'}");
    world_pass(*state, HOLD_UP_MS);
    assert_true(flag_at(hear(cy, "room"), "openStart"));
    say(cy, "{'type':'start_race'}");
    world_pass(*state, COUNTDOWN_LENGTH_MS);
    hear_until(pair.ada, "watching");
    world_pass(*state, CLASSIC_LENGTH_MS);
    assert_has(hear_latest(pair.ada, "room"), "", "{'phase':'lobby','watchers':0,'openStart':false}");
}

static void the_host_starts_now_and_ends_the_race(void **state) {
    rivals pair = rivals_seated(*state, ",'seats':3");
    hear(guest_of(&pair, "Cy"), "room");
    assert_refused(pair.ada, "bad_request", "{'type':'start_race'}");
    assert_refused(pair.ada, "no_run", "{'type':'end_race'}");
    say(pair.bob, "{'type':'ready'}");
    say(pair.ada, "{'type':'start_race'}");
    rivals_start(&pair);
    play_hint(pair.bob);
    assert_refused(pair.bob, "not_host", "{'type':'end_race'}");
    say(pair.ada, "{'type':'end_race'}");
    assert_has(entry_of(hear_until(pair.ada, "standings"), "places", pair.bob), "",
               "{'place':1,'reason':'abandoned'}");
}

static void with_no_clock_a_racer_who_is_away_for_a_minute_is_stopped(void **state) {
    rivals pair = rivals_racing(*state, ",'game':'sudoku'");
    assert_refused(pair.bob, "bad_request", "{'type':'pause'}");
    say(pair.ada, "{'type':'resign'}");
    visitor_drop(pair.bob);
    world_pass(*state, 59999);
    visitor_drop(world_rejoin(pair.bob));
    world_pass(*state, 59999);
    assert_int_equal(heard_count(pair.ada, "standings"), 0);
    world_pass(*state, 1);
    assert_has(hear_until(pair.ada, "standings"), "places.0", "{'reason':'abandoned'}");
}

static void whoever_reaches_a_target_first_wins(void **state) {
    rivals pair = rivals_racing(*state, ",'rules':{'seconds':0,'targetScore':10}");
    world_pass(*state, 1500);
    play_hint(pair.bob);
    world_pass(*state, 300000);
    world_forget(*state);
    play_hint(pair.ada);
    const cJSON *standings = hear_until(pair.ada, "standings");
    assert_true(flag_at(standings, "byTime"));
    assert_has(entry_of(standings, "places", pair.bob), "", "{'place':1,'endMs':1500}");
    assert_has(entry_of(standings, "places", pair.ada), "", "{'place':2}");
}

static void the_first_to_resign_loses_whatever_the_score(void **state) {
    rivals pair = rivals_racing(*state, "");
    play_hint(pair.ada);
    say(pair.ada, "{'type':'resign'}");
    say(pair.bob, "{'type':'resign'}");
    assert_has(entry_of(hear_until(pair.ada, "standings"), "places", pair.bob), "", "{'place':1,'score':0}");
}

static void wins_outlast_watching_being_away_and_a_restart(void **state) {
    rivals pair = rivals_racing(*state, "");
    rivals_ada_wins(&pair);
    say(pair.ada, "{'type':'join_room','code':'%s','watch':true}", pair.code);
    visitor_drop(pair.ada);
    world_pass(*state, SEAT_KEPT_MS);
    world_upgrade(*state, 0);
    visitor *ada = world_rejoin(pair.ada);
    assert_has(entry_of(room_of(ada, pair.code), "players", ada), "", "{'wins':1}");
}

static void a_watcher_who_reloads_at_the_end_gets_the_standings(void **state) {
    rivals pair = rivals_racing(*state, "");
    visitor *watcher = watcher_of(&pair, "Cy");
    visitor_drop(watcher);
    say(pair.ada, "{'type':'end_race'}");
    hear_until(world_rejoin(watcher), "standings");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        world_test(a_host_who_has_gone_holds_nobody_up_for_half_a_minute),
        world_test(the_ready_may_start_without_a_host_who_only_sits_there),
        world_test(the_host_starts_now_and_ends_the_race),
        world_test(with_no_clock_a_racer_who_is_away_for_a_minute_is_stopped),
        world_test(whoever_reaches_a_target_first_wins),
        world_test(the_first_to_resign_loses_whatever_the_score),
        world_test(wins_outlast_watching_being_away_and_a_restart),
        world_test(a_watcher_who_reloads_at_the_end_gets_the_standings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
