#include <string.h>

#include "client/bot/pattern.h"
#include "client/bot/script_reader.h"
#include "tests/unit/support/test.h"

static bool parse(const char *text, script *parsed, script_fault *fault) {
    return script_parse((const unsigned char *)text, strlen(text), parsed, fault);
}

static cJSON *json(const char *text) {
    json_fault fault = {0};
    cJSON *parsed = json_parse(text, strlen(text), &fault);
    assert_non_null(parsed);
    return parsed;
}

static void steps_keep_their_lines_and_lose_their_comments(void **state) {
    (void)state;
    script parsed;
    script_fault fault;
    assert_true(parse("\xef\xbb\xbfneeds\ttest-mode # why {\r\n\r\n"
                      "  ada joins\r"
                      "ada sends {\"a\": \" # \\\" [\", # more\n  \"b\": [\n]}\n"
                      "repeat 3 ada  sends\ttext {\" # kept \n"
                      "  advance 2 min",
                      &parsed, &fault));
    assert_int_equal(parsed.step_count, 5);
    assert_string_equal(json_field(parsed.steps[2].json, "a")->valuestring, " # \" [");
    assert_int_equal(parsed.steps[3].line, 7);
    assert_int_equal(parsed.steps[3].repeats, 3);
    assert_string_equal(parsed.steps[3].text, "{\" # kept");
    assert_int_equal(parsed.steps[4].number, 120000);
    script_free(&parsed);
}

static void each_fault_names_its_line_and_cause(void **state) {
    (void)state;
    static const struct {
        const char *text;
        size_t line;
        const char *cause;
    } cases[] = {
        {"# only a comment", 0, "no steps"},
        {"ada joins\nadda drops", 2, "no client adda"},
        {"ada jions", 1, "not \"jions\""},
        {"a_very_long_name joins", 1, "up to 11"},
        {"ada joins\nada sends {\nada drops", 2, "not valid JSON"},
        {"ada joins\nada sends []", 2, "a JSON object"},
        {"ada joins\nada sends {\u201ca\u201d: 1}", 2, "curly quotes"},
        {"ada\u00a0joins", 1, "no-break space"},
        {"\x1b[1mada joins", 1, "colour codes"},
        {"ada joins\n# caf\xe9", 2, "not UTF-8"},
        {"ada joins\nada drops now", 2, "the end of the line"},
        {"ada joins\nada expects close 99", 2, "from 1000 to 4999"},
        {"repeat 99999999999999999999 ada joins", 1, "a count"},
        {"advance 1s", 1, "needs test-mode"},
        {"restart", 1, "needs own-server"},
        {"needs test-mode\nadvance 401d", 2, "up to 400d"},
        {"needs test-mode\nadvance 5", 2, "a time"},
        {"needs luck", 1, "rate-limits"},
        {"ada joins\nneeds test-mode", 2, "at the top"},
        {"get healthz 200", 1, "a route"},
        {"keep hint state.hint", 1, "= and a field"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        script parsed;
        script_fault fault;
        assert_false(parse(cases[i].text, &parsed, &fault));
        assert_contains(fault.cause.message, cases[i].cause);
        assert_int_equal(fault.line, cases[i].line);
    }
}

static void patterns_match_in_part(void **state) {
    (void)state;
    // A pattern, and where it differs.
    static const char *const cases[][2] = {
        {"{\"n\": 2, \"gone\": null, \"none\": null}", NULL},
        {"{\"list\": [{\"a\": \"${two}\"}, \"*\"], \"text\": \"$$${two}\"}", NULL},
        {"{\"list\": [{}, \"...\"], \"star\": \"$*\"}", NULL},
        {"{\"n\": \"2\"}", "n"},
        {"{\"n\": {}}", "n"},
        {"{\"n\": null}", "n"},
        {"{\"N\": 2}", "N"},
        {"{\"none\": \"*\"}", "none"},
        {"{\"text\": \"${star}\"}", "text"},
        {"{\"list\": [{}]}", "list"},
        {"{\"list\": [\"*\", \"*\", \"*\"]}", "list"},
        {"{\"list\": [\"...\", 5]}", "list.0"},
        {"{\"list\": [{\"a\": 3}, \"...\"]}", "list.0.a"},
    };
    cJSON *values = json("{\"two\": 2, \"star\": \"*\"}");
    cJSON *actual = json(
        "{\"n\": 2, \"none\": null, \"text\": \"$2\", \"star\": \"*\", \"list\": [{\"a\": 2, \"b\": 1}, 5]}");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        json_fault fault = {0};
        char path[PATTERN_PATH_SIZE];
        cJSON *written = json(cases[i][0]);
        cJSON *pattern = pattern_fill(written, values, true, &fault);
        assert_int_equal(pattern_matches(pattern, actual, path), !cases[i][1]);
        assert_string_equal(path, cases[i][1] ? cases[i][1] : "");
        cJSON_Delete(pattern);
        cJSON_Delete(written);
    }
    assert_int_equal(pattern_find(actual, "list.0.b")->valueint, 1);
    assert_null(pattern_find(actual, "list.4294967296"));
    cJSON_Delete(actual);
    cJSON_Delete(values);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_keep_their_lines_and_lose_their_comments),
        cmocka_unit_test(each_fault_names_its_line_and_cause),
        cmocka_unit_test(patterns_match_in_part),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
