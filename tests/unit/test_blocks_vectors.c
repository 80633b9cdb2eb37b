// The worked games of Falling Blocks, under each version of the rules. tests/vectors/README.md has their
// form.
#include <stdio.h>
#include <stdlib.h>

#include "common/engine/rules.h"
#include "common/engine/run.h"
#include "common/protocol/setup_reader.h"
#include "tests/unit/support/blocks_play.h"
#include "tests/unit/support/test.h"

static int64_t whole(const cJSON *item) {
    int64_t value = 0;
    assert_true(json_as_int(item, &value));
    return value;
}

static blocks_state start_game(const cJSON *vector) {
    json_fault fault = {0};
    run_setup setup = {.game = &blocks_game};
    rules_set_version(&blocks_game, &setup.rules, (int32_t)whole(json_field(vector, "rulesVersion")));
    assert_true(setup_read_rules(json_field(vector, "rules"), &blocks_game, &setup.rules, &fault));
    assert_true(setup_read_seed(vector, &setup.seed, &fault));
    blocks_state game;
    assert_null(run_deal(&setup, &game));
    return game;
}

static void play_turn(const cJSON *turn, blocks_state *game) {
    blocks_play(game, cJSON_GetStringValue(cJSON_GetArrayItem(turn, 1)), whole(turn->child));
    const char *wanted = cJSON_GetStringValue(cJSON_GetArrayItem(turn, 2));
    blocks_piece piece = game->piece;
    char found[64];
    snprintf(found, sizeof found, "%c %d %d %d %d", BLOCKS_LETTERS[piece.kind], piece.turn, piece.x, piece.y,
             game->resets);
    assert_string_equal(piece.kind ? found : "", wanted ? wanted : "");
    assert_int_equal(game->score, whole(cJSON_GetArrayItem(turn, 3)));
}

// Returns its number of turns.
static int play_game(const cJSON *vector) {
    blocks_state game = start_game(vector);
    const cJSON *turns = json_field(vector, "turns");
    for (const cJSON *turn = turns->child; turn; turn = turn->next) {
        play_turn(turn, &game);
    }
    blocks_advance(&game, RUN_CLOCK_MAX_MS);
    blocks_text end;
    assert_true(
        cJSON_PrintPreallocated((cJSON *)json_field(vector, "end"), end.text, sizeof end.text, false));
    assert_string_equal(blocks_written(&game).text, end.text);
    return cJSON_GetArraySize(turns);
}

static int play_file(const char *path) {
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    char *line = NULL;
    size_t capacity = 0;
    int turns = 0;
    while (getline(&line, &capacity, file) > 0) {
        cJSON *vector = cJSON_Parse(line);
        turns += play_game(vector);
        cJSON_Delete(vector);
    }
    free(line);
    assert_int_equal(fclose(file), 0);
    return turns;
}

static void version_1_plays_as_it_was_released(void **state) {
    (void)state;
    assert_int_equal(play_file(TESTS_DIR "/vectors/blocks-v1.jsonl"), 2311);
}

static void version_2_plays_as_written(void **state) {
    (void)state;
    assert_int_equal(play_file(TESTS_DIR "/vectors/blocks-v2.jsonl"), 2664);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_plays_as_it_was_released),
        cmocka_unit_test(version_2_plays_as_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
