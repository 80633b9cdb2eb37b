// Campaigns, goals, the tutorial and telemetry, as a player meets them.
#include "tests/unit/support/world.h"

static const cJSON *play(visitor *who, const char *fields) {
    say(who, "{'type':'play',%s}", fields);
    return hear_until(who, "started");
}

static const cJSON *win_level_1(visitor *who) {
    play(who, "'mode':'campaign','level':1");
    play_out(who);
    const cJSON *over = hear(who, "over");
    assert_string_equal(text_at(over, "reason"), "won");
    return over;
}

static const cJSON *ask(visitor *who, const char *type) {
    say(who, "{'type':'%s'}", type);
    return hear_until(who, type);
}

// Long enough for the lobby to forget them, so that what they find was stored.
static visitor *come_back_later(visitor *who) {
    visitor_drop(who);
    world_pass(who->world, 3600000);
    return world_rejoin(who);
}

static void a_win_leads_on_and_a_loss_to_a_retry(void **state) {
    visitor *ada = world_join(*state, "Ada");
    const cJSON *won = win_level_1(ada);
    assert_int_equal(int_at(won, "nextLevel"), 2);
    assert_int_equal(int_at(won, "stars"), 3);
    ada = come_back_later(ada);
    assert_int_equal(int_at(play(ada, "'mode':'campaign'"), "state.level"), 2);
    say(ada, "{'type':'resign'}");
    assert_int_equal(int_at(hear(ada, "over"), "nextLevel"), 2);
    const cJSON *progress = ask(ada, "progress");
    assert_int_equal(int_at(progress, "reached"), 2);
    assert_int_equal(int_at(progress, "levels.0.best"), int_at(won, "score"));
    assert_true(null_at(progress, "levels.1.best"));
}

static void a_level_not_reached_is_for_practice_only(void **state) {
    visitor *ada = world_join(*state, "Ada");
    say(ada, "{'type':'play','mode':'campaign','level':2}");
    hear_error(ada, "bad_request");
    say(ada, "{'type':'play','mode':'campaign','level':21,'rules':{}}");
    hear_error(ada, "bad_request");
    play(ada, "'mode':'campaign','level':20,'rules':{'targetScore':1}");
    play_hint(ada);
    assert_true(null_at(hear(ada, "over"), "nextLevel"));
    assert_int_equal(int_at(ask(ada, "progress"), "levels.19.stars"), 0);
}

static void stars_follow_the_moves_left(void **state) {
    visitor *ada = world_join(*state, "Ada");
    static const int moves_and_stars[][2] = {{1, 1}, {2, 3}};
    for (size_t i = 0; i < COUNT_OF(moves_and_stars); i++) {
        say(ada, "{'type':'play','mode':'campaign','rules':{'targetScore':1,'moves':%d}}",
            moves_and_stars[i][0]);
        play_hint(ada);
        assert_int_equal(int_at(hear(ada, "over"), "stars"), moves_and_stars[i][1]);
    }
}

static void a_win_opens_the_next_level_while_storage_fails(void **state) {
    test_world *world = *state;
    visitor *ada = world_join(world, "Ada");
    world->storage = STORAGE_FAILS;
    win_level_1(ada);
    assert_int_equal(int_at(play(ada, "'mode':'campaign'"), "level"), 2);
}

static void each_level_has_its_own_board(void **state) {
    visitor *ada = world_join(*state, "Ada");
    win_level_1(ada);
    for (int level = 1; level <= 2; level++) {
        say(ada, "{'type':'follow','mode':'campaign','level':%d}", level);
        assert_int_equal(int_at(hear(ada, "leaderboard"), "total"), level == 1);
    }
    say(ada, "{'type':'follow','mode':'campaign','level':21}");
    hear_error(ada, "bad_request");
}

static void a_level_gives_a_start_and_an_end_event(void **state) {
    visitor *ada = world_join(*state, "Ada");
    const cJSON *won = win_level_1(ada);
    play(ada, "'mode':'campaign'");
    say(ada, "{'type':'resign'}");
    const cJSON *events = item_at(ask(ada, "events"), "events");
    static const char *const names[] = {"Level_Fail", "Level_Start", "Level_Complete", "Level_Start"};
    assert_int_equal(cJSON_GetArraySize(events), COUNT_OF(names));
    for (int i = 0; i < 4; i++) {
        assert_string_equal(text_at(cJSON_GetArrayItem(events, i), "eventName"), names[i]);
        assert_int_equal(int_at(cJSON_GetArrayItem(events, i), "level"), 2 - i / 2);
    }
    assert_int_equal(int_at(events, "2.score"), int_at(won, "score"));
    assert_string_equal(text_at(events, "3.timestamp"), "2026-01-07T12:00:00.000Z");
    assert_string_equal(text_at(events, "3.metadata.description"),
                        text_at(ask(ada, "progress"), "levels.0.description"));
    assert_int_equal(count_at(ask(world_join(*state, "Bo"), "events"), "events"), 0);
}

