// The daily board: one seed a day, one ranked try, and a secret that lasts until nobody can play it.
#include "common/engine/calendar.h"
#include "common/games/games.h"
#include "tests/unit/support/any_game.h"
#include "tests/unit/support/racing.h"

#define TO_MIDNIGHT_MS (CALENDAR_DAY_MS / 2)

static const cJSON *start_daily(visitor *who) {
    say(who, "{'type':'play','mode':'daily'}");
    return hear_until(who, "started");
}

static const cJSON *resign(visitor *who) {
    say(who, "{'type':'resign'}");
    return hear_until(who, "over");
}

static const cJSON *daily_of(visitor *who) {
    say(who, "{'type':'daily'}");
    return hear_until(who, "daily");
}

static void everyone_has_the_same_gems_until_midnight(void **state) {
    const cJSON *first = start_daily(world_join(*state, "Ada"));
    assert_has(first, "", "{'mode':'daily','ranked':true,'date':'2026-01-07'}");
    world_pass(*state, TO_MIDNIGHT_MS - 1);
    assert_string_equal(text_at(start_daily(world_join(*state, "Bob")), "commitment"),
                        text_at(first, "commitment"));
    world_pass(*state, 1);
    const cJSON *next = start_daily(world_join(*state, "Cy"));
    assert_has(next, "", "{'date':'2026-01-08'}");
    assert_string_not_equal(text_at(next, "commitment"), text_at(first, "commitment"));
}

static void only_the_first_run_of_a_day_is_ranked(void **state) {
    visitor *ada = world_join(*state, "Ada");
    const char *commitment = text_at(start_daily(ada), "commitment");
    play_hint(ada);
    assert_has(resign(ada), "", "{'ranked':true,'rank':1,'seed':null,'date':'2026-01-07'}");
    visitor_drop(ada);
    world_pass(*state, 2 * ROOM_KEPT_MS);
    ada = world_rejoin(ada);
    const cJSON *second = start_daily(ada);
    assert_has(second, "", "{'ranked':false}");
    assert_string_equal(text_at(second, "commitment"), commitment);
    play_hint(ada);
    assert_has(resign(ada), "", "{'ranked':false,'rank':null,'seed':null}");
    assert_has(daily_of(ada), "mine", "{'score':50}");
    world_pass(*state, TO_MIDNIGHT_MS);
    assert_has(start_daily(ada), "", "{'ranked':true}");
}

static void practice_has_neither_the_days_seed_nor_its_try(void **state) {
    visitor *ada = world_join(*state, "Ada");
    say(ada, "{'type':'play','mode':'daily','rules':{}}");
    const cJSON *practice = hear(ada, "started");
    assert_has(practice, "", "{'ranked':false,'date':null}");
    assert_false(null_at(resign(ada), "seed"));
    const cJSON *ranked = start_daily(ada);
    assert_has(ranked, "", "{'ranked':true}");
    assert_string_not_equal(text_at(ranked, "commitment"), text_at(practice, "commitment"));
}

static void daily_tells_the_day_my_row_and_yesterdays_winner(void **state) {
    visitor *ada = world_join(*state, "Ada");
    const cJSON *fresh = daily_of(ada);
    assert_has(fresh, "",
               "{'game':'match3','date':'2026-01-07','nextInMs':43200000,'tried':false,'total':0,"
               "'mine':null,'yesterday':null}");
    assert_true(int_at(fresh, "unlockInMs") >= TO_MIDNIGHT_MS);
    visitor *players[] = {ada, world_join(*state, "Bob"), world_join_bot(*state, "Tin")};
    for (size_t i = 0; i < COUNT_OF(players); i++) {
        start_daily(players[i]);
        for (size_t move = 0; move <= i; move++) {
            play_hint(players[i]);
        }
        resign(players[i]);
    }
    const cJSON *today = daily_of(ada);
    assert_has(today, "", "{'tried':true,'total':2}");
    assert_has(today, "mine", "{'rank':2,'name':'Ada'}");
    assert_has(daily_of(world_join(*state, "Cy")), "", "{'tried':false,'total':2,'mine':null}");
    world_pass(*state, TO_MIDNIGHT_MS);
    const cJSON *tomorrow = daily_of(ada);
    assert_has(tomorrow, "", "{'date':'2026-01-08','nextInMs':86400000,'tried':false,'total':0,'mine':null}");
    assert_has(tomorrow, "yesterday", "{'rank':1,'name':'Bob'}");
    assert_refused(ada, "bad_request", "{'type':'daily','game':'go'}");
}

