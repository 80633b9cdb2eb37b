// Heat, the finale, frost and the lessons. tests/vectors/match3-v2.jsonl pins their every field.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/engine/rules.h"
#include "common/protocol/replay_reader.h"
#include "tests/unit/support/match3_play.h"
#include "tests/unit/support/world.h"

enum {
    SEEDS = 300,
};

static match3_state start(const char *mode_id, uint32_t seed, match3_rule rule, int32_t value) {
    const game_mode *mode = game_mode_named(&match3_game, mode_id);
    run_setup setup = {.game = &match3_game, .mode = mode, .rules = mode->rules, .seed = play_seed(seed)};
    setup.rules.values[rule] = value;
    match3_state game;
    assert_null(run_deal(&setup, &game));
    return game;
}

static void the_released_modes_keep_their_version_and_rules(void **state) {
    (void)state;
    static const char *const ids[] = {"classic", "daily", "goals", "campaign", "tutorial"};
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        char text[512];
        json_writer out = json_writer_over(text, sizeof text);
        const game_rules *rules = &game_mode_named(&match3_game, ids[i])->rules;
        rules_write(&match3_game, rules, &out);
        cJSON *written = cJSON_Parse(json_finish(&out));
        assert_int_equal(rules_version(rules), 1);
        assert_int_equal(cJSON_GetArraySize(written), 9);
        cJSON_Delete(written);
    }
}

static void a_finale_leaves_the_board_and_scores_what_it_tells(void **state) {
    (void)state;
    int scoring = 0;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        match3_state game = start("blitz", seed, MATCH3_SECONDS, 60);
        for (int move = 0; move < 10; move++) {
            play_suggestion(&game, BOT_MEDIUM, NULL);
        }
        match3_state before = game;
        match3_game.advance(&game, game.deadline_ms);
        assert_int_equal(game.over, END_TIME);
        assert_memory_equal(&game.board, &before.board, sizeof game.board);
        cJSON *told = cJSON_Parse(play_state_text(&game));
        int64_t points = 0;
        for (const cJSON *step = json_field(told, "finale")->child; step; step = step->next) {
            points += json_field(step, "points")->valueint;
        }
        cJSON_Delete(told);
        assert_int_equal(game.score, before.score + points);
        assert_int_equal(points > 0, (match3_specials(&before.board) | before.board.cubes) != 0);
        scoring += points > 0;
    }
    assert_true(scoring > SEEDS / 4 && scoring < SEEDS);
}

// On the smallest board, under more frost than a rival could send.
static void frost_never_leaves_a_board_without_a_move(void **state) {
    (void)state;
    int most_frozen = 0;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        match3_state game = start("battle", seed, MATCH3_GRID_SIZE, 5);
        for (int turn = 0; turn < 8 && !game.over; turn++) {
            int64_t at_ms = game.ready_ms;
            for (int volley = 0; volley < 4; volley++) {
                assert_true(match3_game.battle->receive(&game, "+4:1", at_ms));
            }
            match3_game.advance(&game, at_ms + game.rules.warning_ms);
            assert_int_equal(game.warnings.count, 0);
            assert_full_and_stable(&game);
            most_frozen = (int)max_i64(most_frozen, cells_count(game.board.frozen));
            assert_false(match3_is_frozen(&game.board, game.hint));
            play_suggestion(&game, (bot_strength)(turn % BOT_STRENGTH_COUNT), NULL);
            assert_full_and_stable(&game);
        }
    }
    assert_int_equal(most_frozen, 5 * 5 - 2);
}

static void an_arrival_that_no_rival_could_send_changes_nothing(void **state) {
    (void)state;
    static const char *const texts[] = {"+",     "+1",    "+1:",   "+5:50", "+1:0",
                                        "+1:-5", "+1:5x", "+-:50", "+lefty"};
    match3_state game = start("battle", 1, MATCH3_SECONDS, 120);
    match3_state before = game;
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_false(match3_game.battle->receive(&game, texts[i], 0));
    }
    assert_memory_equal(&game, &before, sizeof game);
    match3_state alone = start("blitz", 1, MATCH3_SECONDS, 60);
    assert_false(match3_game.battle->receive(&alone, ARRIVAL_LEFT, 0));
}

