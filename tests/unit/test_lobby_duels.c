// Rated duels: pairing, ratings, what each side may see, and storage that fails.
#include "common/engine/calendar.h"
#include "tests/unit/support/racing.h"

static int64_t rating_of(visitor *who) {
    say(who, "{'type':'leave'}");
    say(who, "{'type':'queue'}");
    int64_t rating = int_at(hear_latest(who, "queued"), "rating");
    say(who, "{'type':'leave'}");
    world_forget(who->world);
    return rating;
}

static void two_in_the_queue_are_paired_and_need_no_ready(void **state) {
    visitor *ada = world_join(*state, "Ada");
    visitor *bob = world_join(*state, "Bob");
    say(ada, "{'type':'queue'}");
    assert_has(hear(ada, "queued"), "", "{'game':'match3','rating':1500,'provisional':true}");
    say(bob, "{'type':'queue','id':1}");
    assert_has(hear(bob, "queued"), "", "{'id':1}");
    const cJSON *room = hear(bob, "room");
    assert_has(room, "", "{'phase':'countdown','rated':true,'paired':true,'hostId':null,'seats':2}");
    assert_has(room, "players.0", "{'rating':1500,'provisional':true}");
    assert_has(hear(bob, "countdown"), "", "{'inMs':3000}");
    world_pass(*state, COUNTDOWN_LENGTH_MS);
    assert_has(hear_until(ada, "started"), "", "{'rated':true,'ranked':false,'mode':'classic'}");
}

static void the_queue_makes_a_player_busy_until_they_leave(void **state) {
    visitor *ada = world_join(*state, "Ada");
    say(ada, "{'type':'queue'}");
    static const char *const requests[] = {"play", "queue", "create_room"};
    for (size_t i = 0; i < COUNT_OF(requests); i++) {
        assert_refused(ada, "busy", "{'type':'%s'}", requests[i]);
    }
    say(ada, "{'type':'leave'}");
    hear(ada, "left");
    say(world_join(*state, "Bob"), "{'type':'queue'}");
    world_pass(*state, CLASSIC_LENGTH_MS);
    hear_nothing(ada);
}

static void nobody_is_paired_with_themself_or_with_one_who_has_gone(void **state) {
    visitor *ada = world_join(*state, "Ada");
    say(ada, "{'type':'queue'}");
    visitor *again = world_rejoin(ada);
    say(again, "{'type':'queue'}");
    hear(again, "queued");
    world_pass(*state, CLASSIC_LENGTH_MS);
    hear_nothing(again);
    visitor_drop(again);
    visitor *bob = world_join(*state, "Bob");
    say(bob, "{'type':'queue'}");
    world_pass(*state, CLASSIC_LENGTH_MS);
    assert_int_equal(heard_count(bob, "room"), 0);
}

static void bots_are_paired_only_with_bots(void **state) {
    visitor *ada = world_join(*state, "Ada");
    visitor *bot = world_join_bot(*state, "Tin");
    say(ada, "{'type':'queue'}");
    say(bot, "{'type':'queue'}");
    world_pass(*state, ROOM_KEPT_MS);
    assert_int_equal(heard_count(bot, "room"), 0);
    say(world_join_bot(*state, "Zinc"), "{'type':'queue'}");
    assert_has(hear_until(bot, "room"), "", "{'rated':true}");
    assert_int_equal(heard_count(ada, "room"), 0);
}

static void a_win_moves_both_ratings_by_glicko_2(void **state) {
    rivals pair = rivals_duelling(*state);
    const cJSON *standings = rivals_ada_outplays(&pair);
    assert_has(standings, "", "{'rated':true,'saved':true}");
    assert_has(standings, "places.0",
               "{'name':'Ada','ratingBefore':1500,'ratingAfter':1662,'provisional':true}");
    assert_has(standings, "places.1", "{'name':'Bob','ratingBefore':1500,'ratingAfter':1338}");
    assert_has(entry_of(hear(pair.ada, "room"), "players", pair.ada), "", "{'rating':1662,'wins':1}");
    hear_error(guest_of(&pair, "Cy"), "room_full");
    assert_refused(pair.ada, "not_host", "{'type':'add_bot'}");
    assert_int_equal(rating_of(pair.bob), 1338);
}

static void a_draw_between_equals_moves_neither(void **state) {
    rivals pair = rivals_duelling(*state);
    play_hint(pair.ada);
    play_hint(pair.bob);
    world_pass(*state, CLASSIC_LENGTH_MS);
    assert_has(hear_until(pair.ada, "standings"), "places.1", "{'place':1,'ratingAfter':1500}");
}

