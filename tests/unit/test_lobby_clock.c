// A run's clock, as a player meets it: deadlines, early moves and lag.
#include "tests/unit/support/world.h"

static visitor *playing(test_world *world, int64_t round_trip_ms) {
    visitor *ada = world_join(world, "Ada");
    lobby_round_trip(ada->client, round_trip_ms);
    say(ada, "{'type':'play'}");
    hear(ada, "started");
    return ada;
}

static int64_t clock_of(visitor *who) {
    say(who, "{'type':'ping'}");
    return int_at(hear(who, "pong"), "clockMs");
}

static void move_claiming(visitor *who, int64_t at_ms) {
    say(who, "{'type':'move','move':'%s','atMs':%lld}", text_at(who->state, "hint"), (long long)at_ms);
}

static void over_comes_at_the_deadline(void **state) {
    visitor *ada = playing(*state, 0);
    world_pass(*state, 59999);
    hear_nothing(ada);
    world_pass(*state, 1);
    const cJSON *over = hear(ada, "over");
    assert_string_equal(text_at(over, "reason"), "time");
    assert_true(flag_at(over, "saved"));
}

static void an_early_move_brings_the_deadline_nearer(void **state) {
    visitor *ada = playing(*state, 0);
    play_hint(ada);
    int64_t ready_ms = int_at(ada->state, "readyMs");
    assert_int_equal(int_at(play_hint(ada), "atMs"), ready_ms);
    assert_int_equal(clock_of(ada), ready_ms);
    world_pass(*state, int_at(ada->state, "deadlineMs") - ready_ms);
    hear(ada, "over");
}

static void backdating_is_bounded_by_the_round_trip(void **state) {
    visitor *ada = playing(*state, 120);
    world_pass(*state, 1000);
    move_claiming(ada, 0);
    assert_int_equal(int_at(hear(ada, "moved"), "atMs"), 880);
    assert_int_equal(clock_of(ada), 880);
}

static void backdating_never_goes_before_the_board_is_ready(void **state) {
    visitor *ada = playing(*state, 250);
    play_hint(ada);
    int64_t ready_ms = int_at(ada->state, "readyMs");
    world_pass(*state, ready_ms + 100);
    move_claiming(ada, 0);
    assert_int_equal(int_at(hear(ada, "moved"), "atMs"), ready_ms);
}

static void a_refused_move_gets_no_time_back(void **state) {
    visitor *ada = playing(*state, 200);
    world_pass(*state, 1000);
    say(ada, "{'type':'move','move':'a1h8','atMs':0}");
    hear_error(ada, "bad_move");
    assert_int_equal(clock_of(ada), 1000);
}

static void a_liar_gains_300_ms_a_move_and_3_s_a_run(void **state) {
    visitor *ada = playing(*state, 5000);
    for (int move = 0; move < 12; move++) {
        world_pass(*state, int_at(ada->state, "readyMs") - clock_of(ada) + 400);
        int64_t clock_ms = clock_of(ada);
        move_claiming(ada, 0);
        assert_int_equal(clock_ms - int_at(hear(ada, "moved"), "atMs"), move < 10 ? 300 : 0);
    }
    say(ada, "{'type':'resign'}");
    assert_int_equal(int_at(hear(ada, "over"), "givenBackMs"), 3000);
}

static void a_move_on_its_way_at_the_deadline_counts(void **state) {
    visitor *ada = playing(*state, 200);
    world_pass(*state, 60150);
    move_claiming(ada, 59960);
    assert_int_equal(int_at(hear(ada, "moved"), "atMs"), 59960);
    assert_true(int_at(hear(ada, "over"), "score") > 0);
}

static void a_move_made_after_the_deadline_gets_over_and_then_no_run(void **state) {
    visitor *ada = playing(*state, 200);
    world_pass(*state, 60150);
    move_claiming(ada, 60000);
    assert_int_equal(int_at(hear(ada, "over"), "score"), 0);
    hear_error(ada, "no_run");
}

