// Tournaments of rounds: how a round goes, what it is worth, and what outlasts the server.
#include "server/lobby/play/runs.h"
#include "tests/unit/support/evenings.h"

#define BLITZ ",'mode':'blitz'"

static const cJSON *row_of(const cJSON *message, const visitor *who) {
    return entry_of(message, "entries", who);
}

static void all_start_on_one_deal(void **state) {
    party evening = party_gathered(*state, BLITZ);
    say(evening.host, "{'type':'start_tournament'}");
    assert_has(hear(evening.ada, "tournament"), "", "{'phase':'playing','step':'countdown','round':1}");
    assert_has(hear(evening.ada, "countdown"), "", "{'inMs':3000}");
    assert_refused(evening.host, "busy", "{'type':'start_tournament'}");
    world_pass(*state, COUNTDOWN_LENGTH_MS);
    const cJSON *started = hear(evening.ada, "started");
    assert_has(started, "", "{'round':1,'ranked':false}");
    assert_string_equal(text_at(started, "tournamentCode"), evening.code);
    assert_string_equal(text_at(started, "commitment"), text_at(hear(evening.bob, "started"), "commitment"));
    assert_has(hear(evening.ada, "tournament"), "live", "{'playing':3,'finished':0}");
    assert_int_equal(heard_count(evening.host, "started"), 0);
    assert_int_equal(count_at(hear_until(evening.host, "watching"), "racers"), 3);
}

static void a_place_is_worth_one_and_one_for_each_behind(void **state) {
    party evening = party_gathered(*state, BLITZ ",'rounds':2");
    const cJSON *told = party_play_round(&evening, 2, 1);
    assert_has(told, "", "{'step':'break','round':1,'nextInMs':null,'live':null}");
    assert_has(row_of(told, evening.ada), "", "{'rank':1,'points':3,'wins':1,'games':1}");
    assert_has(row_of(told, evening.bob), "", "{'rank':2,'points':2,'wins':0}");
    assert_has(row_of(told, evening.cy), "last", "{'place':3,'points':0}");

    told = party_play_round(&evening, 0, 1);
    assert_has(told, "", "{'phase':'finished','step':null,'round':2}");
    assert_has(row_of(told, evening.bob), "", "{'rank':1,'points':5,'rise':1}");
    assert_refused(evening.host, "closed", "{'type':'start_tournament'}");

    world_upgrade(*state, 0);
    told = tournament_seen_by(world_connect(*state), evening.code);
    assert_has(told, "entries.0", "{'name':'Bob','points':5,'rise':1,'games':2}");
}

static void leaders_are_told_in_the_order_of_their_scores(void **state) {
    party evening = party_gathered(*state, BLITZ);
    party_start_round(&evening);
    play_hint(evening.cy);
    for (int look = 0; look < 2; look++) {
        const cJSON *told = tournament_seen_by(world_connect(*state), evening.code);
        assert_true(int_at(told, "live.top.0.score") >= int_at(told, "live.top.2.score"));
        assert_int_equal(int_at(told, "live.top.0.score") > 0, look);
        world_pass(*state, 1000);
    }
}

static void equal_scores_share_a_place(void **state) {
    party evening = party_gathered(*state, BLITZ);
    const cJSON *told = party_play_round(&evening, 1, 1);
    assert_has(row_of(told, evening.ada), "", "{'rank':1,'points':2}");
    assert_has(row_of(told, evening.bob), "", "{'rank':1,'points':2}");
}

static void a_hurried_person_forfeits(void **state) {
    party evening = party_gathered(*state, BLITZ);
    party_start_round(&evening);
    play_calmly(evening.bob, 1);
    for (int i = 0; i < 25; i++) {
        play_hint(evening.ada);
    }
    assert_has(row_of(party_end_round(&evening), evening.ada), "last",
               "{'place':3,'points':0,'forfeit':true}");
}

