// The desktop's board under Blitz's and Battle's rules, against the real game on a line that the tests slow.
#include "common/games/match3/battle.h"
#include "tests/unit/support/match3_play.h"
// These come last, since their figures' macros share names with the game's rules.
#include "client/sdl/games/match3/director.h"
#include "client/sdl/games/match3/effects.h"
#include "client/sdl/games/match3/heat.h"
#include "client/sdl/games/match3/tug.h"
#include "client/sdl/net/message.h"

enum {
    TICK_MS = 10,
    ONE_WAY_MS = 100,
    SEEDS = 6,
    LONG_AFTER_MS = 1000000,
};

static gem_director director;
static gem_effects effects;
static match3_state mine, theirs;
static cJSON *mail; // On its way to the client, oldest first, each with its `dueMs`.
static cJSON *kept; // Freed after each test.

static struct sightings {
    int scenes[SCENE_FADE + 1];
    int thaws, cancels, flakes, landings, updates_in_motion, updates_unanswered;
} seen;

static void on_scene(void *listener, const gem_scene *scene, double start_ms) {
    effects_clear(listener);
    effects_add_scene(listener, scene, start_ms);
    seen.scenes[scene->kind]++;
    seen.thaws += scene->step.thawed != 0;
    seen.cancels += scene->frost_cancelled != 0;
    int flakes = 0;
    for (int i = 0; i < effects.count; i++) {
        flakes += effects.list[i].kind == EFFECT_FLAKE;
    }
    assert_int_equal(flakes, scene->frost_sent);
    seen.flakes += flakes;
}

static cJSON *keep(const char *json) {
    cJSON *tree = cJSON_Parse(json);
    assert_true(cJSON_AddItemToArray(kept, tree));
    return tree;
}

static const cJSON *my_state(void) {
    return keep(play_state_text(&mine));
}

static void start(const char *mode, uint32_t number) {
    const game_rules *rules = &game_mode_named(&match3_game, mode)->rules;
    const game_seed seed = play_seed(number);
    match3_game.init(&mine, rules, 0);
    assert_null(match3_game.start(&mine, &seed, NULL));
    theirs = mine;
    director.swap_ms = mine.rules.swap_ms;
    director.step_ms = mine.rules.step_ms;
    director.lead = mine.rules.lead;
    director_show(&director, my_state());
}

static int set_up(void **state) {
    (void)state;
    mail = cJSON_CreateArray();
    kept = cJSON_CreateArray();
    seen = (struct sightings){0};
    director.on_scene = on_scene;
    director.listener = &effects;
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    director_clear(&director);
    cJSON_Delete(mail);
    cJSON_Delete(kept);
    return 0;
}

static gems_move hint_of(const cJSON *state) {
    gems_move move;
    assert_true(gems_read_move(message_text(state, "hint"), GEMS_SIDE_MAX, &move));
    return move;
}

static void assert_shows(const cJSON *state) {
    gems_board reported;
    assert_true(gems_read_board(state, &reported));
    assert_memory_equal(&director.board, &reported, sizeof reported);
    assert_int_equal(director.score, message_long(state, "score"));
    assert_int_equal(director.heat, message_int(state, "heat"));
}

static void post(cJSON *message, int64_t now_ms) {
    cJSON_AddItemToObject(message, "state", cJSON_Parse(play_state_text(&mine)));
    cJSON_AddNumberToObject(message, "dueMs", (double)(now_ms + ONE_WAY_MS));
    cJSON_AddItemToArray(mail, message);
}

static void pass_on(const match3_state *from, match3_state *to, int64_t now_ms) {
    char arrival[MOVE_TEXT_SIZE];
    match3_battle.send(from, arrival);
    assert_true(match3_battle.receive(to, arrival, now_ms));
}

// The client foresees frost, so no swap that it sends is refused.
static void take_my_move(int64_t now_ms) {
    char move[GEMS_MOVE_SIZE];
    gems_write_move(director.sent, move);
    assert_in_range(now_ms - mine.ready_ms, 0, TICK_MS);
    mine.ready_ms = now_ms;
    cJSON *moved = cJSON_Parse(play_effects_text(&mine, move));
    cJSON_AddStringToObject(moved, "move", move);
    post(moved, now_ms);
    pass_on(&mine, &theirs, now_ms);
}

static void serve(int64_t now_ms) {
    const game_status before = match3_game.status(&mine);
    match3_game.advance(&mine, now_ms);
    match3_game.advance(&theirs, now_ms);
    if (mine.over || (before.change_ms > 0 && before.change_ms <= now_ms)) {
        post(cJSON_CreateObject(), now_ms);
    }
    if (!mine.over && now_ms >= theirs.ready_ms + 600) {
        theirs.ready_ms = now_ms;
        play_suggestion(&theirs, BOT_MEDIUM, NULL);
        pass_on(&theirs, &mine, now_ms);
        post(cJSON_CreateObject(), now_ms);
    }
}