static void reaching_a_goal_completes_a_level_and_starts_the_next(void **state) {
    visitor *ada = world_join(*state, "Ada");
    assert_true(flag_at(play(ada, "'mode':'goals'"), "ranked"));
    while (int_at(ada->state, "level") == 1) {
        play_hint(ada);
    }
    const cJSON *events = ask(ada, "events");
    assert_string_equal(text_at(events, "events.1.eventName"), "Level_Complete");
    assert_string_equal(text_at(events, "events.0.eventName"), "Level_Start");
    assert_int_equal(int_at(events, "events.0.level"), 2);
}

static void the_tutorial_takes_only_its_own_moves_and_is_won_by_them(void **state) {
    visitor *ada = world_join(*state, "Ada");
    assert_int_equal(count_at(ada->welcome, "tutorialsSeen"), 0);
    const cJSON *started = play(ada, "'mode':'tutorial'");
    assert_false(flag_at(started, "ranked"));
    assert_true(null_at(started, "state.deadlineMs"));
    say(ada, "{'type':'move','move':'%s'}", text_at(started, "tutorial.1.move"));
    hear_error(ada, "bad_move");
    for (const cJSON *step = item_at(started, "tutorial.0"); step; step = step->next) {
        say(ada, "{'type':'move','move':'%s'}", text_at(step, "move"));
        hear(ada, "moved");
    }
    assert_string_equal(text_at(hear(ada, "over"), "reason"), "won");
    const cJSON *events = ask(ada, "events");
    assert_int_equal(count_at(events, "events"), 1);
    assert_string_equal(text_at(events, "events.0.eventName"), "Tutorial_Complete");
    assert_string_equal(text_at(come_back_later(ada)->welcome, "tutorialsSeen.0"), "match3");
}

static void a_skipped_tutorial_is_seen_but_not_complete(void **state) {
    visitor *ada = world_join(*state, "Ada");
    play(ada, "'mode':'tutorial'");
    say(ada, "{'type':'resign'}");
    assert_int_equal(count_at(ask(ada, "events"), "events"), 0);
    assert_int_equal(count_at(come_back_later(ada)->welcome, "tutorialsSeen"), 1);
}

static void a_room_plays_any_level_and_a_new_mode_makes_nobody_ready(void **state) {
    visitor *ada = world_join(*state, "Ada");
    say(ada, "{'type':'create_room','mode':'tutorial'}");
    hear_error(ada, "bad_request");
    say(ada, "{'type':'create_room','mode':'goals'}");
    say(ada, "{'type':'ready'}");
    say(ada, "{'type':'set_room','mode':'campaign','level':5}");
    assert_false(flag_at(hear_latest(ada, "room"), "players.0.ready"));
    say(ada, "{'type':'add_bot'}");
    say(ada, "{'type':'ready'}");
    world_pass(*state, 3000);
    assert_int_equal(int_at(hear_until(ada, "started"), "state.level"), 5);
    play_out(ada);
    world_pass(*state, 600000);
    hear_until(ada, "standings");
    assert_int_equal(int_at(ask(ada, "progress"), "levels.4.stars"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        world_test(a_win_leads_on_and_a_loss_to_a_retry),
        world_test(a_level_not_reached_is_for_practice_only),
        world_test(stars_follow_the_moves_left),
        world_test(a_win_opens_the_next_level_while_storage_fails),
        world_test(each_level_has_its_own_board),
        world_test(a_level_gives_a_start_and_an_end_event),
        world_test(reaching_a_goal_completes_a_level_and_starts_the_next),
        world_test(the_tutorial_takes_only_its_own_moves_and_is_won_by_them),
        world_test(a_skipped_tutorial_is_seen_but_not_complete),
        world_test(a_room_plays_any_level_and_a_new_mode_makes_nobody_ready),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
