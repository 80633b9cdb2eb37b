// What the engine offers games beyond Match-3's needs, tried on Echo: time alone, rules that are texts, an
// alias, and prediction.
#include <stdlib.h>
#include <string.h>

#include "common/engine/json_lookup.h"
#include "common/engine/predictor.h"
#include "common/engine/rules.h"
#include "tests/unit/echo/echo.h"
#include "tests/unit/support/any_game.h"
#include "tests/unit/support/racing.h"

static visitor *with_three_candles(test_world *world, int round_trip_ms) {
    visitor *ada = world_join(world, "Ada");
    lobby_round_trip(ada->client, round_trip_ms);
    say(ada, "{'type':'play','game':'echo','rules':{'word':'aaaa','candles':3}}");
    assert_has(hear(ada, "started"), "rules", "{'word':'aaaa','candles':3}");
    return ada;
}

static void each_change_by_time_is_told_and_an_end_is_dated_exactly(void **state) {
    visitor *ada = with_three_candles(*state, 0);
    world_pass(*state, 999);
    hear_nothing(ada);
    world_pass(*state, 9000);
    assert_has(hear(ada, "update"), "state", "{'candles':2,'readyMs':1000}");
    assert_has(hear(ada, "update"), "state", "{'candles':1,'over':null}");
    const cJSON *last = hear(ada, "update");
    assert_has(last, "state", "{'candles':0,'over':'lost'}");
    assert_int_equal(int_at(last, "clockMs"), 3000);
    assert_replay_verifies(*state, hear(ada, "over"));
}

static void a_move_on_its_way_comes_before_the_change(void **state) {
    visitor *ada = with_three_candles(*state, 200);
    world_pass(*state, 1150);
    hear_nothing(ada);
    say(ada, "{'type':'move','move':'a','atMs':960}");
    assert_has(hear(ada, "moved"), "state", "{'candles':3,'readyMs':960}");
    world_pass(*state, 240);
    assert_int_equal(int_at(hear(ada, "update"), "state.candles"), 2);
    say(ada, "{'type':'move','move':'a','atMs':961}");
    assert_has(hear(ada, "moved"), "state", "{'candles':2,'readyMs':1000}");
    say(ada, "{'type':'resign'}");
    assert_replay_verifies(*state, hear(ada, "over"));
}

static void time_that_passes_up_to_a_refused_move_is_still_told(void **state) {
    visitor *ada = with_three_candles(*state, 200);
    world_pass(*state, 1100);
    say(ada, "{'type':'move','move':'b'}");
    assert_int_equal(int_at(hear(ada, "update"), "state.candles"), 2);
    hear_error(ada, "bad_move");
    world_pass(*state, 900);
    hear_nothing(ada);
}

static void rivals_see_time_pass_and_a_duels_watchers_see_it_late(void **state) {
    visitor *ada = world_join(*state, "Ada");
    visitor *bob = world_join(*state, "Bob");
    say(ada, "{'type':'queue','game':'echo'}");
    say(bob, "{'type':'queue','game':'echo'}");
    rivals pair = {*state, ada, bob, text_at(hear_until(ada, "room"), "code")};
    visitor *watcher = watcher_of(&pair, "Cy");
    world_pass(*state, COUNTDOWN_LENGTH_MS + 1500);
    assert_has(hear_until(bob, "rival"), "state", "{'candles':19,'ply':0}");
    play_suggested(ada);
    world_forget(*state);
    world_pass(*state, WATCHERS_BEHIND_MS - 1);
    assert_int_equal(heard_count(watcher, "rival"), 2);
    assert_has(hear_latest(watcher, "rival"), "state", "{'candles':19,'ply':0}");
    world_pass(*state, 1);
    assert_has(hear(watcher, "rival"), "state", "{'candles':19,'ply':1}");
}

static void a_rule_that_is_a_text_is_checked(void **state) {
    visitor *ada = world_join(*state, "Ada");
    const char *const wrong[] = {"7",     "'a'",   "'abcdefghijklmnopqrstu'", "'café'", "'a\\tb'",
                                 "'ABC'", "['ab']"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        assert_refused(ada, "bad_request", "{'type':'play','game':'echo','rules':{'word':%s}}", wrong[i]);
    }
    assert_refused(ada, "bad_request", "{'type':'play','game':'echo','rules':{'candles':'3'}}");
}

static void a_rooms_text_rule_outlasts_an_upgrade(void **state) {
    rivals pair = rivals_seated(*state, ",'game':'echo','rules':{'word':'opal'}");
    world_upgrade(*state, 1000);
    visitor *ada = world_rejoin(pair.ada);
    say(ada, "{'type':'set_room','seats':3}");
    assert_has(hear_latest(ada, "room"), "rules", "{'word':'opal','candles':20}");
}

static level_book *read_levels(const char *text, json_fault *fault) {
    return levels_load_bytes((const unsigned char *)text, strlen(text), fault);
}

#define A_LEVEL "[{\"level\":1,\"word\":\"ruby\"}]"

