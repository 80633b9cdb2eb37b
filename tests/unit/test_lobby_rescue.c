// Stops while storage fails, and erasures that meet races and restarts.
#include <stdlib.h>
#include <string.h>

#include "server/lobby/session/player.h"
#include "server/store/jobs/jobs.h"
#include "tests/unit/support/racing.h"
#include "tests/unit/support/store_jobs.h"

enum {
    WON_AGAINST_A_NEWCOMER = 1662
};

static void operator_erases(const visitor *who) {
    run_command(who->world->db, STORE_IMPOSE_ERASURE, id_of(who), NULL);
}

static bool has_been_told(const visitor *who, const char *text) {
    char *unread = cJSON_PrintUnformatted(who->inbox);
    bool told = strstr(unread, text) != NULL;
    free(unread);
    return told;
}

static rescue_intake take_in(test_world *world, const char *bytes, size_t size) {
    rescue_intake intake;
    file_fault fault;
    assert_true(rescue_take_in(world->db, bytes, size, &intake, &fault));
    return intake;
}

// Leaves a duel's two results and its race, and a run in progress, in a rescue.
static rivals stop_with_a_duel_unsaved(test_world *world) {
    rivals pair = rivals_duelling(world);
    visitor *cy = world_join(world, "Cy");
    world->storage = STORAGE_FAILS;
    rivals_ada_outplays(&pair);
    say(cy, "{'type':'play'}");
    world_suspend(world);
    assert_int_equal(world->rescued.results, 3);
    assert_int_equal(rows_of(world, "runs") + rows_of(world, "suspended"), 0);
    return pair;
}

static void a_rescue_is_stored_once_however_often_it_is_offered(void **state) {
    test_world *world = *state;
    stop_with_a_duel_unsaved(world);
    take_in(world, world->rescued.bytes, world->rescued.length);
    int64_t events = rows_of(world, "events");
    world_resume(world);
    assert_int_equal(rows_of(world, "events WHERE name = 'Level_Fail'"), 2);
    assert_int_equal(rows_of(world, "events"), events);
    assert_int_equal(rows_of(world, "runs"), 2);
    assert_int_equal(rows_of(world, "ratings WHERE races = 1 AND shown IN (1662, 1338)"), 2);
    assert_int_equal(lobby_census(world->lobby).runs, 1);
    assert_int_equal(lobby_census(world->lobby).rooms, 1);
}

static void a_rescued_result_counts_as_it_would_have(void **state) {
    test_world *world = *state;
    visitor *ada = world_join(world, "Ada");
    visitor *bob = world_join(world, "Bob");
    say(ada, "{'type':'play','mode':'daily'}");
    say(bob, "{'type':'play','mode':'tutorial'}");
    play_hint(ada);
    world->storage = STORAGE_FAILS;
    say(ada, "{'type':'resign'}");
    say(bob, "{'type':'resign'}");
    world_upgrade(world, 0);
    visitor *back = world_rejoin(ada);
    say(back, "{'type':'daily'}");
    const cJSON *daily = hear(back, "daily");
    assert_true(flag_at(daily, "tried"));
    assert_int_equal(int_at(daily, "mine.score"), int_at(ada->state, "score"));
    assert_int_equal(count_at(world_rejoin(bob)->welcome, "tutorialsSeen"), 1);
}

static void damage_costs_only_the_lines_that_it_touches(void **state) {
    test_world *world = *state;
    stop_with_a_duel_unsaved(world);
    rescue_end(&world->rescued);
    char *result = strstr(world->rescued.bytes, "{\"result\"");
    assert_true(take_in(world, world->rescued.bytes, (size_t)(result - world->rescued.bytes)).damaged);
    result[200] ^= 1;
    rescue_intake intake = take_in(world, world->rescued.bytes, world->rescued.length);
    assert_true(intake.damaged);
    assert_int_equal(intake.games, 2);
    assert_int_equal(rows_of(world, "runs"), 1);
    assert_int_equal(rows_of(world, "ratings"), 2);
}

static void games_and_then_moves_are_refused_before_the_reserve_could_overflow(void **state) {
    test_world *world = *state;
    visitor *ada = world_join(world, "Ada");
    visitor *bob = world_join(world, "Bob");
    world->reserve_max = (size_t)100 * 1024;
    world->storage = STORAGE_FAILS;
    say(ada, "{'type':'play','game':'blocks','rules':{'speed':0}}");
    size_t finished = 0;
    for (say(bob, "{'type':'play'}"); heard_count(bob, "error") == 0; say(bob, "{'type':'play'}")) {
        say(bob, "{'type':'resign'}");
        assert_true(++finished < 100);
    }
    assert_has(hear_until(bob, "error"), "", "{'code':'unavailable'}");
    int moves = 0;
    do {
        world_forget(world);
        say(ada, "{'type':'move','move':'%s'}", moves++ % 2 ? "left" : "right");
    } while (heard_count(ada, "moved") && (world_pass(world, 100), true));
    hear_error(ada, "unavailable");
    assert_true(moves > 500);
    world_suspend(world);
    assert_true(world->rescued.length <= world->reserve_max);
    world_resume(world);
    assert_int_equal(rows_of(world, "runs"), finished);
    assert_int_equal(int_at(world_rejoin(ada)->state, "ply"), moves - 1);
}

static void assert_ada_is_rated(const rivals *pair, visitor *ada) {
    const cJSON *standings = hear_until(ada, "standings");
    assert_int_equal(int_at(entry_of(standings, "places", pair->ada), "ratingAfter"), WON_AGAINST_A_NEWCOMER);
    assert_int_equal(rows_of(pair->world, "ratings WHERE shown = 1662"), 1);
}