static void a_run_across_midnight_counts_for_the_day_it_began(void **state) {
    visitor *ada = world_join(*state, "Ada");
    visitor *bob = world_join(*state, "Bob");
    world_pass(*state, TO_MIDNIGHT_MS - 1000);
    start_daily(ada);
    start_daily(bob);
    world_pass(*state, 2000);
    play_hint(bob);
    play_hint(ada);
    play_hint(ada);
    assert_has(resign(ada), "", "{'ranked':true,'date':'2026-01-07','rank':1,'seed':null}");
    const cJSON *daily = daily_of(ada);
    assert_has(daily, "", "{'tried':false,'total':0}");
    assert_has(daily, "yesterday", "{'name':'Ada'}");
    const cJSON *last = resign(bob);
    assert_has(last, "", "{'rank':2}");
    assert_false(null_at(last, "seed"));
    assert_has(start_daily(ada), "", "{'ranked':true,'date':'2026-01-08'}");
}

static void dropping_or_a_takeover_gives_no_second_try(void **state) {
    visitor *ada = world_join(*state, "Ada");
    start_daily(ada);
    ada = world_rejoin(ada);
    assert_has(hear(ada, "started"), "", "{'resumed':true,'ranked':true,'date':'2026-01-07'}");
    assert_has(daily_of(ada), "", "{'tried':true}");
    visitor_drop(ada);
    world_pass(*state, CLASSIC_LENGTH_MS);
    assert_has(start_daily(world_rejoin(ada)), "", "{'ranked':false}");
}

static void a_try_that_is_not_yet_saved_is_still_used(void **state) {
    test_world *world = *state;
    visitor *ada = world_join(world, "Ada");
    start_daily(ada);
    world->storage = STORAGE_FAILS;
    assert_has(resign(ada), "", "{'saved':false}");
    world->storage = STORAGE_WORKS;
    assert_has(start_daily(ada), "", "{'ranked':false}");
}

static void a_start_that_storage_cannot_serve_costs_no_try(void **state) {
    test_world *world = *state;
    visitor *ada = world_join(world, "Ada");
    for (world->storage = STORAGE_FAILS; world->storage <= STORAGE_HANGS; world->storage++) {
        say(ada, "{'type':'play','mode':'daily'}");
        world_pass(world, 5000);
        hear_error(ada, "unavailable");
    }
    world->storage = STORAGE_WORKS;
    assert_has(start_daily(ada), "", "{'ranked':true}");
}

static void a_drop_before_the_start_costs_no_try(void **state) {
    test_world *world = *state;
    visitor *ada = world_join(world, "Ada");
    world->storage = STORAGE_HANGS;
    say(ada, "{'type':'play','mode':'daily'}");
    visitor_drop(ada);
    world->storage = STORAGE_WORKS;
    assert_has(start_daily(world_rejoin(ada)), "", "{'ranked':true}");
}

static void a_restart_keeps_the_seed_and_gives_back_an_aborted_try(void **state) {
    visitor *ada = world_join(*state, "Ada");
    visitor *bob = world_join(*state, "Bob");
    const char *commitment = text_at(start_daily(ada), "commitment");
    play_hint(ada);
    start_daily(bob);
    play_hint(bob);
    resign(bob);
    start_daily(bob);
    world_restart(*state);
    ada = world_rejoin(ada);
    assert_has(daily_of(ada), "", "{'tried':false,'total':1,'mine':null}");
    const cJSON *again = start_daily(ada);
    assert_has(again, "", "{'ranked':true}");
    assert_string_equal(text_at(again, "commitment"), commitment);
    assert_has(start_daily(world_rejoin(bob)), "", "{'ranked':false}");
}

static void a_daily_start_and_a_countdown_never_give_two_runs(void **state) {
    rivals pair = rivals_seated(*state, "");
    say(pair.bob, "{'type':'ready'}");
    pair.world->storage = STORAGE_HANGS;
    say(pair.bob, "{'type':'play','mode':'daily'}");
    say(pair.ada, "{'type':'ready'}");
    pair.world->storage = STORAGE_WORKS;
    world_pass(*state, COUNTDOWN_LENGTH_MS);
    // Either game may win him, but not both.
    assert_int_equal(heard_count(pair.bob, "started"), 1);
}

static void a_try_that_ends_while_daily_is_asked_is_reported(void **state) {
    test_world *world = *state;
    visitor *ada = world_join(world, "Ada");
    start_daily(ada);
    world_pass(world, CLASSIC_LENGTH_MS - 1);
    world->storage = STORAGE_HANGS;
    say(ada, "{'type':'daily'}");
    world_pass(world, 1);
    world->storage = STORAGE_WORKS;
    world_settle(world);
    assert_has(hear(ada, "daily"), "", "{'tried':true}");
}