static void deliver_update(const cJSON *state, int64_t now_ms) {
    const gem_director before = director;
    director_update(&director, state, (double)now_ms);
    if (!director.over) {
        assert_int_equal(director.count, before.count);
        assert_int_equal(director.holding, before.holding);
        assert_int_equal(director.awaiting, before.awaiting);
        seen.updates_in_motion += before.count > 0 && before.holding;
        seen.updates_unanswered += before.awaiting;
    }
}

// The player always has the next swap held.
static void deliver(int64_t now_ms) {
    while (mail->child && message_long(mail->child, "dueMs") <= now_ms) {
        const cJSON *state = message_item(mail->child, "state");
        if (message_has(mail->child, "move")) {
            director_play(&director, mail->child, 1, (double)now_ms);
        } else {
            deliver_update(state, now_ms);
        }
        if (!director.over && !director.awaiting) {
            director_request(&director, hint_of(state));
        }
        cJSON_DeleteItemFromArray(mail, 0);
    }
}

// Returns when the server's game ended.
static int64_t fight(void) {
    int64_t move_due_ms = 0;
    int64_t now_ms = 0;
    mine.ready_ms = ONE_WAY_MS;
    director_request(&director, hint_of(director.state));
    for (; !mine.over; now_ms += TICK_MS) {
        serve(now_ms);
        if (!mine.over && director.awaiting && now_ms == move_due_ms) {
            take_my_move(now_ms);
        }
        director_advance(&director, (double)now_ms);
        deliver(now_ms);
        if (director_send(&director, (double)now_ms, now_ms + ONE_WAY_MS)) {
            move_due_ms = now_ms + ONE_WAY_MS;
        }
        if (director.news.refused && !mine.over) {
            // The player would look again; this one is told a swap, and starts the clock afresh.
            match3_state ahead = mine;
            match3_game.advance(&ahead, now_ms + TICK_MS + ONE_WAY_MS);
            director_request(&director, hint_of(keep(play_state_text(&ahead))));
            mine.ready_ms = now_ms + TICK_MS + ONE_WAY_MS;
        }
        seen.landings += director.news.frozen != 0;
        director.news = (director_news){0};
    }
    return now_ms;
}

static void through_lag_each_held_swap_arrives_on_time_whatever_the_rival_does(void **state) {
    (void)state;
    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        start("battle", seed);
        deliver(fight() + ONE_WAY_MS);
        director_advance(&director, LONG_AFTER_MS);
        assert_false(director_is_busy(&director));
        assert_shows(my_state());
        assert_int_equal(director.warned, 0);
    }
    assert_int_equal(seen.scenes[SCENE_VERDICT], SEEDS);
    assert_true(seen.thaws && seen.cancels && seen.flakes && seen.landings);
    assert_true(seen.updates_in_motion && seen.updates_unanswered);
}

static void frost_lands_by_the_clock_and_its_gem_refuses_a_swap_unsent(void **state) {
    (void)state;
    start("battle", 1);
    assert_true(match3_battle.receive(&mine, "+1:100", 500));
    director_update(&director, my_state(), 500);
    const gems_set warned = director.news.warned;
    const int cell = gems_first(warned);
    const int64_t lands_ms = match3_game.status(&mine).change_ms;
    assert_false(director_send(&director, 0, lands_ms - 1));
    assert_true(director.warned == warned && !gems_frozen(&director.board));

    director_request(&director, (gems_move){cell ^ 1, cell});
    assert_false(director_send(&director, 1, lands_ms));
    assert_true(director.news.frozen == warned && director.news.refused == warned);
    assert_false(director.warned || director_is_busy(&director));

    // News that left the server before the frost landed does not thaw it.
    assert_true(match3_battle.receive(&mine, "+0:60", lands_ms - 1));
    director_update(&director, my_state(), 2);
    director_advance(&director, 2);
    match3_game.advance(&mine, lands_ms);
    assert_shows(my_state());
}

static void a_knockout_takes_back_an_unanswered_swap_and_then_holds_the_result(void **state) {
    (void)state;
    start("battle", 1);
    director_request(&director, hint_of(director.state));
    assert_true(director_send(&director, 0, 0));
    assert_true(match3_battle.receive(&mine, "+0:999999", 0));
    director_update(&director, my_state(), 50);
    director_refuse(&director, 60);
    director_advance(&director, MATCH3_VERDICT_MS);
    assert_int_equal(director_scene(&director)->kind, SCENE_VERDICT);
    assert_int_equal(seen.scenes[SCENE_REFUSAL], 1);
    assert_string_equal(director.verdict->cue, "match3.knockoutLost");
    assert_shows(my_state());
}