// After one duel Ada and Bob are 324 points apart.
static rivals queued_far_apart(test_world *world) {
    rivals pair = rivals_duelling(world);
    rivals_ada_outplays(&pair);
    say(pair.ada, "{'type':'queue'}");
    say(pair.bob, "{'type':'queue'}");
    hear_until(pair.bob, "queued");
    hear_nothing(pair.bob);
    world_forget(world);
    return pair;
}

static void the_search_widens_with_the_wait(void **state) {
    rivals pair = queued_far_apart(*state);
    world_pass(*state, 30000);
    assert_has(hear(pair.bob, "room"), "", "{'rated':true,'round':1}");
}

static void whoever_resigns_first_loses(void **state) {
    rivals pair = rivals_duelling(*state);
    play_hint(pair.ada);
    say(pair.ada, "{'type':'resign'}");
    say(pair.bob, "{'type':'resign'}");
    const cJSON *standings = hear_until(pair.ada, "standings");
    assert_has(standings, "places.0", "{'name':'Bob','place':1,'ratingAfter':1662}");
    assert_has(standings, "places.1", "{'place':2}");
}

static void leaving_before_the_start_is_unrated(void **state) {
    rivals pair = rivals_paired(*state);
    world_pass(*state, COUNTDOWN_LENGTH_MS - 1);
    say(pair.bob, "{'type':'leave'}");
    const cJSON *room = hear_latest(pair.ada, "room");
    assert_has(room, "", "{'phase':'lobby','rated':false,'paired':false}");
    assert_string_equal(text_at(room, "hostId"), id_of(pair.ada));
    room_of(pair.bob, pair.code);
    rivals_ready(&pair);
    assert_has(rivals_start(&pair), "", "{'rated':false}");
    rivals_ada_outplays(&pair);
    assert_int_equal(rating_of(pair.bob), 1500);
}

static void leaving_after_the_start_is_a_loss(void **state) {
    rivals pair = rivals_duelling(*state);
    play_hint(pair.bob);
    say(pair.bob, "{'type':'leave'}");
    visitor_drop(pair.bob);
    world_pass(*state, CLASSIC_LENGTH_MS);
    assert_has(hear_until(pair.ada, "standings"), "places.1", "{'name':'Bob','ratingAfter':1338}");
    assert_has(hear(pair.ada, "room"), "", "{'rated':false,'paired':false}");
    assert_int_equal(rating_of(world_rejoin(pair.bob)), 1338);
}

static void two_losses_that_overlap_both_count(void **state) {
    rivals pair = rivals_duelling(*state);
    play_hint(pair.bob);
    say(pair.bob, "{'type':'leave'}");
    visitor *cy = world_join(*state, "Cy");
    say(cy, "{'type':'queue'}");
    say(pair.bob, "{'type':'queue'}");
    world_pass(*state, 30000);
    hear_until(cy, "started");
    hear_until(pair.bob, "started");
    play_hint(pair.bob);
    say(pair.bob, "{'type':'leave'}");
    world_pass(*state, CLASSIC_LENGTH_MS);
    assert_has(hear_until(cy, "standings"), "places.1", "{'name':'Bob','ratingBefore':1338}");
    assert_true(rating_of(pair.bob) < 1338);
}

static void a_pair_is_rated_three_times_a_day(void **state) {
    rivals pair = rivals_duelling(*state);
    for (int duel = 1; duel <= 4; duel++) {
        assert_int_equal(flag_at(rivals_ada_outplays(&pair), "rated"), duel <= 3);
        assert_int_equal(flag_at(hear(pair.ada, "room"), "rated"), duel < 3);
        rivals_ready(&pair);
        assert_int_equal(flag_at(rivals_start(&pair), "rated"), duel < 3);
    }
    rivals_ada_outplays(&pair);
    say(pair.bob, "{'type':'queue'}");
    say(pair.ada, "{'type':'queue'}");
    world_pass(*state, 5 * 60000);
    assert_has(hear_until(pair.ada, "started"), "", "{'rated':false}");
    world_pass(*state, CALENDAR_DAY_MS / 2);
    world_forget(*state);
    rivals_ready(&pair);
    assert_has(rivals_start(&pair), "", "{'rated':true}");
}

