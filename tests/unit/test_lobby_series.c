// A room's best of 3 or 5, and the terms that its host can change.
#include "tests/unit/support/racing.h"

enum {
    BREAK_MS = 10000
};

// Plays the game that is counting down: only the winner, if there is one, moves. Gives Ada's `standings`.
static const cJSON *game_won_by(const rivals *pair, visitor *winner) {
    rivals_start(pair);
    if (winner) {
        play_hint(winner);
    }
    while (heard_count(pair->ada, "standings") == 0) {
        world_pass(pair->world, 500);
    }
    return hear_until(pair->ada, "standings");
}

static const cJSON *next_game_won_by(const rivals *pair, visitor *winner) {
    world_pass(pair->world, int_at(room_of(pair->ada, pair->code), "series.nextInMs"));
    hear_until(pair->ada, "countdown");
    return game_won_by(pair, winner);
}

static int64_t wins_of(const cJSON *message, const visitor *who) {
    return int_at(item_at(message, "series.wins"), id_of(who));
}

static void assert_won_by(const cJSON *message, const visitor *who) {
    assert_has(message, "series", "{'over':true,'nextInMs':null}");
    assert_string_equal(text_at(message, "series.winnerId"), id_of(who));
}

static rivals one_game_up(test_world *world) {
    rivals pair = rivals_counting_down(world, ",'bestOf':3,'rules':{'seconds':5}");
    game_won_by(&pair, pair.ada);
    world_forget(world);
    return pair;
}

static rivals three_counting_down(test_world *world, visitor **cy) {
    rivals pair = rivals_seated(world, ",'bestOf':3,'seats':3,'rules':{'seconds':5}");
    *cy = guest_of(&pair, "Cy");
    say(*cy, "{'type':'ready'}");
    rivals_ready(&pair);
    return pair;
}

static void a_single_game_has_no_series(void **state) {
    rivals pair = rivals_racing(*state, "");
    assert_true(null_at(rivals_ada_wins(&pair), "series"));
    world_pass(*state, 2 * BREAK_MS);
    assert_has(room_of(pair.ada, pair.code), "", "{'bestOf':1,'series':null,'public':false,'phase':'lobby'}");
}

static void two_wins_take_a_best_of_three_and_a_rematch_starts_afresh(void **state) {
    rivals pair = rivals_counting_down(*state, ",'bestOf':3,'rules':{'seconds':5}");
    assert_int_equal(wins_of(room_of(pair.ada, pair.code), pair.bob), 0);
    assert_has(game_won_by(&pair, pair.ada), "series",
               "{'bestOf':3,'played':1,'over':false,'winnerId':null,'nextInMs':10000}");
    assert_has(next_game_won_by(&pair, pair.bob), "series", "{'played':2,'over':false}");
    const cJSON *last = next_game_won_by(&pair, pair.bob);
    assert_won_by(last, pair.bob);
    assert_int_equal(wins_of(last, pair.ada), 1);
    assert_int_equal(wins_of(last, pair.bob), 2);
    world_pass(*state, 2 * BREAK_MS);
    assert_won_by(room_of(pair.ada, pair.code), pair.bob);
    rivals_ready(&pair);
    const cJSON *again = hear_latest(pair.ada, "room");
    assert_has(again, "series", "{'played':0,'over':false,'winnerId':null}");
    assert_int_equal(wins_of(again, pair.bob), 0);
}

static void it_ends_once_the_leader_cannot_be_caught(void **state) {
    rivals pair = rivals_counting_down(*state, ",'bestOf':5,'rules':{'seconds':5}");
    game_won_by(&pair, pair.ada);
    next_game_won_by(&pair, NULL);
    assert_has(next_game_won_by(&pair, pair.ada), "series", "{'played':3,'over':false}");
    assert_won_by(next_game_won_by(&pair, NULL), pair.ada);
}

static void a_room_left_to_itself_draws_and_stops(void **state) {
    rivals pair = rivals_counting_down(*state, ",'bestOf':3,'rules':{'seconds':5}");
    world_pass(*state, 3600000);
    assert_int_equal(heard_count(pair.ada, "standings"), 5);
    assert_has(hear_latest(pair.ada, "room"), "series", "{'played':5,'over':true,'winnerId':null}");
}

static void a_shared_lead_goes_to_a_decider(void **state) {
    visitor *cy = NULL;
    rivals pair = three_counting_down(*state, &cy);
    game_won_by(&pair, pair.ada);
    next_game_won_by(&pair, pair.bob);
    assert_has(next_game_won_by(&pair, cy), "series", "{'played':3,'over':false}");
    assert_won_by(next_game_won_by(&pair, cy), cy);
}