// Gives the state in which time has run out, once the board has been shown the one before.
static const cJSON *reach_a_finale(void) {
    start("blitz", 1);
    while (cells_count(match3_specials(&mine.board)) < 2) {
        play_suggestion(&mine, BOT_MEDIUM, NULL);
    }
    director_show(&director, my_state());
    match3_game.advance(&mine, mine.deadline_ms);
    return my_state();
}

static void a_finale_counts_its_points_step_by_step_and_only_once(void **state) {
    (void)state;
    const cJSON *end = reach_a_finale();
    const int steps = message_count(end, "finale");
    const int64_t before = director.score;
    director_update(&director, end, 0);
    director_update(&director, end, MATCH3_FINALE_INTRO_MS - 1);
    assert_int_equal(director.score, before);
    director_advance(&director, MATCH3_FINALE_INTRO_MS);
    assert_int_equal(director.score, before + message_long(end, "finale.0.points"));
    const int length_ms = MATCH3_FINALE_INTRO_MS + steps * MATCH3_STEP_MS + MATCH3_FINALE_HOLD_MS;
    director_advance(&director, length_ms - 1);
    assert_true(director_is_busy(&director));
    director_advance(&director, length_ms);
    assert_false(director_is_busy(&director));
    assert_int_equal(seen.scenes[SCENE_STEP], steps);
    assert_int_equal(director.score, mine.score);

    const gems_board played_out = director.board;
    director_show(&director, end);
    assert_memory_equal(&director.board, &played_out, sizeof played_out);
}

static void a_press_skips_a_finale_but_not_in_its_first_moment(void **state) {
    (void)state;
    director_update(&director, reach_a_finale(), 0);
    director_skip(&director, MATCH3_FINALE_INTRO_MS - 1);
    director_advance(&director, MATCH3_FINALE_INTRO_MS);
    assert_true(director_is_busy(&director));
    director_skip(&director, MATCH3_FINALE_INTRO_MS);
    assert_false(director_is_busy(&director));
    assert_int_equal(director.score, mine.score);
}

static void each_ending_of_a_battle_has_its_verdict(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"{\"over\":\"won\",\"score\":1200,\"rivalScore\":200}", "battle:verdict.knockout"},
        {"{\"over\":\"won\",\"score\":1200,\"rivalScore\":201}", "battle:verdict.forfeit"},
        {"{\"over\":\"lost\",\"score\":0,\"rivalScore\":1000}", "battle:verdict.knockedOut"},
        {"{\"over\":\"time\",\"score\":6,\"rivalScore\":5}", "battle:verdict.ahead"},
        {"{\"over\":\"time\",\"score\":4,\"rivalScore\":5}", "battle:verdict.behind"},
        {"{\"over\":\"time\",\"score\":5,\"rivalScore\":5}", "battle:verdict.level"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_string_equal(verdict_of(keep(CASES[i][0]), 1000)->key, CASES[i][1]);
        assert_null(verdict_of(keep(CASES[i][0]), 0));
    }
    assert_null(verdict_of(keep("{\"over\":\"resigned\"}"), 1000));
}

static void the_bar_sounds_a_change_of_lead_and_danger_once_each(void **state) {
    (void)state;
    tug_bar bar = {0};
    assert_null(tug_follow(&bar, 0.2F));
    assert_null(tug_follow(&bar, -MATCH3_TUG_LEAD_SHARE / 2));
    assert_string_equal(tug_follow(&bar, -0.3F), "match3.leadLost");
    assert_string_equal(tug_follow(&bar, -MATCH3_TUG_DANGER), "match3.danger");
    assert_null(tug_follow(&bar, -0.99F));
    assert_string_equal(tug_follow(&bar, 0.3F), "match3.leadTaken");
    assert_null(tug_follow(&bar, tug_share(0, 9000, 1000)));
    assert_float_equal(tug_share(700, 200, 1000), 0.5, 0.001);
    assert_string_equal(heat_factor(100).text, "×1");
    assert_string_equal(heat_factor(140).text, "×1.4");
    assert_string_equal(heat_factor(125).text, "×1.25");
}

int main(void) {
#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)
    const struct CMUnitTest tests[] = {
        TEST(through_lag_each_held_swap_arrives_on_time_whatever_the_rival_does),
        TEST(frost_lands_by_the_clock_and_its_gem_refuses_a_swap_unsent),
        TEST(a_knockout_takes_back_an_unanswered_swap_and_then_holds_the_result),
        TEST(a_finale_counts_its_points_step_by_step_and_only_once),
        TEST(a_press_skips_a_finale_but_not_in_its_first_moment),
        TEST(each_ending_of_a_battle_has_its_verdict),
        TEST(the_bar_sounds_a_change_of_lead_and_danger_once_each),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