static void the_seed_is_secret_until_the_round_is_stored(void **state) {
    test_world *world = *state;
    party evening = party_gathered(world, BLITZ);
    party_start_round(&evening);
    char race_id[ID_SIZE];
    text_copy(race_id, sizeof race_id, evening.ada->client->player->run->company.race_id);
    play_calmly(evening.ada, 1);
    say(evening.ada, "{'type':'resign'}");
    assert_null(json_field(hear_until(evening.ada, "over"), "seed"));
    assert_true(lobby_is_secret(world->lobby, race_id, NULL, 0));

    world->storage = STORAGE_FAILS;
    const cJSON *told = party_end_round(&evening);
    assert_has(told, "", "{'step':'round','lastRound':null}");
    assert_has(row_of(told, evening.ada), "", "{'points':0}");
    assert_true(lobby_is_secret(world->lobby, race_id, NULL, 0));
    world->storage = STORAGE_WORKS;
    world_pass(world, NEWS_WITHIN_MS);
    assert_has(hear_latest(evening.host, "tournament"), "lastRound", "{'round':1,'players':3}");
    assert_false(lobby_is_secret(world->lobby, race_id, NULL, 0));
}

static void the_idle_and_the_absent_hold_nobody_up(void **state) {
    party evening = party_gathered(*state, BLITZ);
    party_start_round(&evening);
    play_calmly(evening.ada, 1);
    play_calmly(evening.bob, 1);
    say(evening.ada, "{'type':'resign'}");
    world_pass(*state, 16000);
    assert_has(hear_latest(evening.host, "tournament"), "live", "{'playing':2,'finished':1}");
    visitor_drop(evening.bob);
    world_pass(*state, 15000);
    const cJSON *told = hear_latest(evening.host, "tournament");
    assert_has(told, "", "{'step':'break','present':2}");
    assert_has(row_of(told, evening.bob), "", "{'points':2,'present':false}");
}

static void a_round_is_cut_off_at_its_limit(void **state) {
    party evening = party_gathered(*state, ",'game':'sudoku','minutes':2");
    party_start_round(&evening);
    world_pass(*state, (2 * MINUTE_MS) - 1);
    assert_int_equal(heard_count(evening.ada, "over"), 0);
    world_pass(*state, 1);
    assert_has(hear_latest(evening.ada, "tournament"), "", "{'step':'break'}");
}

static void latecomers_and_the_busy_join_the_next_round(void **state) {
    party evening = party_gathered(*state, BLITZ);
    say(evening.cy, "{'type':'play'}");
    party_start_round(&evening);
    visitor *di = newcomer(*state);
    assert_has(enter_as(di, evening.code, ""), "", "{'entered':true,'livePlace':null,'total':4}");
    assert_has(party_end_round(&evening), "lastRound", "{'players':2}");
    say(evening.cy, "{'type':'resign'}");
    party_start_round(&evening);
    assert_has(party_end_round(&evening), "lastRound", "{'players':4}");
}

static void a_round_can_start_while_all_are_practising(void **state) {
    party evening = party_gathered(*state, BLITZ);
    say(evening.ada, "{'type':'play'}");
    say(evening.bob, "{'type':'play'}");
    say(evening.cy, "{'type':'play'}");
    say(evening.host, "{'type':'start_tournament'}");
    assert_has(hear_latest(evening.ada, "tournament"), "", "{'step':'countdown'}");
    say(evening.ada, "{'type':'resign'}");
    world_pass(*state, COUNTDOWN_LENGTH_MS);
    assert_has(party_end_round(&evening), "lastRound", "{'players':1}");
}

static void an_end_that_waits_for_storage_outlasts_a_stop(void **state) {
    test_world *world = *state;
    party evening = party_gathered(world, BLITZ);
    party_start_round(&evening);
    play_calmly(evening.ada, 1);
    world->storage = STORAGE_FAILS;
    party_end_round(&evening);
    say(evening.host, "{'type':'end_tournament'}");
    world_upgrade(world, 5000);
    const cJSON *told = tournament_seen_by(world_connect(world), evening.code);
    assert_has(told, "", "{'phase':'finished','round':1}");
    assert_has(row_of(told, evening.ada), "", "{'points':3}");
}