// Plays it as a person would, who takes a minute over each step. Gives each `moved`.
static cJSON *play_lesson(const char *id) {
    static char text[PLAY_TEXT_SIZE];
    const game_tutorial *lesson = game_tutorial_of(game_mode_named(&match3_game, id));
    match3_state game;
    timed_move moves[2 * TUTORIAL_STEPS_MAX];
    game_run run = {.setup = {.game = &match3_game,
                              .mode = &lesson->mode,
                              .rules = lesson->mode.rules,
                              .seed = lesson->seed},
                    .state = &game,
                    .log = {.moves = moves, .capacity = COUNT_OF(moves)}};
    assert_null(run_start(&run, 0));
    cJSON *replies = cJSON_CreateArray();
    for (size_t i = 0; i < lesson->step_count; i++) {
        json_writer out = json_writer_over(text, sizeof text);
        json_open(&out, '{');
        move_request move = {.text = lesson->steps[i].move, .ply = -1, .made_at_ms = -1};
        assert_int_equal(run_move(&run, &move, 60000 * (int64_t)(i + 1), &out), ERROR_NONE);
        json_close(&out, '}');
        cJSON_AddItemToArray(replies, cJSON_Parse(json_finish(&out)));
    }
    assert_int_equal(game.over, END_WON);
    return replies;
}

static void each_lesson_shows_what_its_words_say(void **state) {
    (void)state;
    cJSON *blitz = play_lesson("blitz-lesson");
    assert_true(int_at(blitz, "0.state.heat") > MATCH3_COLD);
    assert_true(int_at(blitz, "1.state.heat") > int_at(blitz, "0.state.heat"));
    assert_true(int_at(blitz, "2.state.heat") < int_at(blitz, "1.state.heat"));
    assert_int_equal(count_at(blitz, "3.state.finale"), 3);
    cJSON *battle = play_lesson("battle-lesson");
    assert_int_equal(count_at(battle, "0.state.incoming"), 1);
    assert_int_equal(count_at(battle, "1.frost.cancelled"), 1);
    assert_int_equal(count_at(battle, "2.state.board.frozen"), 2);
    assert_int_equal(count_at(battle, "3.steps.0.thawed"), 1);
    assert_int_equal(int_at(battle, "4.frost.sent"), 2);
    cJSON_Delete(blitz);
    cJSON_Delete(battle);
}

static void assert_plays_as_written(const cJSON *worked, const replay *recorded) {
    static char text[1024 * 1024];
    match3_state game;
    assert_null(run_deal(&recorded->setup, &game));
    json_writer out = json_writer_over(text, sizeof text);
    json_open(&out, '{');
    replay_write_playback(recorded, &game, &out);
    json_close(&out, '}');
    cJSON *played = cJSON_Parse(json_finish(&out));
    assert_int_equal(cJSON_GetArraySize(played), 3);
    for (const cJSON *field = played->child; field; field = field->next) {
        assert_true(cJSON_Compare(field, json_field(worked, field->string), true));
    }
    cJSON_Delete(played);
}

// Returns how many are by their mode's own rules.
static int play_worked_games(const char *path, int count) {
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    char *line = NULL;
    size_t capacity = 0;
    int played = 0;
    int by_own_rules = 0;
    for (; getline(&line, &capacity, file) > 0; played++) {
        json_fault fault = {0};
        cJSON *worked = cJSON_Parse(line);
        replay_document *document = replay_read(worked, &fault);
        assert_true(document && replay_verify(&document->replay, &fault));
        assert_plays_as_written(worked, &document->replay);
        const run_setup *setup = &document->replay.setup;
        by_own_rules += memcmp(&setup->rules, &setup->mode->rules, sizeof setup->rules) == 0;
        free(document);
        cJSON_Delete(worked);
    }
    free(line);
    assert_int_equal(fclose(file), 0);
    assert_int_equal(played, count);
    return by_own_rules;
}

static void every_worked_game_plays_as_written(void **state) {
    (void)state;
    // Other figures for a mode need tuning again, and start new leaderboards.
    assert_int_equal(play_worked_games(TESTS_DIR "/vectors/match3-v2.jsonl", 16), 6);
    play_worked_games(TESTS_DIR "/vectors/match3-v2-edges.jsonl", 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_released_modes_keep_their_version_and_rules),
        cmocka_unit_test(a_finale_leaves_the_board_and_scores_what_it_tells),
        cmocka_unit_test(frost_never_leaves_a_board_without_a_move),
        cmocka_unit_test(an_arrival_that_no_rival_could_send_changes_nothing),
        cmocka_unit_test(each_lesson_shows_what_its_words_say),
        cmocka_unit_test(every_worked_game_plays_as_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
