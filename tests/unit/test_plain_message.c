#include <string.h>

#include "common/engine/random.h"
#include "common/protocol/json_reader.h"
#include "common/protocol/plain_message.h"
#include "tests/unit/support/test.h"

static const char MOVE[] =
    "{\"type\":\"move\",\"id\":17,\"runId\":\"k3x9k3x9k3x9\",\"ply\":0,\"move\":\"a3b3\",\"atMs\":123456789}";

// Returns whether the quick reader took the text. If it did, cJSON must make the same of it.
static bool agrees(const char *text, size_t length) {
    plain_message room;
    const cJSON *plain = plain_message_read(&room, text, length);
    if (plain) {
        cJSON *parsed = json_parse_message(text, length, &(json_fault){0});
        assert_non_null(parsed);
        char *ours = cJSON_PrintUnformatted(plain);
        char *theirs = cJSON_PrintUnformatted(parsed);
        assert_string_equal(ours, theirs);
        cJSON_free(ours);
        cJSON_free(theirs);
        cJSON_Delete(parsed);
    }
    return plain != NULL;
}

static void moves_as_clients_write_them_are_taken(void **state) {
    (void)state;
    const char *const texts[] = {MOVE, "{\"type\": \"move\", \"move\": \"c7=5\"}", "{\"\":\"\"}"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_true(agrees(texts[i], strlen(texts[i])));
    }
}

static void anything_else_is_left_for_cjson(void **state) {
    (void)state;
    const char *const texts[] = {
        "",
        "{",
        "{}",
        "{\"a\":1,}",
        "{\"a\":1}x",
        "{\"a\":-1}",
        "{\"a\":1.5}",
        "{\"a\":1e3}",
        "{\"a\":4294967297}",
        "{\"a\":null}",
        "{\"a\":{}}",
        "{\"a\":\"\\n\"}",
        "{\"a\":\"\xc3\xa9\"}",
        "{\"a\":1,\"b\":2,\"c\":3,\"d\":4,\"e\":5,\"f\":6,\"g\":7,\"h\":8,\"i\":9}",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_false(agrees(texts[i], strlen(texts[i])));
    }
}

static void the_longest_plain_message_is_taken_and_no_longer(void **state) {
    (void)state;
    for (size_t length = PLAIN_TEXT_MAX; length <= PLAIN_TEXT_MAX + 1; length++) {
        char text[PLAIN_TEXT_MAX + 2] = "{\"a\":\"";
        memset(text + 6, 'x', length - 8);
        text[length - 2] = '"';
        text[length - 1] = '}';
        assert_int_equal(agrees(text, length), length == PLAIN_TEXT_MAX);
    }
}

static void a_damaged_move_is_never_read_otherwise_than_cjson_reads_it(void **state) {
    (void)state;
    static const char bytes[] = "{}[]\",: \\0159-.eEtnx\t\x7f\x80";
    const game_seed seed = {{8}};
    uint32_t draws = 0;
    int taken = 0;
    for (int round = 0; round < 50000; round++) {
        char text[sizeof MOVE];
        memcpy(text, MOVE, sizeof text);
        for (int change = 0; change <= round % 3; change++) {
            uint32_t at = random_draw(&seed, 0, &draws, sizeof text - 1);
            text[at] = bytes[random_draw(&seed, 0, &draws, sizeof bytes)];
        }
        taken += agrees(text, round % 7 ? sizeof text - 1 : random_draw(&seed, 0, &draws, sizeof text));
    }
    assert_in_range(taken, 5000, 45000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_as_clients_write_them_are_taken),
        cmocka_unit_test(anything_else_is_left_for_cjson),
        cmocka_unit_test(the_longest_plain_message_is_taken_and_no_longer),
        cmocka_unit_test(a_damaged_move_is_never_read_otherwise_than_cjson_reads_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