static void who_has_stored_too_much_misses_a_round_but_can_end_one(void **state) {
    party evening = party_gathered(*state, BLITZ);
    payer_charge(evening.cy->payer, LIMIT_DISK, INT64_C(5000000));
    say(evening.host, "{'type':'start_tournament'}");
    world_pass(*state, COUNTDOWN_LENGTH_MS);
    assert_has(hear_until(evening.cy, "error"), "", "{'code':'rate_limited'}");
    payer_charge(evening.host->payer, LIMIT_DISK, INT64_C(5000000));
    assert_has(party_end_round(&evening), "lastRound", "{'players':2}");
    assert_refused(evening.host, "rate_limited", "{'type':'start_tournament'}");
}

static void rounds_follow_by_themselves_while_someone_is_there(void **state) {
    party evening = party_gathered(*state, BLITZ ",'auto':true");
    assert_has(party_play_round(&evening, 1, 0), "", "{'nextInMs':20000}");
    visitor_drop(evening.ada);
    visitor_drop(evening.bob);
    visitor_drop(evening.cy);
    world_pass(*state, 10 * MINUTE_MS);
    assert_has(tournament_seen_by(evening.host, evening.code), "", "{'step':'break','round':1}");
    visitor *ada = world_rejoin(evening.ada);
    world_pass(*state, BREAK_LENGTH_MS + COUNTDOWN_LENGTH_MS);
    assert_has(hear_until(ada, "started"), "", "{'round':2}");
}

static void where_the_seed_changes_nothing_each_round_has_the_next_level(void **state) {
    party evening = party_gathered(*state, ",'game':'gears','level':2");
    party_play_round(&evening, 0, 0);
    say(evening.host, "{'type':'start_tournament'}");
    world_pass(*state, COUNTDOWN_LENGTH_MS);
    assert_has(hear_until(evening.ada, "started"), "", "{'round':2,'level':3}");
}

static void who_leaves_stands_by_their_score_and_who_is_removed_does_not(void **state) {
    party evening = party_gathered(*state, BLITZ);
    party_start_round(&evening);
    play_calmly(evening.ada, 1);
    play_calmly(evening.bob, 2);
    say(evening.ada, "{'type':'leave'}");
    assert_string_equal(text_at(hear_until(evening.ada, "left"), "tournamentCode"), evening.code);
    assert_has(hear(evening.ada, "over"), "", "{'reason':'resigned'}");
    say(evening.host, "{'type':'remove_entrant','playerId':'%s'}", id_of(evening.bob));
    assert_has(hear_until(evening.bob, "left"), "", "{'reason':'removed'}");
    const cJSON *told = party_end_round(&evening);
    assert_has(told, "", "{'total':2}");
    assert_has(row_of(told, evening.ada), "", "{'points':2,'present':false}");
    assert_has(enter_as(evening.ada, evening.code, ""), "mine", "{'points':2,'name':'Ada'}");
}

static void ending_it_counts_the_round_as_it_stands(void **state) {
    party evening = party_gathered(*state, BLITZ);
    party_start_round(&evening);
    play_calmly(evening.bob, 1);
    say(evening.host, "{'type':'end_tournament'}");
    const cJSON *told = hear_latest(evening.bob, "tournament");
    assert_has(told, "", "{'phase':'finished','round':1}");
    assert_has(told, "mine", "{'rank':1,'points':3}");

    party other = party_gathered(*state, "");
    say(other.host, "{'type':'start_tournament'}");
    say(other.host, "{'type':'end_tournament'}");
    world_pass(*state, COUNTDOWN_LENGTH_MS);
    assert_int_equal(heard_count(other.ada, "started"), 0);
    assert_has(hear_latest(other.ada, "tournament"), "", "{'phase':'finished','round':0}");
}

