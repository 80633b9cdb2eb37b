// Solo play with no server, through a host that keeps everything in memory.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <string.h>

#include "common/engine/local.h"
#include "common/games/games.h"
#include "common/games/match3/match3.h"
#include "common/protocol/commitment.h"

enum {
    EVENTS_KEPT = 8
};

static local_engine engine;
static local_call call;
static campaign_level levels[2];
static const game_campaign campaign = {levels, COUNT_OF(levels)};

static struct heard {
    char message[MESSAGE_SIZE_MAX]; // The latest.
    local_record record;            // The latest.
    int record_count;
    char events[EVENTS_KEPT][LOCAL_EVENT_SIZE];
    int32_t event_count;
    char runs[3][MESSAGE_SIZE_MAX]; // The paused one, the one in progress, and the last to end.
} heard;

static const game_campaign *give_campaign(void *context, const game_def *game) {
    (void)context, (void)game;
    return &campaign;
}

static void give_random(void *context, uint8_t *bytes, size_t count) {
    (void)context;
    memset(bytes, 7, count);
}

static void commit(void *context, const game_seed *seed, char text[COMMITMENT_SIZE]) {
    (void)context;
    commitment_of(seed, text);
}

static void keep_message(void *context, const char *json) {
    struct heard *kept = context;
    text_copy(kept->message, sizeof kept->message, json);
}

static void keep_record(void *context, const local_record *record) {
    struct heard *kept = context;
    kept->record = *record;
    kept->record_count++;
}

static void keep_event(void *context, const char *json) {
    struct heard *kept = context;
    assert_true(kept->event_count < EVENTS_KEPT);
    text_copy(kept->events[kept->event_count++], LOCAL_EVENT_SIZE, json);
}

static bool recall_event(void *context, int32_t age, char json[LOCAL_EVENT_SIZE]) {
    const struct heard *kept = context;
    return age < kept->event_count &&
           text_copy(json, LOCAL_EVENT_SIZE, kept->events[kept->event_count - 1 - age]);
}

static char *place_of_run(const char *name) {
    return heard.runs[text_equal(name, "finished") ? 2 : !text_equal(name, match3_game.id)];
}

static void keep_run(void *context, const char *name, const char *snapshot) {
    (void)context;
    text_copy(place_of_run(name), MESSAGE_SIZE_MAX, snapshot ? snapshot : "");
}

static bool recall_run(void *context, const char *name, char *snapshot, size_t size) {
    (void)context;
    return place_of_run(name)[0] && text_copy(snapshot, size, place_of_run(name));
}

static void start_engine(void) {
    static const game_def *const only_match3[] = {&match3_game};
    local_init(&engine,
               &(local_host){&heard, only_match3, 1, give_campaign, give_random, commit, keep_message,
                             keep_record, keep_event, recall_event, keep_run, recall_run});
}

static int start_afresh(void **state) {
    (void)state;
    memset(&heard, 0, sizeof heard);
    call = (local_call){.request_id = 1};
    levels[0].rules = levels[1].rules = (game_rules){
        .values = {
            [MATCH3_GRID_SIZE] = 6, [MATCH3_COLORS] = 4, [MATCH3_MOVES] = 10, [MATCH3_TARGET_SCORE] = 10}};
    start_engine();
    return 0;
}

#define assert_said(text) assert_non_null(strstr(heard.message, text))

static const game_mode *mode(const char *id) {
    return games_find_mode(&match3_game, id);
}

static void play(const char *mode_id, int32_t level, const game_rules *rules) {
    local_play(&engine, &call, &(play_request){&match3_game, mode(mode_id), level, .rules = rules});
}

static void make_move(void) {
    char move[MOVE_TEXT_SIZE];
    match3_game.suggest(engine.state, BOT_SIMPLE, 0, move);
    local_move(&engine, &call, &(move_request){.text = move, .ply = -1, .made_at_ms = -1});
}

