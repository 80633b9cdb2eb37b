// The worked games of Sudoku, under each version of the rules. docs/sudoku.md has their form.
#include <stdio.h>
#include <stdlib.h>

#include "common/engine/rules.h"
#include "common/games/sudoku/state.h"
#include "common/games/sudoku/sudoku.h"
#include "common/protocol/setup_reader.h"
#include "tests/unit/support/test.h"

enum {
    TEXT_SIZE = 1024
};

static int64_t whole(const cJSON *item) {
    int64_t value = 0;
    assert_true(json_as_int(item, &value));
    return value;
}

static void assert_state(const sudoku_state *game, const cJSON *expected) {
    char texts[2][TEXT_SIZE];
    json_writer out = json_writer_over(texts[0], TEXT_SIZE);
    sudoku_game.write_state(game, false, &out);
    assert_true(cJSON_PrintPreallocated((cJSON *)expected, texts[1], TEXT_SIZE, false));
    assert_string_equal(json_finish(&out), texts[1]);
}

static void play_game(const cJSON *vector) {
    json_fault fault = {0};
    game_rules rules = {0};
    game_seed seed;
    rules_set_version(&sudoku_game, &rules, (int32_t)whole(json_field(vector, "rulesVersion")));
    assert_true(setup_read_rules(json_field(vector, "rules"), &sudoku_game, &rules, &fault));
    assert_true(setup_read_seed(vector, &seed, &fault));
    assert_null(rules_fault(&sudoku_game, &rules));
    sudoku_state game;
    sudoku_game.init(&game, &rules, 0);
    assert_null(sudoku_game.start(&game, &seed, NULL));
    assert_state(&game, json_field(vector, "start"));
    for (const cJSON *turn = json_field(vector, "turns")->child; turn; turn = turn->next) {
        const char *move = cJSON_GetStringValue(cJSON_GetArrayItem(turn, 1));
        assert_int_equal(sudoku_game.move(&game, move, whole(turn->child), NULL), ERROR_NONE);
        assert_int_equal(game.score, whole(cJSON_GetArrayItem(turn, 2)));
    }
    assert_state(&game, json_field(vector, "last"));
    sudoku_game.advance(&game, game.deadline_ms);
    assert_string_equal(end_reason_name(game.over), cJSON_GetStringValue(json_field(vector, "reason")));
}

// Returns its number of games.
static int play_file(const char *path) {
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    char *line = NULL;
    size_t capacity = 0;
    int count = 0;
    for (; getline(&line, &capacity, file) > 0; count++) {
        cJSON *vector = cJSON_Parse(line);
        play_game(vector);
        cJSON_Delete(vector);
    }
    free(line);
    assert_int_equal(fclose(file), 0);
    return count;
}

static void version_1_plays_as_it_was_released(void **state) {
    (void)state;
    assert_int_equal(play_file(TESTS_DIR "/vectors/sudoku-v1.jsonl"), 15);
}

static void version_2_plays_as_written(void **state) {
    (void)state;
    assert_int_equal(play_file(TESTS_DIR "/vectors/sudoku-v2.jsonl"), 16);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_plays_as_it_was_released),
        cmocka_unit_test(version_2_plays_as_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