static void a_levels_file_may_use_a_games_alias(void **state) {
    (void)state;
    level_book *book = read_levels("{\"parrot\":" A_LEVEL "}", &(json_fault){0});
    assert_string_equal(levels_campaign(book, &echo_game)->levels[0].rules.texts[0], "ruby");
    levels_free(book);
    static const char *const faults[][2] = {
        {"{\"echo\":" A_LEVEL ",\n\"parrot\":" A_LEVEL "}",
         "line 2: \"parrot\" is another name for \"echo\""},
        {"{\"parrot\":" A_LEVEL ",\n\"parrot\":" A_LEVEL "}", "which has levels on line 1 too"},
        {"{\"echo\":[{\"level\":1}]}", "\"word\" is missing"},
        {"{\"echo\":[{\"level\":1,\"word\":5}]}", "\"word\" must be a text of 2 to 20 plain"},
        {"{\"echo\":[{\"level\":1,\"word\":\"a b\"}]}", "may hold only the letters a to z"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        json_fault fault = {0};
        assert_null(read_levels(faults[i][0], &fault));
        if (!strstr(fault.message, faults[i][1])) {
            fail_msg("%s", fault.message);
        }
    }
}

static game_status guess(const game_predictor *predictor, int64_t clock_ms) {
    _Alignas(max_align_t) unsigned char guessed[GAME_STATE_MAX];
    assert_true(predictor_guess(predictor, clock_ms, guessed));
    return echo_game.status(guessed);
}

static void confirm(game_predictor *predictor, const cJSON *state) {
    char *json = cJSON_Print(state);
    assert_true(predictor_confirm(predictor, json));
    cJSON_free(json);
}

static void a_guess_runs_ahead_of_the_server_and_settles_to_it(void **state) {
    visitor *ada = with_three_candles(*state, 0);
    game_predictor predictor;
    assert_true(predictor_init(&predictor, &echo_game, &(game_rules){.values = {0, 3}, .texts = {"aaaa"}}));
    assert_false(predictor_move(&predictor, "a", 0));
    confirm(&predictor, ada->state);
    assert_true(predictor_move(&predictor, "a", 900));
    assert_false(predictor_move(&predictor, "b", 950));
    assert_true(predictor_move(&predictor, "a", 1100));
    assert_int_equal(guess(&predictor, 1100).score, 4 + 3);
    assert_int_equal(guess(&predictor, 3000).over, END_LOST);

    // The first move is late, and meets one candle fewer than was guessed.
    world_pass(*state, 1050);
    confirm(&predictor, item_at(hear(ada, "update"), "state"));
    assert_int_equal(guess(&predictor, 1100).ply, 2);
    confirm(&predictor, item_at(play_suggested(ada), "state"));
    assert_int_equal(guess(&predictor, 1100).score, 3 + 3);
    assert_false(predictor_confirm(&predictor, "{\"ply\":-1}"));
    predictor_forget(&predictor);
    assert_int_equal(guess(&predictor, 1100).score, 3);
}

static void values_are_picked_out_of_json(void **state) {
    (void)state;
    static const char json[] = "{\"ab\":\"},\\\"a\\\":9\", \"in\":{\"a\":1}, \"a\" : [ -12, [1,2], "
                               "{\"b\":\"xy\"}, true, null, 1.5, []]}";
    int64_t number = 0;
    bool flag = false;
    char text[3];
    assert_true(json_lookup_int(json, "a.0", -12, 0, &number) && number == -12);
    assert_true(json_lookup_int(json_lookup(json, "a.1"), "1", 0, 9, &number) && number == 2);
    assert_true(json_lookup_bool(json, "a.3", &flag) && flag);
    assert_true(json_lookup_text(json, "a.2.b", text, sizeof text));
    assert_string_equal(text, "xy");
    assert_false(json_lookup_text(json, "a.2.b", text, 2) || json_lookup_text(json, "ab", text, sizeof text));
    assert_false(json_lookup_int(json, "a.0", 0, 9, &number) || json_lookup_int(json, "a.5", 0, 9, &number));
    const char *const absent[] = {"b", "a.4", "a.7", "a.6.0", "a.x", "a.0.0", "in.b"};
    for (size_t i = 0; i < COUNT_OF(absent); i++) {
        assert_null(json_lookup(json, absent[i]));
    }
    // Cut short anywhere, it is not read past its end.
    for (size_t length = 0; length < sizeof json; length++) {
        char *cut = strndup(json, length);
        assert_true(json_lookup_text(cut, "a.2.b", text, sizeof text) == (strstr(cut, "xy\"") != NULL));
        free(cut);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        world_test(each_change_by_time_is_told_and_an_end_is_dated_exactly),
        world_test(a_move_on_its_way_comes_before_the_change),
        world_test(time_that_passes_up_to_a_refused_move_is_still_told),
        world_test(rivals_see_time_pass_and_a_duels_watchers_see_it_late),
        world_test(a_rule_that_is_a_text_is_checked),
        world_test(a_rooms_text_rule_outlasts_an_upgrade),
        cmocka_unit_test(a_levels_file_may_use_a_games_alias),
        world_test(a_guess_runs_ahead_of_the_server_and_settles_to_it),
        cmocka_unit_test(values_are_picked_out_of_json),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