static void a_won_level_is_saved_and_opens_the_next(void **state) {
    play("campaign", 2, NULL);
    assert_said("You have not reached that level yet.");
    play("campaign", 0, NULL);
    make_move();
    assert_said("\"rank\":null,\"stars\":3,\"nextLevel\":2,\"newBest\":true");
    assert_said("\"hurried\":false");
    local_events(&engine, &call, 1);
    assert_said("Level_Complete");
    assert_null(strstr(heard.message, "Level_Start"));

    local_record saved = heard.record;
    start_afresh(state);
    assert_true(local_restore(&engine, &saved));
    local_progress(&engine, &call, &match3_game, 1);
    assert_said("\"reached\":2");
}

static void time_ends_a_run_with_no_move_which_keeps_the_best(void **state) {
    (void)state;
    assert_true(local_restore(&engine, &(local_record){&match3_game, mode("classic"), .best = 900}));
    play("classic", 0, NULL);
    play("classic", 0, NULL);
    assert_said("\"busy\"");
    call.now_ms = local_due_ms(&engine) - 1;
    local_hello(&engine, &call);
    assert_said("\"clockMs\":59999,\"resumed\":true");
    call.now_ms++;
    local_advance(&engine, &call);
    assert_said("\"reason\":\"time\"");
    assert_said("\"best\":900");
    assert_said("\"newBest\":false");
    assert_said("\"unranked\":\"no_move\"");
    assert_int_equal(heard.record_count, 0);
    assert_true(local_due_ms(&engine) < 0);
}

static void a_lower_score_keeps_the_best(void **state) {
    (void)state;
    assert_true(local_restore(&engine, &(local_record){&match3_game, mode("classic"), .best = 90000}));
    play("classic", 0, NULL);
    make_move();
    local_resign(&engine, &call, NULL);
    assert_said("\"newBest\":false");
    assert_int_equal(heard.record.best, 90000);
}

static void long_practice_saves_nothing(void **state) {
    (void)state;
    const game_rules rules = {.values = {[MATCH3_GRID_SIZE] = 8, [MATCH3_COLORS] = 6, [MATCH3_MOVES] = 1000}};
    play("classic", 0, &rules);
    for (int i = 0; i < 1000; i++) {
        make_move();
    }
    assert_said("\"reason\":\"moves\"");
    assert_int_equal(heard.record_count, 0);
}

static void reload_after(int64_t away_ms) {
    local_suspend(&engine, &call);
    call = (local_call){.request_id = 1, .now_ms = 5, .unix_ms = call.unix_ms + away_ms};
    start_engine();
    local_hello(&engine, &call);
}

static void a_reload_finds_the_game_with_its_clock_run_on(void **state) {
    (void)state;
    play("classic", 0, NULL);
    make_move();
    reload_after(20000);
    assert_said("\"clockMs\":20000,\"resumed\":true");
    assert_said("\"ply\":1");
    reload_after(60000);
    assert_said("\"reason\":\"time\"");
    reload_after(0);
    assert_said("\"runId\":null");
}

static void a_level_that_was_left_for_long_is_found_paused(void **state) {
    (void)state;
    play("campaign", 1, NULL);
    reload_after(RUN_AWAY_CALM_MS);
    assert_said("\"paused\":[{\"runId\"");
    local_resume(&engine, &call, &match3_game);
    assert_said("\"ranked\":true");
    assert_said("\"clockMs\":0");
}

static void a_resumed_level_outlasts_crashes(void **state) {
    (void)state;
    levels[0].rules.values[MATCH3_TARGET_SCORE] = 1000000;
    play("campaign", 1, NULL);
    make_move();
    local_pause(&engine, &call, NULL, NULL);
    local_resume(&engine, &call, &match3_game);
    for (int crashes = 0; crashes < 2; crashes++) {
        start_engine();
        local_hello(&engine, &call);
        assert_said("\"ply\":1");
    }
}

static void a_crash_keeps_the_moves_made_before_it(void **state) {
    (void)state;
    play("classic", 0, NULL);
    for (int moves = 0; moves < 2; moves++) {
        make_move();
        assert_int_equal(local_due_ms(&engine), call.now_ms + LOCAL_KEEP_MS);
        call.now_ms += LOCAL_KEEP_MS;
        local_advance(&engine, &call);
        assert_true(local_due_ms(&engine) > call.now_ms);
    }
    start_engine();
    local_hello(&engine, &call);
    assert_said("\"ply\":2");
}

