// Duels that are hurried or left: forfeits, what is not rated, and the wait before the next.
#include <stdlib.h>

#include "tests/unit/support/any_game.h"
#include "tests/unit/support/racing.h"

static const char *const duels[] = {"'game':'match3'", "'mode':'battle'", "'game':'sudoku'",
                                    "'game':'blocks'", "'game':'gears'"};

static rivals duel_between(visitor *ada, visitor *bob, const char *fields) {
    rivals pair = {.world = ada->world, .ada = ada, .bob = bob};
    world_forget(pair.world);
    say(ada, "{'type':'queue',%s}", fields);
    say(bob, "{'type':'queue',%s}", fields);
    pair.code = text_at(hear_until(ada, "room"), "code");
    rivals_start(&pair);
    return pair;
}

static rivals duel_of(test_world *world, const char *fields) {
    return duel_between(newcomer(world), newcomer(world), fields);
}

// Sends each move as soon as the last is answered, which in a battle is once it has been held.
static void rush(visitor *who) {
    while (null_at(who->state, "over")) {
        if (!cJSON_HasObjectItem(who->state, "rivalScore")) {
            play_suggested(who);
            continue;
        }
        say(who, "{'type':'move','move':'%s'}", text_at(who->state, "hint"));
        while (who->held) {
            world_pass(who->world, 50);
        }
        hear_latest(who, "moved");
    }
}

static const cJSON *resign_and_hear(visitor *who) {
    say(who, "{'type':'resign'}");
    return hear_until(who, "standings");
}

static void a_hurried_person_forfeits_even_to_one_who_then_resigns(void **state) {
    for (size_t i = 0; i < COUNT_OF(duels); i++) {
        rivals pair = duel_of(*state, duels[i]);
        rush(pair.ada);
        const cJSON *standings = resign_and_hear(pair.bob);
        assert_has(standings, "", "{'rated':true,'unrated':null}");
        assert_has(entry_of(standings, "places", pair.bob), "",
                   "{'place':1,'forfeit':false,'ratingAfter':1662}");
        assert_has(entry_of(standings, "places", pair.ada), "", "{'place':2,'forfeit':true}");
    }
}

static void bots_duel_at_any_pace(void **state) {
    for (size_t i = 0; i < COUNT_OF(duels); i++) {
        char names[][6] = {"Tin a", "Zin a"};
        names[0][4] = names[1][4] = (char)('a' + i);
        rivals pair =
            duel_between(world_join_bot(*state, names[0]), world_join_bot(*state, names[1]), duels[i]);
        rush(pair.ada);
        assert_has(entry_of(resign_and_hear(pair.bob), "places", pair.ada), "",
                   "{'place':1,'forfeit':false}");
    }
}

static void friends_race_at_any_pace(void **state) {
    rivals pair = rivals_racing(*state, "");
    rush(pair.ada);
    assert_has(entry_of(resign_and_hear(pair.bob), "places", pair.ada), "", "{'place':1,'forfeit':false}");
}

static void a_swap_that_waits_for_the_gems_is_no_forfeit_in_a_battle(void **state) {
    rivals pair = duel_of(*state, "'mode':'battle'");
    while (null_at(pair.ada->state, "over")) {
        say(pair.ada, "{'type':'ping'}");
        int64_t settling_ms =
            int_at(pair.ada->state, "readyMs") - int_at(hear_until(pair.ada, "pong"), "clockMs");
        int64_t early_ms = min_i64(settling_ms, 250); // As far as a client runs its clock ahead.
        world_pass(*state, settling_ms - early_ms);
        say(pair.ada, "{'type':'move','move':'%s'}", text_at(pair.ada->state, "hint"));
        world_pass(*state, early_ms);
        hear_until(pair.ada, "moved");
    }
    assert_has(entry_of(hear_until(pair.ada, "standings"), "places", pair.ada), "",
               "{'place':1,'forfeit':false}");
}

static void a_forfeit_outlasts_a_restart(void **state) {
    rivals pair = rivals_duelling(*state);
    rush(pair.ada);
    world_upgrade(*state, 1000);
    assert_has(entry_of(resign_and_hear(world_rejoin(pair.bob)), "places", pair.ada), "",
               "{'place':2,'forfeit':true}");
}

static void two_forfeits_rate_nobody(void **state) {
    rivals pair = rivals_duelling(*state);
    rush(pair.ada);
    rush(pair.bob);
    const cJSON *standings = hear_until(pair.bob, "standings");
    assert_has(standings, "", "{'rated':false,'unrated':'both_forfeit'}");
    assert_has(standings, "places.0", "{'forfeit':true}");
    assert_int_equal(rows_of(*state, "ratings"), 0);
}

