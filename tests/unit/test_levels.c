// Reading a levels file: the forms that are taken, and the message for each fault.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/games/match3/match3.h"
#include "common/protocol/levels_reader.h"
#include "tests/unit/support/test.h"

// In these texts a ~ stands for a double quote.
#define RULES "~gridSize~: 6, ~moves~: 25, ~targetScore~: 400, ~colors~: 4"
#define LEVEL(number) "{~level~: " #number ", " RULES "}"
#define FILE_OF(levels) "{~match3~: [\n" levels "\n]}"
#define WITH(field) FILE_OF("{~level~: 1, " RULES ",\n" field "}")

typedef struct refusal {
    const char *text;
    const char *message;
} refusal;

static level_book *load(const char *text, json_fault *fault) {
    size_t size = strlen(text);
    unsigned char *bytes = malloc(size + 1);
    assert_non_null(bytes);
    for (size_t i = 0; i < size; i++) {
        bytes[i] = text[i] == '~' ? '"' : (unsigned char)text[i];
    }
    *fault = (json_fault){0};
    level_book *book = levels_load_bytes(bytes, size, fault);
    free(bytes);
    return book;
}

static void assert_refused(const refusal *cases, size_t count) {
    for (size_t i = 0; i < count; i++) {
        json_fault fault;
        assert_null(load(cases[i].text, &fault));
        assert_contains(fault.message, cases[i].message);
    }
}

static void a_game_left_out_keeps_its_levels(void **state) {
    (void)state;
    json_fault fault;
    level_book *book = load("{}", &fault);
    const game_campaign *campaign = levels_campaign(book, &match3_game);
    const game_rules first = {
        .values = {
            [MATCH3_GRID_SIZE] = 6, [MATCH3_COLORS] = 4, [MATCH3_MOVES] = 25, [MATCH3_TARGET_SCORE] = 400}};
    assert_true(levels_are_built_in(book, &match3_game));
    assert_int_equal(campaign->count, 20);
    assert_memory_equal(&campaign->levels[0].rules, &first, sizeof first);
    levels_free(book);
}

static void a_file_is_taken_as_people_save_it(void **state) {
    (void)state;
    json_fault fault;
    level_book *book = load("\xef\xbb\xbf{~match3~: [\r\n{~level~: 2.0, ~seconds~: 25.0, ~description~: "
                            "~It's “\\~ // ,] \\\\~, " RULES "},\r\n" LEVEL(1) "]}\r\n",
                            &fault);
    assert_string_equal(fault.message, "");
    const game_campaign *campaign = levels_campaign(book, &match3_game);
    assert_false(levels_are_built_in(book, &match3_game));
    assert_int_equal(campaign->count, 2);
    assert_null(campaign->levels[0].description);
    assert_int_equal(campaign->levels[1].rules.values[MATCH3_SECONDS], 25);
    assert_string_equal(campaign->levels[1].description, "It's “\" // ,] \\");
    levels_free(book);
}

static void slips_of_syntax_are_named(void **state) {
    (void)state;
    static const refusal cases[] = {
        {" \n", "it is empty"},
        {"```json\n{}\n```", "line 1: there is a Markdown code fence"},
        {WITH(""), "line 2: after \"colors\", there is a trailing comma"},
        {FILE_OF(LEVEL(1) ","), "line 2: after \"colors\", there is a trailing comma"},
        {FILE_OF(LEVEL(1) "\n" LEVEL(2)), "line 2: after \"colors\", a comma is missing"},
        {WITH("// easy"), "line 3: after \"colors\", there is a comment"},
        {WITH("“seconds”: 5"), "line 3: after \"colors\", there is a curly quote"},
        {WITH("'seconds': 5"), "line 3: after \"colors\", there is a single quote"},
        {WITH("seconds: 5"), "line 3: after \"colors\", a key in double quotes"},
        {WITH("~seconds~ 5"), "line 3: after \"seconds\", a colon is missing"},
        {WITH("~seconds~:"), "line 3: after \"seconds\", a value is missing"},
        {WITH("~seconds~:\u00a05"), "line 3: after \"seconds\", there is a no-break"},
        {WITH("~seconds~: 1,000"), "line 3: after \"seconds\", a number holds a comma"},
        {WITH("~seconds~: 1.000"), "line 3: after \"seconds\", the point could mark thousands"},
        {WITH("~seconds~: 60s"), "line 3: after \"seconds\", the value is neither"},
        {WITH("~description~: ~open"), "line 3: after \"description\", a text has no straight closing"},
        {WITH("~description~: ~caf\xe9~"), "line 3: the text is not UTF-8"},
        {"{~match3~: [\n" LEVEL(1), "line 2: the file ends, but the [ of line 1 is open"},
        {"{}\n{}", "line 2: there is more text"},
    };
    assert_refused(cases, COUNT_OF(cases));
}