static void the_ready_need_not_wait_for_the_break(void **state) {
    rivals pair = one_game_up(*state);
    rivals_ready(&pair);
    assert_has(hear_until(pair.ada, "countdown"), "", "{'inMs':3000}");
    assert_won_by(game_won_by(&pair, pair.ada), pair.ada);
    world_pass(*state, 2 * BREAK_MS);
    assert_int_equal(heard_count(pair.ada, "countdown"), 0);
}

static void anyone_can_ask_to_wait_before_one_game(void **state) {
    rivals pair = one_game_up(*state);
    say(pair.bob, "{'type':'ready','ready':false}");
    assert_true(null_at(hear(pair.ada, "room"), "series.nextInMs"));
    world_pass(*state, 2 * BREAK_MS);
    hear_nothing(pair.ada);
    rivals_ready(&pair);
    assert_has(game_won_by(&pair, pair.bob), "series", "{'nextInMs':10000}");
}

static void no_game_starts_by_itself_for_one_who_is_away_or_playing(void **state) {
    rivals pair = one_game_up(*state);
    visitor_drop(pair.bob);
    assert_true(null_at(hear(pair.ada, "room"), "series.nextInMs"));
    world_pass(*state, 2 * BREAK_MS);
    pair.bob = world_rejoin(pair.bob);
    assert_int_equal(int_at(hear(pair.ada, "room"), "series.nextInMs"), BREAK_MS);
    say(pair.bob, "{'type':'play'}");
    assert_true(null_at(hear(pair.ada, "room"), "series.nextInMs"));
    world_pass(*state, 2 * BREAK_MS);
    hear_nothing(pair.ada);
}

static void resigning_loses_only_that_game(void **state) {
    rivals pair = rivals_racing(*state, ",'bestOf':3");
    say(pair.ada, "{'type':'resign'}");
    say(pair.bob, "{'type':'resign'}");
    const cJSON *standings = hear_until(pair.ada, "standings");
    assert_has(standings, "series", "{'played':1,'over':false}");
    assert_int_equal(wins_of(standings, pair.bob), 1);
}

static void leaving_between_games_forfeits_even_a_lead(void **state) {
    rivals pair = one_game_up(*state);
    say(pair.ada, "{'type':'leave'}");
    const cJSON *room = hear(pair.bob, "room");
    assert_won_by(room, pair.bob);
    assert_int_equal(wins_of(room, pair.ada), 1);
    say(pair.ada, "{'type':'join_room','code':'%s'}", pair.code);
    assert_won_by(hear(pair.bob, "room"), pair.bob);
}

static void leaving_the_first_game_forfeits(void **state) {
    rivals pair = rivals_racing(*state, ",'bestOf':3");
    say(pair.bob, "{'type':'leave'}");
    assert_won_by(rivals_ada_wins(&pair), pair.ada);
}

static void a_winner_who_has_finished_may_leave(void **state) {
    rivals pair = rivals_counting_down(*state, ",'bestOf':3,'rules':{'seconds':5,'moves':1}");
    game_won_by(&pair, pair.ada);
    rivals_ready(&pair);
    rivals_start(&pair);
    play_hint(pair.ada);
    say(pair.ada, "{'type':'leave'}");
    world_pass(*state, 6000);
    assert_won_by(hear_until(pair.bob, "standings"), pair.ada);
}

static void the_others_play_on_without_a_leaver_and_with_a_newcomer(void **state) {
    visitor *cy = NULL;
    rivals pair = three_counting_down(*state, &cy);
    game_won_by(&pair, cy);
    say(cy, "{'type':'leave'}");
    visitor *di = guest_of(&pair, "Di");
    const cJSON *second = next_game_won_by(&pair, di);
    assert_has(second, "series", "{'played':2,'over':false}");
    assert_int_equal(cJSON_GetArraySize(item_at(second, "series.wins")), 3);
    assert_won_by(next_game_won_by(&pair, di), di);
}

static void a_host_wins_nothing_by_removing_the_rival(void **state) {
    rivals pair = one_game_up(*state);
    say(pair.ada, "{'type':'remove_player','playerId':'%s'}", id_of(pair.bob));
    assert_has(hear(pair.ada, "room"), "series", "{'played':0,'over':false,'nextInMs':null}");
}

static void a_house_bot_plays_a_whole_series(void **state) {
    visitor *ada = world_join(*state, "Ada");
    say(ada, "{'type':'create_room','bestOf':3,'rules':{'seconds':10}}");
    say(ada, "{'type':'add_bot','strength':'simple'}");
    const char *bot_id = text_at(hear_latest(ada, "room"), "players.1.id");
    say(ada, "{'type':'ready'}");
    world_pass(*state, 120000);
    const cJSON *last = hear_latest(ada, "standings");
    assert_has(last, "series", "{'played':2,'over':true}");
    assert_string_equal(text_at(last, "series.winnerId"), bot_id);
}