static void a_duel_whose_loser_made_no_move_is_unrated(void **state) {
    for (size_t i = 0; i < COUNT_OF(duels); i++) {
        rivals pair = duel_of(*state, duels[i]);
        play_suggested(pair.ada);
        say(pair.bob, "{'type':'resign'}");
        assert_has(resign_and_hear(pair.ada), "", "{'rated':false,'unrated':'no_move'}");
    }
    rivals idle = rivals_duelling(*state);
    world_pass(*state, 2 * (int64_t)CLASSIC_LENGTH_MS);
    assert_has(hear_until(idle.ada, "standings"), "", "{'rated':false,'unrated':'no_move'}");
    assert_int_equal(rows_of(*state, "ratings"), 0);
}

static const cJSON *bob_resigns_and_they_rematch(const rivals *pair) {
    say(pair->bob, "{'type':'resign'}");
    const cJSON *standings = resign_and_hear(pair->ada);
    rivals_ready(pair);
    rivals_start(pair);
    return standings;
}

static void it_does_not_use_up_the_pairs_three(void **state) {
    rivals pair = rivals_duelling(*state);
    bob_resigns_and_they_rematch(&pair);
    bob_resigns_and_they_rematch(&pair);
    for (int duel = 1; duel <= 4; duel++) {
        play_hint(pair.bob);
        assert_int_equal(flag_at(bob_resigns_and_they_rematch(&pair), "rated"), duel <= 3);
    }
}

// The other is left in the duel.
static void leave_a_duel(visitor *who, visitor *other) {
    duel_between(other, who, "'game':'match3'");
    say(who, "{'type':'leave'}");
    say(other, "{'type':'leave'}");
}

static int64_t wait_ms_of(visitor *who, const char *request) {
    world_forget(who->world);
    say(who, "{'type':'%s'}", request);
    const cJSON *error = hear(who, "error");
    assert_has(error, "", "{'code':'rate_limited','reason':'queue_wait'}");
    return 1000 * strtoll(text_at(error, "detail"), NULL, 10);
}

static void leaving_often_brings_a_growing_wait_to_the_leaver_alone(void **state) {
    visitor *ada = world_join(*state, "Ada");
    visitor *bob = world_join(*state, "Bob");
    leave_a_duel(bob, ada);
    leave_a_duel(bob, ada);
    static const int64_t waits_ms[] = {30000, 60000, 120000, 240000, 480000, 900000, 900000};
    for (size_t i = 0; i < COUNT_OF(waits_ms); i++) {
        leave_a_duel(bob, ada);
        assert_int_equal(wait_ms_of(bob, "queue"), waits_ms[i]);
        visitor_drop(bob);
        world_pass(*state, waits_ms[i] - 1);
        bob = world_rejoin(bob);
        assert_int_equal(wait_ms_of(bob, "queue"), 1000);
        world_pass(*state, 1);
    }
    world_pass(*state, 60 * (int64_t)60000);
    leave_a_duel(bob, ada);
    leave_a_duel(bob, ada);
}

static void a_rematch_is_no_way_round_the_wait(void **state) {
    rivals pair = rivals_duelling(*state);
    bob_resigns_and_they_rematch(&pair);
    bob_resigns_and_they_rematch(&pair);
    say(pair.bob, "{'type':'resign'}");
    resign_and_hear(pair.ada);
    assert_int_equal(wait_ms_of(pair.bob, "ready"), 30000);
    world_pass(*state, 30000);
    rivals_ready(&pair);
    assert_has(rivals_start(&pair), "", "{'rated':true}");
}

static void giving_up_on_a_rival_who_is_away_brings_no_wait(void **state) {
    visitor *ada = world_join(*state, "Ada");
    for (int duel = 0; duel < 4; duel++) {
        visitor_drop(duel_between(ada, newcomer(*state), "'game':'match3'").bob);
        say(ada, "{'type':'leave'}");
    }
    world_forget(*state);
    say(ada, "{'type':'queue'}");
    hear(ada, "queued");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        world_test(a_hurried_person_forfeits_even_to_one_who_then_resigns),
        world_test(bots_duel_at_any_pace),
        world_test(friends_race_at_any_pace),
        world_test(a_swap_that_waits_for_the_gems_is_no_forfeit_in_a_battle),
        world_test(a_forfeit_outlasts_a_restart),
        world_test(two_forfeits_rate_nobody),
        world_test(a_duel_whose_loser_made_no_move_is_unrated),
        world_test(it_does_not_use_up_the_pairs_three),
        world_test(leaving_often_brings_a_growing_wait_to_the_leaver_alone),
        world_test(a_rematch_is_no_way_round_the_wait),
        world_test(giving_up_on_a_rival_who_is_away_brings_no_wait),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