static void a_round_goes_on_after_a_stop(void **state) {
    party evening = party_gathered(*state, BLITZ);
    party_play_round(&evening, 1, 0);
    party_start_round(&evening);
    play_calmly(evening.ada, 2);
    play_calmly(evening.bob, 1);
    say(evening.ada, "{'type':'resign'}");
    world_upgrade(*state, 5000);
    world_upgrade(*state, 5000);
    world_pass(*state, 20000);
    party_return(&evening);
    assert_string_equal(text_at(evening.host->welcome, "tournamentCode"), evening.code);
    const cJSON *started = hear_until(evening.bob, "started");
    assert_has(started, "", "{'resumed':true,'round':2,'clockMs':9000}");
    assert_has(hear_until(evening.ada, "tournament"), "", "{'step':'round','livePlace':1}");
    const cJSON *told = party_end_round(&evening);
    assert_has(row_of(told, evening.ada), "", "{'points':6,'games':2}");
    assert_has(row_of(told, evening.bob), "", "{'points':2,'games':2}");
}

static void a_countdown_comes_again_after_a_stop(void **state) {
    party evening = party_gathered(*state, BLITZ);
    say(evening.host, "{'type':'start_tournament'}");
    world_upgrade(*state, 5000);
    party_return(&evening);
    world_pass(*state, BREAK_LENGTH_MS + COUNTDOWN_LENGTH_MS);
    assert_has(hear_until(evening.ada, "started"), "", "{'round':1}");
}

static void a_round_that_storage_would_not_take_is_rescued(void **state) {
    test_world *world = *state;
    party evening = party_gathered(world, BLITZ);
    party_start_round(&evening);
    play_calmly(evening.ada, 1);
    world->storage = STORAGE_FAILS;
    party_end_round(&evening);
    world_upgrade(world, 5000);
    const cJSON *told = tournament_seen_by(world_connect(world), evening.code);
    assert_has(told, "", "{'step':'break','round':1}");
    assert_has(row_of(told, evening.ada), "", "{'points':3,'games':1}");
}

static void a_round_that_was_not_suspended_is_played_again(void **state) {
    party evening = party_gathered(*state, BLITZ);
    party_play_round(&evening, 1, 0);
    party_start_round(&evening);
    play_calmly(evening.ada, 1);
    world_restart(*state);
    world_resume(*state);
    party_return(&evening);
    assert_has(hear_latest(evening.ada, "tournament"), "", "{'step':'break','round':1}");
    assert_has(row_of(party_play_round(&evening, 1, 0), evening.ada), "", "{'points':6,'games':2}");
}

static void who_gave_up_on_a_stalled_server_loses_no_time(void **state) {
    party evening = party_gathered(*state, BLITZ);
    party_start_round(&evening);
    play_calmly(evening.ada, 1);
    world_wake(*state);
    visitor_drop(evening.ada);
    world_pass(*state, 10000);
    assert_in_range(int_at(hear_until(world_rejoin(evening.ada), "started"), "clockMs"), 3000, 3010);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        world_test(all_start_on_one_deal),
        world_test(a_place_is_worth_one_and_one_for_each_behind),
        world_test(equal_scores_share_a_place),
        world_test(leaders_are_told_in_the_order_of_their_scores),
        world_test(a_hurried_person_forfeits),
        world_test(the_seed_is_secret_until_the_round_is_stored),
        world_test(the_idle_and_the_absent_hold_nobody_up),
        world_test(a_round_is_cut_off_at_its_limit),
        world_test(latecomers_and_the_busy_join_the_next_round),
        world_test(a_round_can_start_while_all_are_practising),
        world_test(an_end_that_waits_for_storage_outlasts_a_stop),
        world_test(who_has_stored_too_much_misses_a_round_but_can_end_one),
        world_test(rounds_follow_by_themselves_while_someone_is_there),
        world_test(where_the_seed_changes_nothing_each_round_has_the_next_level),
        world_test(who_leaves_stands_by_their_score_and_who_is_removed_does_not),
        world_test(ending_it_counts_the_round_as_it_stands),
        world_test(a_round_goes_on_after_a_stop),
        world_test(a_countdown_comes_again_after_a_stop),
        world_test(a_round_that_storage_would_not_take_is_rescued),
        world_test(a_round_that_was_not_suspended_is_played_again),
        world_test(who_gave_up_on_a_stalled_server_loses_no_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