static void assert_veiled(const cJSON *rival, bool veiled) {
    assert_int_equal(cJSON_HasObjectItem(item_at(rival, "state"), "board"), !veiled);
    assert_int_equal(cJSON_HasObjectItem(item_at(rival, "state"), "hint"), !veiled);
    assert_false(veiled && (cJSON_HasObjectItem(rival, "move") || cJSON_HasObjectItem(rival, "steps")));
}

static void a_rivals_board_is_veiled_until_ones_own_run_is_over(void **state) {
    rivals pair = rivals_duelling(*state);
    play_hint(pair.ada);
    const cJSON *rival = hear(pair.bob, "rival");
    assert_veiled(rival, true);
    assert_int_equal(int_at(rival, "state.score"), int_at(pair.ada->state, "score"));
    visitor *bob = world_rejoin(pair.bob);
    assert_int_equal(heard_count(bob, "watching"), 0);
    assert_veiled(hear_until(bob, "rival"), true);
    play_out(bob);
    assert_veiled(hear_latest(pair.ada, "rival"), true);
    assert_has(hear_until(bob, "over"), "", "{'seed':null}");
    play_hint(pair.ada);
    assert_veiled(hear_latest(bob, "rival"), false);
}

static void watchers_are_10_s_behind(void **state) {
    rivals pair = rivals_duelling(*state);
    world_pass(*state, 1000);
    play_hint(pair.ada);
    visitor *early = watcher_of(&pair, "Early");
    const cJSON *watching = hear_latest(early, "watching");
    assert_has(watching, "", "{'rated':true,'delayMs':10000,'clockMs':0}");
    assert_has(entry_of(watching, "racers", pair.ada), "state", "{'ply':0,'score':0}");
    world_pass(*state, WATCHERS_BEHIND_MS - 1);
    play_hint(pair.ada);
    hear_nothing(early);
    world_pass(*state, 1);
    const cJSON *rival = hear(early, "rival");
    assert_veiled(rival, false);
    assert_has(rival, "", "{'atMs':1000}");
    visitor *late[] = {watcher_of(&pair, "Late"), world_rejoin(early)};
    for (size_t i = 0; i < COUNT_OF(late); i++) {
        assert_int_equal(heard_count(late[i], "rival"), 0);
        watching = hear_until(late[i], "watching");
        assert_has(watching, "", "{'clockMs':1000}");
        assert_has(entry_of(watching, "racers", pair.ada), "state", "{'ply':1}");
    }
}

static void watchers_get_the_last_states_before_the_standings(void **state) {
    rivals pair = rivals_duelling(*state);
    visitor *fan = watcher_of(&pair, "Fan");
    play_hint(pair.ada);
    say(pair.ada, "{'type':'resign'}");
    say(pair.bob, "{'type':'resign'}");
    world_pass(*state, WATCHERS_BEHIND_MS);
    assert_int_equal(heard_count(fan, "rival"), 3);
    hear_until(fan, "standings");
    assert_int_equal(heard_count(fan, "rival"), 0);
}

static void a_duel_that_the_server_cuts_short_is_not_rated(void **state) {
    rivals pair = rivals_duelling(*state);
    play_hint(pair.bob);
    say(pair.bob, "{'type':'resign'}");
    lobby_stop(pair.world->lobby);
    world_settle(*state);
    assert_int_equal(rows_of(*state, "runs"), 2);
    assert_int_equal(rows_of(*state, "ratings"), 0);
}

static void ratings_wait_for_storage_and_are_counted_once(void **state) {
    rivals pair = rivals_duelling(*state);
    pair.world->storage = STORAGE_FAILS;
    const cJSON *unsaved = rivals_ada_outplays(&pair);
    assert_has(unsaved, "", "{'saved':false}");
    assert_false(cJSON_HasObjectItem(item_at(unsaved, "places.0"), "ratingAfter"));
    world_pass(*state, 10000);
    assert_int_equal(heard_count(pair.ada, "standings"), 0);
    pair.world->storage = STORAGE_WORKS;
    world_pass(*state, 1000);
    assert_has(hear_until(pair.ada, "standings"), "places.0", "{'ratingAfter':1662}");
    assert_has(entry_of(room_of(pair.ada, pair.code), "players", pair.ada), "", "{'rating':1662,'wins':1}");
}

static void rematches_while_storage_fails_are_still_rated_only_three_times(void **state) {
    rivals pair = rivals_duelling(*state);
    pair.world->storage = STORAGE_FAILS;
    for (int duel = 0; duel < 5; duel++) {
        play_hint(pair.bob);
        say(pair.bob, "{'type':'resign'}");
        say(pair.ada, "{'type':'resign'}");
        rivals_ready(&pair);
        rivals_start(&pair);
    }
    pair.world->storage = STORAGE_WORKS;
    world_pass(*state, 1000);
    assert_in_range(rows_of(*state, "races WHERE rated"), 1, 3);
}