static void only_other_terms_end_a_series(void **state) {
    static const char *const changes[] = {"'bestOf':5", "'rules':{'seconds':6}", "'mode':'goals'"};
    rivals pair = rivals_seated(*state, "");
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        say(pair.ada, "{'type':'set_room','mode':'classic','bestOf':3,'rules':{'seconds':5}}");
        rivals_ready(&pair);
        game_won_by(&pair, pair.bob);
        say(pair.bob, "{'type':'ready'}");
        say(pair.ada, "{'type':'set_room','seats':4,'public':true,'bestOf':3,'rules':{'seconds':5}}");
        const cJSON *room = hear_latest(pair.ada, "room");
        assert_has(room, "series", "{'played':1}");
        assert_has(room, "players.1", "{'ready':true}");
        say(pair.ada, "{'type':'set_room',%s}", changes[i]);
        room = hear(pair.ada, "room");
        assert_has(room, "series", "{'played':0,'nextInMs':null}");
        assert_has(room, "players.1", "{'ready':false}");
        world_pass(*state, 2 * BREAK_MS);
        hear_nothing(pair.ada);
    }
}

static void a_hosts_rules_replace_the_earlier_changes(void **state) {
    rivals pair = rivals_seated(*state, ",'rules':{'colors':5}");
    say(pair.ada, "{'type':'set_room','rules':{'seconds':90,'moves':0}}");
    const cJSON *room = hear(pair.bob, "room");
    assert_has(room, "rules", "{'colors':6,'seconds':90,'moves':0}");
    assert_has(room, "", "{'changes':{'moves':0,'seconds':90}}");
    say(pair.ada, "{'type':'set_room','rules':{}}");
    room = hear(pair.bob, "room");
    assert_has(room, "rules", "{'seconds':60,'moves':30}");
    assert_null(item_at(room, "changes")->child);
    say(pair.ada, "{'type':'set_room','game':'sudoku','rules':{'seconds':300}}");
    assert_has(hear(pair.bob, "room"), "rules", "{'seconds':300}");
}

static void wrong_terms_change_nothing(void **state) {
    static const char *const wrong[] = {
        "'bestOf':2",
        "'bestOf':7",
        "'bestOf':'3'",
        "'rules':[]",
        "'rules':{'speed':9}",
        "'rules':{'seconds':-1}",
        "'game':'chess','rules':{'seconds':5}",
        "'rules':{'seconds':0,'moves':0}",
    };
    rivals pair = one_game_up(*state);
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        assert_refused(pair.ada, "bad_request", "{'type':'set_room','public':true,%s}", wrong[i]);
        assert_refused(pair.bob, "bad_request", "{'type':'create_room',%s}", wrong[i]);
    }
    assert_refused(pair.ada, "bad_request", "{'type':'set_room','public':1}");
    assert_refused(pair.bob, "not_host", "{'type':'set_room','bestOf':5}");
    const cJSON *room = room_of(pair.bob, pair.code);
    assert_has(room, "", "{'bestOf':3,'public':false}");
    assert_has(room, "series", "{'played':1}");
}

static void a_battle_never_has_a_third_seat(void **state) {
    rivals pair = rivals_seated(*state, ",'seats':4");
    visitor *cy = guest_of(&pair, "Cy");
    assert_refused(pair.ada, "room_full", "{'type':'set_room','mode':'battle','public':true}");
    assert_refused(cy, "bad_request", "{'type':'create_room','mode':'battle','seats':3}");
    assert_has(room_of(cy, pair.code), "", "{'mode':'classic','seats':4,'public':false}");
    say(cy, "{'type':'join_room','code':'%s','watch':true}", pair.code);
    assert_refused(pair.ada, "bad_request", "{'type':'set_room','mode':'blitz','rules':{'lead':1000}}");
    say(pair.ada, "{'type':'set_room','mode':'battle'}");
    assert_has(hear(pair.ada, "room"), "", "{'mode':'battle','seats':2}");
    assert_refused(pair.ada, "bad_request", "{'type':'set_room','seats':3}");
    assert_refused(pair.ada, "bad_request", "{'type':'set_room','rules':{'lead':0}}");
    assert_refused(pair.ada, "room_full", "{'type':'add_bot'}");
    assert_refused(cy, "room_full", "{'type':'join_room','code':'%s'}", pair.code);
    say(pair.ada, "{'type':'set_room','mode':'blitz'}");
    say(pair.ada, "{'type':'add_bot'}");
    assert_has(hear_latest(pair.ada, "room"), "", "{'mode':'blitz','seats':3}");
}

