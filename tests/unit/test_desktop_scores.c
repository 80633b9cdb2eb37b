// Scores in words, against tests/vectors/scores.json, which the page reads too.
#include "client/sdl/games/scores.h"
#include "client/sdl/net/message.h"
#include "common/protocol/text_file.h"
#include "tests/unit/support/test.h"

static int read_vectors(void **state) {
    *state = text_file_read_json(TESTS_DIR "/vectors/scores.json", UINT16_MAX, &(json_fault){0});
    return !*state;
}

static int drop_vectors(void **state) {
    cJSON_Delete(*state);
    return 0;
}

static void a_score_is_points_a_time_or_how_far_a_sprint_got(void **state) {
    MESSAGE_EACH (row, *state, "scores") {
        const char *game = message_text(row, "game");
        const char *mode = message_text(row, "mode");
        int64_t score = message_long(row, "score");
        assert_string_equal(score_format(game, mode, score).text, message_text(row, "figure"));
        assert_string_equal(score_describe(game, mode, score).text, message_text(row, "words"));
    }
}

static void a_margin_is_given_only_between_scores_of_a_kind(void **state) {
    MESSAGE_EACH (row, *state, "margins") {
        phrase_text margin = score_describe_margin(message_text(row, "game"), message_text(row, "mode"),
                                                   message_long(row, "one"), message_long(row, "other"));
        assert_string_equal(margin.text, message_text(row, "words"));
    }
}

static void a_stopwatch_runs_in_tenths_and_stops_at_the_time_that_was_scored(void **state) {
    MESSAGE_EACH (row, *state, "stopwatches") {
        phrase_text face = score_stopwatch(message_text(row, "game"), message_item(row, "rules"),
                                           message_long(row, "score"), message_whole(row, "clockMs", 0));
        assert_string_equal(face.text, message_text(row, "words"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_score_is_points_a_time_or_how_far_a_sprint_got),
        cmocka_unit_test(a_margin_is_given_only_between_scores_of_a_kind),
        cmocka_unit_test(a_stopwatch_runs_in_tenths_and_stops_at_the_time_that_was_scored),
    };
    return cmocka_run_group_tests(tests, read_vectors, drop_vectors);
}