static void a_loser_who_erases_does_not_cancel_the_rating(void **state) {
    rivals pair = rivals_duelling(*state);
    play_hint(pair.bob);
    say(pair.bob, "{'type':'resign'}");
    say(pair.bob, "{'type':'erase','confirm':true}");
    hear_until(pair.bob, "erased");
    visitor *ada = world_rejoin(pair.ada);
    world_pass(*state, CLASSIC_LENGTH_MS);
    assert_false(has_been_told(ada, "\"Bob\""));
    assert_ada_is_rated(&pair, ada);
    assert_int_equal(rows_of(*state, "ratings"), 1);
}

// The second duel's ratings, with a stop in it during which the loser may be erased.
static int64_t rating_after_a_rematch(bool erasing) {
    void *state = NULL;
    world_setup(&state);
    test_world *world = state;
    rivals pair = rivals_duelling(world);
    rivals_ada_outplays(&pair);
    rivals_ready(&pair);
    rivals_start(&pair);
    play_hint(pair.bob);
    say(pair.bob, "{'type':'leave'}");
    world->storage = STORAGE_FAILS;
    world_suspend(world);
    if (erasing) {
        operator_erases(pair.bob);
    }
    world_resume(world);
    visitor *ada = world_rejoin(pair.ada);
    world_pass(world, CLASSIC_LENGTH_MS);
    int64_t rating = int_at(entry_of(hear_until(ada, "standings"), "places", pair.ada), "ratingAfter");
    world_teardown(&state);
    return rating;
}

static void an_erased_loser_counts_for_the_rating_that_they_had(void **state) {
    (void)state;
    int64_t usual = rating_after_a_rematch(false);
    assert_true(usual > WON_AGAINST_A_NEWCOMER);
    assert_in_range(rating_after_a_rematch(true), usual - 1, usual + 1);
}

static void a_racer_erased_during_a_stop_forfeits_under_no_name(void **state) {
    rivals pair = rivals_duelling(*state);
    play_hint(pair.bob);
    world_suspend(*state);
    assert_int_equal(rows_of(*state, "suspended WHERE instr(snapshot, '\"Bob\"')"), 0);
    operator_erases(pair.bob);
    world_resume(*state);
    visitor *ada = world_rejoin(pair.ada);
    world_pass(*state, CLASSIC_LENGTH_MS);
    assert_false(has_been_told(ada, "\"Bob\""));
    assert_true(has_been_told(ada, ERASED_NAME));
    assert_ada_is_rated(&pair, ada);
}

static void a_watcher_erased_during_a_stop_leaves_the_duel_whole(void **state) {
    rivals pair = rivals_duelling(*state);
    visitor *fan = watcher_of(&pair, "Fan");
    world_suspend(*state);
    operator_erases(fan);
    world_resume(*state);
    assert_int_equal(lobby_census(pair.world->lobby).runs, 2);
    assert_has(hear_until(world_rejoin(pair.ada), "room"), "", "{'watchers':0,'phase':'playing'}");
}

static void a_ban_and_a_rename_during_a_stop_take_effect(void **state) {
    rivals pair = rivals_seated(*state, "");
    visitor *cy = guest_of(&pair, "Cy");
    test_world *world = *state;
    say(cy, "{'type':'play'}");
    world->storage = STORAGE_FAILS;
    world_suspend(world);
    run_command(world->db, STORE_BAN, id_of(cy), NULL);
    run_command(world->db, STORE_IMPOSE_NAME, id_of(pair.bob), "Robert");
    world_resume(world);
    const cJSON *room = hear_until(world_rejoin(pair.ada), "room");
    assert_int_equal(count_at(room, "players"), 2);
    assert_string_equal(text_at(room, "players.1.name"), "Robert");
    assert_int_equal(rows_of(world, "runs WHERE reason = 'aborted'"), 1);
}

static void an_erased_name_is_in_no_race_or_standings(void **state) {
    test_world *world = *state;
    rivals pair = rivals_racing(world, "");
    say(pair.bob, "{'type':'rename','name':'Bob \\',\\'bot\\':'}");
    hear_until(pair.bob, "renamed");
    rivals_ada_outplays(&pair);
    rivals_ready(&pair);
    rivals_start(&pair);
    world->storage = STORAGE_FAILS;
    rivals_ada_outplays(&pair);
    say(pair.bob, "{'type':'leave'}");
    world->storage = STORAGE_WORKS;
    lobby_check_orders(world->lobby);
    world_settle(world);
    operator_erases(pair.bob);
    lobby_check_orders(world->lobby);
    world_settle(world);
    visitor *ada = world_rejoin(pair.ada);
    world_pass(world, 1000);
    assert_int_equal(heard_count(ada, "standings"), 2);
    assert_false(has_been_told(ada, "Bob"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        world_test(a_rescue_is_stored_once_however_often_it_is_offered),
        world_test(a_rescued_result_counts_as_it_would_have),
        world_test(damage_costs_only_the_lines_that_it_touches),
        world_test(games_and_then_moves_are_refused_before_the_reserve_could_overflow),
        world_test(a_loser_who_erases_does_not_cancel_the_rating),
        cmocka_unit_test(an_erased_loser_counts_for_the_rating_that_they_had),
        world_test(a_racer_erased_during_a_stop_forfeits_under_no_name),
        world_test(a_watcher_erased_during_a_stop_leaves_the_duel_whole),
        world_test(a_ban_and_a_rename_during_a_stop_take_effect),
        world_test(an_erased_name_is_in_no_race_or_standings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