static void a_streak_lasts_until_a_whole_day_is_missed(void **state) {
    visitor *ada = world_join(*state, "Ada");
    for (int day = 0; day < 3; day++) {
        assert_int_equal(int_at(daily_of(ada), "streak"), day);
        start_daily(ada);
        assert_int_equal(int_at(daily_of(ada), "streak"), day + 1);
        resign(ada);
        start_daily(ada);
        resign(ada);
        assert_int_equal(int_at(daily_of(ada), "streak"), day + 1);
        world_pass(*state, CALENDAR_DAY_MS);
    }
    say(ada, "{'type':'play','mode':'daily','rules':{}}");
    resign(ada);
    assert_int_equal(int_at(daily_of(ada), "streak"), 3);
    assert_int_equal(int_at(daily_of(world_join(*state, "Bob")), "streak"), 0);
    world_pass(*state, CALENDAR_DAY_MS);
    assert_int_equal(int_at(daily_of(ada), "streak"), 0);
    start_daily(ada);
    resign(ada);
    assert_int_equal(int_at(daily_of(ada), "streak"), 1);
}

static const cJSON *start_sudoku(visitor *who) {
    say(who, "{'type':'play','game':'sudoku','mode':'daily'}");
    return hear_until(who, "started");
}

static void each_game_has_its_own_seed_try_and_streak(void **state) {
    visitor *ada = world_join(*state, "Ada");
    const char *gems = text_at(start_daily(ada), "commitment");
    resign(ada);
    say(ada, "{'type':'daily','game':'sudoku'}");
    assert_has(hear(ada, "daily"), "", "{'game':'sudoku','tried':false,'streak':0,'total':0}");
    const cJSON *puzzle = start_sudoku(ada);
    assert_has(puzzle, "", "{'ranked':true,'date':'2026-01-07','pausable':false}");
    assert_string_not_equal(text_at(puzzle, "commitment"), gems);
    play_suggested(ada);
    assert_has(resign(ada), "", "{'rank':1,'seed':null}");
    assert_has(start_sudoku(ada), "", "{'ranked':false}");
    assert_true(cJSON_Compare(item_at(start_sudoku(world_join(*state, "Bob")), "state.board"),
                              item_at(puzzle, "state.board"), true));
    say(ada, "{'type':'daily','game':'sudoku'}");
    assert_has(hear(ada, "daily"), "", "{'tried':true,'streak':1,'total':1}");
    assert_refused(ada, "bad_request", "{'type':'daily','game':'gears'}");
}

static void a_try_past_midnight_keeps_only_its_own_games_seed_secret(void **state) {
    test_world *world = *state;
    visitor *ada = world_join(world, "Ada");
    visitor *bob = world_join(world, "Bob");
    world_pass(world, TO_MIDNIGHT_MS - 1000);
    start_sudoku(ada);
    start_daily(bob);
    world_pass(world, 2000);
    assert_false(null_at(resign(bob), "seed"));
    assert_true(lobby_is_secret(world->lobby, "", games_find("sudoku"), calendar_day(WORLD_EPOCH_MS)));
    assert_int_equal(rows_of(world, "daily_seeds WHERE published AND game = 'sudoku'"), 0);
    assert_false(null_at(resign(ada), "seed"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        world_test(everyone_has_the_same_gems_until_midnight),
        world_test(only_the_first_run_of_a_day_is_ranked),
        world_test(practice_has_neither_the_days_seed_nor_its_try),
        world_test(daily_tells_the_day_my_row_and_yesterdays_winner),
        world_test(a_run_across_midnight_counts_for_the_day_it_began),
        world_test(dropping_or_a_takeover_gives_no_second_try),
        world_test(a_try_that_is_not_yet_saved_is_still_used),
        world_test(a_start_that_storage_cannot_serve_costs_no_try),
        world_test(a_drop_before_the_start_costs_no_try),
        world_test(a_restart_keeps_the_seed_and_gives_back_an_aborted_try),
        world_test(a_daily_start_and_a_countdown_never_give_two_runs),
        world_test(a_try_that_ends_while_daily_is_asked_is_reported),
        world_test(a_streak_lasts_until_a_whole_day_is_missed),
        world_test(each_game_has_its_own_seed_try_and_streak),
        world_test(a_try_past_midnight_keeps_only_its_own_games_seed_secret),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