static void a_damaged_snapshot_is_refused_wherever_it_is_cut(void **state) {
    (void)state;
    levels[0].rules.values[MATCH3_TARGET_SCORE] = 1000000;
    play("campaign", 1, NULL);
    make_move();
    local_pause(&engine, &call, NULL, "marks");
    static char whole[MESSAGE_SIZE_MAX];
    text_copy(whole, sizeof whole, heard.runs[0]);
    for (size_t length = 1; whole + length < strstr(whole, "\"commitment\"") - 1; length++) {
        text_copy(heard.runs[0], length + 1, whole);
        local_resume(&engine, &call, &match3_game);
        assert_said("no_run");
    }
    text_copy(heard.runs[0], MESSAGE_SIZE_MAX, whole);
    local_resume(&engine, &call, &match3_game);
    assert_said("\"notes\":\"marks\"");
}

static void a_skipped_tutorial_is_seen(void **state) {
    (void)state;
    play("tutorial", 0, NULL);
    local_resign(&engine, &call, "another");
    assert_said("\"stale\"");
    local_resign(&engine, &call, NULL);
    assert_int_equal(heard.record_count, 1);
    assert_int_equal(heard.event_count, 0);
    local_hello(&engine, &call);
    assert_said("\"tutorialsSeen\":[\"match3\"]");
}

static void a_refusal_has_its_reason_and_no_preface(void **state) {
    (void)state;
    const game_mode *mode = game_mode_of_kind(&match3_game, MODE_CAMPAIGN);
    local_play(&engine, &call, &(play_request){.game = &match3_game, .mode = mode, .level = 2});
    assert_non_null(strstr(heard.message, "\"reason\":\"level_locked\",\"message\":\"You have not reached"));
    char detail[2 * ERROR_SENTENCE_SIZE] = "";
    local_refuse(&engine, &call, ERROR_INVALID, memset(detail, 'x', sizeof detail - 1));
    assert_non_null(strstr(heard.message, "\"message\":\"Xxx"));
    assert_non_null(strstr(heard.message, "xx.\",\"detail\":\"xxx"));
}

static void impossible_records_are_refused(void **state) {
    (void)state;
    const local_record records[] = {
        {.game = &match3_game},
        {&match3_game, mode("daily"), 0, 0, 10},
        {&match3_game, mode("classic"), 0, 0, -1},
        {&match3_game, mode("tutorial"), 1, 0, 0},
        {&match3_game, mode("campaign"), 1, 0, 10},
        {&match3_game, mode("campaign"), LEVELS_MAX + 1, 1, 10},
    };
    for (size_t i = 0; i < COUNT_OF(records); i++) {
        assert_false(local_restore(&engine, &records[i]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_won_level_is_saved_and_opens_the_next, start_afresh),
        cmocka_unit_test_setup(time_ends_a_run_with_no_move_which_keeps_the_best, start_afresh),
        cmocka_unit_test_setup(a_lower_score_keeps_the_best, start_afresh),
        cmocka_unit_test_setup(long_practice_saves_nothing, start_afresh),
        cmocka_unit_test_setup(a_reload_finds_the_game_with_its_clock_run_on, start_afresh),
        cmocka_unit_test_setup(a_level_that_was_left_for_long_is_found_paused, start_afresh),
        cmocka_unit_test_setup(a_resumed_level_outlasts_crashes, start_afresh),
        cmocka_unit_test_setup(a_crash_keeps_the_moves_made_before_it, start_afresh),
        cmocka_unit_test_setup(a_damaged_snapshot_is_refused_wherever_it_is_cut, start_afresh),
        cmocka_unit_test_setup(a_skipped_tutorial_is_seen, start_afresh),
        cmocka_unit_test_setup(a_refusal_has_its_reason_and_no_preface, start_afresh),
        cmocka_unit_test_setup(impossible_records_are_refused, start_afresh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