static void a_duel_is_saved_though_both_go_while_it_waits_on_storage(void **state) {
    rivals pair = rivals_duelling(*state);
    pair.world->storage = STORAGE_HANGS;
    play_hint(pair.bob);
    play_hint(pair.ada);
    play_hint(pair.ada);
    world_pass(*state, CLASSIC_LENGTH_MS);
    say(pair.bob, "{'type':'leave'}");
    visitor_drop(pair.ada);
    world_pass(*state, 5000);
    hear_until(pair.bob, "left");
    visitor_drop(pair.bob);
    world_pass(*state, 2 * ROOM_KEPT_MS);
    pair.world->storage = STORAGE_WORKS;
    world_pass(*state, 1000);
    assert_int_equal(rating_of(world_rejoin(pair.ada)), 1662);
    assert_int_equal(rating_of(world_rejoin(pair.bob)), 1338);
}

static void a_takeover_while_saving_hears_the_ratings(void **state) {
    rivals pair = rivals_duelling(*state);
    play_hint(pair.bob);
    say(pair.bob, "{'type':'resign'}");
    pair.world->storage = STORAGE_FAILS;
    say(pair.ada, "{'type':'resign'}");
    pair.world->storage = STORAGE_WORKS;
    visitor *again = world_rejoin(pair.ada);
    world_pass(*state, 1000);
    assert_has(hear_latest(again, "standings"), "places.0", "{'ratingAfter':1662}");
}

static void a_queue_that_storage_cannot_serve_changes_nothing(void **state) {
    rivals pair = rivals_seated(*state, "");
    pair.world->storage = STORAGE_FAILS;
    assert_refused(pair.bob, "unavailable", "{'type':'queue'}");
    assert_int_equal(count_at(room_of(pair.ada, pair.code), "players"), 2);
}

static void a_failure_at_any_step_stores_the_result_and_both_ratings_or_none(void **state) {
    rivals pair = rivals_duelling(*state);
    play_hint(pair.bob);
    say(pair.bob, "{'type':'resign'}");
    pair.world->storage = STORAGE_HANGS;
    say(pair.ada, "{'type':'resign'}");
    world_pass(*state, 5000);
    int failures = 0;
    while (!world_run_jobs_failing_at(*state, failures + 1)) {
        int64_t stored = rows_of(*state, "races");
        assert_int_equal(rows_of(*state, "ratings"), 2 * stored);
        assert_int_equal(rows_of(*state, "runs"), 1 + stored);
        failures++;
    }
    assert_true(failures > 10);
    pair.world->storage = STORAGE_WORKS;
    world_settle(*state);
    assert_has(hear_latest(pair.ada, "standings"), "places.0", "{'ratingBefore':1500,'ratingAfter':1662}");
    assert_int_equal(rating_of(pair.bob), 1338);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        world_test(two_in_the_queue_are_paired_and_need_no_ready),
        world_test(the_queue_makes_a_player_busy_until_they_leave),
        world_test(nobody_is_paired_with_themself_or_with_one_who_has_gone),
        world_test(bots_are_paired_only_with_bots),
        world_test(a_win_moves_both_ratings_by_glicko_2),
        world_test(a_draw_between_equals_moves_neither),
        world_test(the_search_widens_with_the_wait),
        world_test(whoever_resigns_first_loses),
        world_test(leaving_before_the_start_is_unrated),
        world_test(leaving_after_the_start_is_a_loss),
        world_test(two_losses_that_overlap_both_count),
        world_test(a_pair_is_rated_three_times_a_day),
        world_test(a_rivals_board_is_veiled_until_ones_own_run_is_over),
        world_test(watchers_are_10_s_behind),
        world_test(watchers_get_the_last_states_before_the_standings),
        world_test(a_duel_that_the_server_cuts_short_is_not_rated),
        world_test(ratings_wait_for_storage_and_are_counted_once),
        world_test(rematches_while_storage_fails_are_still_rated_only_three_times),
        world_test(a_duel_is_saved_though_both_go_while_it_waits_on_storage),
        world_test(a_takeover_while_saving_hears_the_ratings),
        world_test(a_queue_that_storage_cannot_serve_changes_nothing),
        world_test(a_failure_at_any_step_stores_the_result_and_both_ratings_or_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