static void the_longest_round_trip_delays_over_by_less_than_300_ms(void **state) {
    visitor *ada = playing(*state, 5000);
    world_pass(*state, 60250);
    hear(ada, "over");
}

static void a_run_with_no_time_limit_is_abandoned_after_30_idle_minutes(void **state) {
    visitor *ada = world_join(*state, "Ada");
    say(ada, "{'type':'play','rules':{'seconds':0}}");
    world_pass(*state, RUN_IDLE_MAX_MS - 1);
    play_hint(ada);
    world_pass(*state, RUN_IDLE_MAX_MS - 1);
    hear_nothing(ada);
    world_pass(*state, 1);
    assert_string_equal(text_at(hear(ada, "over"), "reason"), "abandoned");
}

static const char *leaderboard_after_moving_early(test_world *world, int64_t early_ms) {
    visitor *ada = playing(world, 0);
    for (int move = 0; move < 12; move++) {
        const cJSON *moved = play_hint(ada);
        world_pass(world, int_at(ada->state, "readyMs") - int_at(moved, "atMs") - early_ms);
    }
    say(ada, "{'type':'resign'}");
    return text_at(hear(ada, "over"), "leaderboard");
}

static void slightly_early_moves_stay_on_the_peoples_board(void **state) {
    assert_string_equal(leaderboard_after_moving_early(*state, 250 + 2000 / 11), "people");
}

static void hurried_moves_go_to_the_bots_board(void **state) {
    assert_string_equal(leaderboard_after_moving_early(*state, 251 + 2000 / 11), "bots");
}

// Returns how many pings a move that claims this much lag causes.
static int pings_for_lag(visitor *who, int lag_ms) {
    world_pass(who->world, 6000);
    int64_t clock_ms = who->world->now_ms;
    int before = who->pings;
    say(who, "{'type':'move','move':'%s','atMs':%d}", text_at(who->state, "hint"), (int)clock_ms - lag_ms);
    hear(who, "moved");
    return who->pings - before;
}

static void a_line_is_measured_again_when_it_seems_slower_or_the_client_asks(void **state) {
    visitor *ada = world_join(*state, "Ada");
    say(ada, "{'type':'play'}");
    hear(ada, "started");
    assert_int_equal(ada->pings, 1);
    assert_int_equal(pings_for_lag(ada, 0), 0);
    assert_int_equal(pings_for_lag(ada, 100), 1);
    lobby_round_trip(ada->client, 100);
    assert_int_equal(pings_for_lag(ada, 100), 0);
    say(ada, "{'type':'ping'}");
    assert_int_equal(ada->pings, 3);
}

static void however_fast_a_game_changes_it_sends_ten_updates_a_second_at_most(void **state) {
    visitor *ada = world_join(*state, "Ada");
    say(ada, "{'type':'play','game':'blocks','rules':{'speed':1,'height':40}}");
    world_pass(*state, 2000);
    assert_in_range(heard_count(ada, "update"), 4, 20);
    assert_int_equal(int_at(hear_latest(ada, "update"), "state.lastLock.count"), 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        world_test(a_line_is_measured_again_when_it_seems_slower_or_the_client_asks),
        world_test(over_comes_at_the_deadline),
        world_test(however_fast_a_game_changes_it_sends_ten_updates_a_second_at_most),
        world_test(an_early_move_brings_the_deadline_nearer),
        world_test(backdating_is_bounded_by_the_round_trip),
        world_test(backdating_never_goes_before_the_board_is_ready),
        world_test(a_refused_move_gets_no_time_back),
        world_test(a_liar_gains_300_ms_a_move_and_3_s_a_run),
        world_test(a_move_on_its_way_at_the_deadline_counts),
        world_test(a_move_made_after_the_deadline_gets_over_and_then_no_run),
        world_test(the_longest_round_trip_delays_over_by_less_than_300_ms),
        world_test(a_run_with_no_time_limit_is_abandoned_after_30_idle_minutes),
        world_test(slightly_early_moves_stay_on_the_peoples_board),
        world_test(hurried_moves_go_to_the_bots_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
