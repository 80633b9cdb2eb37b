// The worked games of tests/vectors/match3.jsonl. Comparing texts checks every field, and their order too.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/protocol/setup_reader.h"
#include "tests/unit/support/match3_play.h"

enum {
    VECTOR_GAMES = 48,
    VECTOR_TURNS = 913,
};

static int games_played;
static int turns_played;

static void assert_same_json(const char *actual, const cJSON *expected) {
    static char text[PLAY_TEXT_SIZE];
    assert_true(cJSON_PrintPreallocated((cJSON *)expected, text, sizeof text, false));
    if (strcmp(actual, text) != 0) {
        fail_msg("game %d differs:\n  expected %s\n  but got  %s", games_played + 1, text, actual);
    }
}

static const char *string_field(const cJSON *object, const char *key) {
    return cJSON_GetStringValue(json_field(object, key));
}

static int64_t int_field(const cJSON *object, const char *key) {
    int64_t value = 0;
    assert_true(json_as_int(json_field(object, key), &value));
    return value;
}

static void start_game(const cJSON *vector, match3_state *game) {
    json_fault fault = {0};
    game_rules rules = {0};
    game_seed seed;
    given_board board;
    const cJSON *given = json_field(vector, "board");
    assert_true(setup_read_rules(json_field(vector, "rules"), &match3_game, &rules, &fault));
    assert_true(setup_read_seed(vector, &seed, &fault));
    assert_true(!given || setup_read_board(given, &board, &fault));
    assert_null(match3_game.check_rules(&rules));
    match3_game.init(game, &rules, 0);
    assert_null(match3_game.start(game, &seed, given ? &board : NULL));
    assert_same_json(play_state_text(game), json_field(vector, "start"));
}

static void play_turn(const cJSON *turn, match3_state *game) {
    static char text[PLAY_TEXT_SIZE];
    const char *move = string_field(turn, "move");
    int64_t at_ms = max_i64(int_field(turn, "clockMs"), match3_game.status(game).ready_ms);
    json_writer out = json_writer_over(text, sizeof text);
    json_open(&out, '{');
    json_string_field(&out, "move", move);
    json_int_field(&out, "atMs", at_ms);

    match3_game.advance(game, int_field(turn, "clockMs"));
    error_code error =
        match3_game.status(game).over ? ERROR_NO_RUN : match3_game.move(game, move, at_ms, &out);
    if (json_field(turn, "error")) {
        assert_int_not_equal(error, ERROR_NONE);
        assert_string_equal(error_name(error), string_field(turn, "error"));
        return;
    }
    assert_int_equal(error, ERROR_NONE);
    json_key(&out, "state");
    match3_game.write_state(game, false, &out);
    json_close(&out, '}');
    assert_same_json(json_finish(&out), json_field(turn, "moved"));
}

static void play_game(const cJSON *vector) {
    match3_state game;
    start_game(vector, &game);
    for (const cJSON *turn = json_field(vector, "turns")->child; turn; turn = turn->next) {
        play_turn(turn, &game);
        turns_played++;
    }
    game_status status = match3_game.status(&game);
    assert_int_equal(status.score, int_field(vector, "score"));
    assert_int_not_equal(status.over, END_NONE);
    assert_string_equal(end_reason_name(status.over), string_field(vector, "reason"));
}

static void every_worked_game_plays_as_written(void **state) {
    (void)state;
    FILE *file = fopen(TESTS_DIR "/vectors/match3.jsonl", "r");
    assert_non_null(file);
    char *line = NULL;
    size_t capacity = 0;
    while (getline(&line, &capacity, file) > 0) {
        cJSON *vector = cJSON_Parse(line);
        play_game(vector);
        cJSON_Delete(vector);
        games_played++;
    }
    free(line);
    assert_int_equal(fclose(file), 0);
    assert_int_equal(games_played, VECTOR_GAMES);
    assert_int_equal(turns_played, VECTOR_TURNS);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_worked_game_plays_as_written)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