static void battles_make_a_series_which_a_leaver_loses(void **state) {
    rivals pair = rivals_counting_down(*state, ",'mode':'battle','bestOf':5,'rules':{'seconds':5}");
    assert_int_equal(wins_of(game_won_by(&pair, pair.bob), pair.bob), 1);
    world_pass(*state, BREAK_MS);
    rivals_start(&pair);
    play_hint(pair.bob);
    say(pair.bob, "{'type':'leave'}");
    assert_won_by(hear_until(pair.ada, "standings"), pair.ada);
}

static void upgrade(rivals *pair) {
    world_upgrade(pair->world, 5000);
    pair->ada = world_rejoin(pair->ada);
    pair->bob = world_rejoin(pair->bob);
}

static void a_series_survives_a_restart_in_a_break_or_a_game(void **state) {
    rivals pair = one_game_up(*state);
    upgrade(&pair);
    assert_has(hear_latest(pair.ada, "room"), "series", "{'played':1,'nextInMs':10000}");
    world_pass(*state, BREAK_MS);
    rivals_start(&pair);
    upgrade(&pair);
    hear_until(pair.ada, "started");
    world_forget(*state);
    assert_won_by(rivals_ada_wins(&pair), pair.ada);
    upgrade(&pair);
    assert_won_by(hear_latest(pair.bob, "room"), pair.ada);
}

static void a_game_counts_though_a_stop_comes_before_its_standings(void **state) {
    test_world *world = *state;
    rivals pair = rivals_racing(world, ",'bestOf':3");
    world->storage = STORAGE_HANGS;
    say(pair.bob, "{'type':'resign'}");
    say(pair.ada, "{'type':'resign'}");
    upgrade(&pair);
    const cJSON *room = hear_latest(pair.bob, "room");
    assert_int_equal(wins_of(room, pair.ada), 1);
    assert_has(room, "players.0", "{'wins':1}");
}

static void standings_sent_twice_count_once(void **state) {
    test_world *world = *state;
    rivals pair = rivals_counting_down(world, ",'bestOf':3,'rules':{'seconds':5}");
    world->storage = STORAGE_FAILS;
    assert_has(game_won_by(&pair, pair.ada), "", "{'saved':false}");
    world->storage = STORAGE_WORKS;
    world_pass(world, BREAK_MS / 2);
    const cJSON *again = hear_until(pair.ada, "standings");
    assert_has(again, "series", "{'played':1,'over':false}");
    assert_in_range(int_at(again, "series.nextInMs"), 1, BREAK_MS - 1);
}

static void the_benched_get_their_seats_back_after_a_restart_in_the_countdown(void **state) {
    rivals pair = rivals_seated(*state, ",'seats':3");
    guest_of(&pair, "Cy");
    say(pair.bob, "{'type':'ready'}");
    say(pair.ada, "{'type':'start_race'}");
    upgrade(&pair);
    const cJSON *room = hear_latest(pair.ada, "room");
    assert_has(room, "", "{'phase':'lobby','watchers':0}");
    assert_int_equal(count_at(room, "players"), 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        world_test(a_single_game_has_no_series),
        world_test(two_wins_take_a_best_of_three_and_a_rematch_starts_afresh),
        world_test(it_ends_once_the_leader_cannot_be_caught),
        world_test(a_room_left_to_itself_draws_and_stops),
        world_test(a_shared_lead_goes_to_a_decider),
        world_test(the_ready_need_not_wait_for_the_break),
        world_test(anyone_can_ask_to_wait_before_one_game),
        world_test(no_game_starts_by_itself_for_one_who_is_away_or_playing),
        world_test(resigning_loses_only_that_game),
        world_test(leaving_between_games_forfeits_even_a_lead),
        world_test(leaving_the_first_game_forfeits),
        world_test(a_winner_who_has_finished_may_leave),
        world_test(the_others_play_on_without_a_leaver_and_with_a_newcomer),
        world_test(a_host_wins_nothing_by_removing_the_rival),
        world_test(a_house_bot_plays_a_whole_series),
        world_test(only_other_terms_end_a_series),
        world_test(a_hosts_rules_replace_the_earlier_changes),
        world_test(wrong_terms_change_nothing),
        world_test(a_battle_never_has_a_third_seat),
        world_test(battles_make_a_series_which_a_leaver_loses),
        world_test(a_series_survives_a_restart_in_a_break_or_a_game),
        world_test(a_game_counts_though_a_stop_comes_before_its_standings),
        world_test(standings_sent_twice_count_once),
        world_test(the_benched_get_their_seats_back_after_a_restart_in_the_countdown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