static void wrong_games_and_numbering_are_named(void **state) {
    (void)state;
    static const refusal cases[] = {
        {"[]", "line 1: the file must be an object of games"},
        {"{\r~Match-3~: []}", "line 2: unknown game \"Match-3\"; did you mean \"match3\"?"},
        {"{~\\u001b~: []}", "line 1: unknown game \"?\"; the games are match3"},
        {"{~match3~: [[], {}],\r\n~match3~: []}", "line 2: the game \"match3\" is repeated from line 1"},
        {"{~match3~: {}}", "line 1: \"match3\" must be a list"},
        {FILE_OF(""), "line 1: \"match3\" has no levels"},
        {FILE_OF("7"), "line 2: each level of \"match3\" must be an object, not 7"},
        {FILE_OF(LEVEL(1) ",\n" LEVEL(1)), "line 3: \"level\" 1 is repeated from line 2"},
        {FILE_OF(LEVEL(1) ",\n" LEVEL(3)), "line 3: \"level\" is 3, but there is no level 2"},
        {FILE_OF(LEVEL(1001)), "line 2: \"level\" must be a whole number from 1 to 1000, not 1001"},
        {FILE_OF("{" RULES "}"), "line 2: \"level\" is missing"},
    };
    assert_refused(cases, COUNT_OF(cases));
}

static void wrong_keys_and_values_are_named(void **state) {
    (void)state;
    static const refusal cases[] = {
        {WITH("~colours~: 4"), "line 3: unknown key \"colours\"; did you mean \"colors\"?"},
        {WITH("~moves~: 25"), "line 3: the key \"moves\" is repeated from line 2"},
        {WITH("~seconds~: 3601"), "line 3: \"seconds\" must be a whole number from 0 to 3600, not 3601"},
        {WITH("~seconds~: 25.5"), "not 25.5"},
        {WITH("~seconds~: ~25~"), "not the text \"25\""},
        {WITH("~seconds~: null"), "not null"},
        {WITH("~description~: 5"), "line 3: \"description\" must be text"},
        {WITH("~description~: ~a\\nb~"), "line 3: \"description\" holds a control character"},
        {WITH("~baseGoal~: 300"), "line 2: in level 1, a campaign level cannot set"},
        {FILE_OF("{~level~: 1, ~gridSize~: 6}"), "line 2: \"colors\" is missing"},
        {FILE_OF("{~level~: 1, ~gridSize~: 6, ~colors~: 4}"), "line 2: in level 1, the rules must set"},
    };
    assert_refused(cases, COUNT_OF(cases));
}

static void sizes_are_limited(void **state) {
    (void)state;
    static char text[LEVELS_FILE_SIZE_MAX + 2];
    for (int excess = 0; excess <= 1; excess++) {
        json_fault fault;
        (void)snprintf(text, sizeof text, WITH("~description~: ~%*s~"), DESCRIPTION_BYTES_MAX + excess, "");
        levels_free(load(text, &fault));
        assert_string_equal(fault.message,
                            excess ? "line 3: \"description\" is too long: 401 bytes, where 400 is the most"
                                   : "");
        (void)snprintf(text, sizeof text, "%*s", LEVELS_FILE_SIZE_MAX + excess, "{}");
        levels_free(load(text, &fault));
        assert_string_equal(fault.message, excess ? "it is larger than 1 MiB" : "");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_left_out_keeps_its_levels),
        cmocka_unit_test(a_file_is_taken_as_people_save_it),
        cmocka_unit_test(slips_of_syntax_are_named),
        cmocka_unit_test(wrong_games_and_numbering_are_named),
        cmocka_unit_test(wrong_keys_and_values_are_named),
        cmocka_unit_test(sizes_are_limited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
