// A battle, a series and a room's terms in words, against tests/vectors/verdicts.json, as on the page.
#include "client/sdl/race/choices.h"
#include "client/sdl/race/words.h"
#include "common/protocol/text_file.h"
#include "tests/unit/support/test.h"

static int read_vectors(void **state) {
    *state = text_file_read_json(TESTS_DIR "/vectors/verdicts.json", UINT16_MAX, &(json_fault){0});
    return !*state;
}

static int drop_vectors(void **state) {
    cJSON_Delete(*state);
    race_forget_choices();
    return 0;
}

static void assert_verdict(race_verdict verdict, const cJSON *row) {
    assert_string_equal(verdict.title.text, message_text(row, "title"));
    assert_string_equal(verdict.line.text, message_text(row, "line"));
}

static void a_battle_is_told_from_the_readers_side(void **state) {
    assert_true(message_count(*state, "battles") > 0);
    MESSAGE_EACH (row, *state, "battles") {
        assert_verdict(race_battle_verdict(row, message_text(row, "me")), row);
    }
}

static void a_series_names_its_leader_and_then_its_winner(void **state) {
    assert_true(message_count(*state, "series") > 0);
    MESSAGE_EACH (row, *state, "series") {
        assert_verdict(
            race_series_verdict(message_item(row, "series"), *state, NULL, message_text(row, "me")), row);
    }
}

static void terms_list_only_what_is_set(void **state) {
    assert_true(message_count(*state, "rooms") > 0);
    MESSAGE_EACH (room, *state, "rooms") {
        assert_string_equal(race_terms(room).text, message_text(room, "terms"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_battle_is_told_from_the_readers_side),
        cmocka_unit_test(a_series_names_its_leader_and_then_its_winner),
        cmocka_unit_test(terms_list_only_what_is_set),
    };
    return cmocka_run_group_tests(tests, read_vectors, drop_vectors);
}
