// The load's arithmetic and reading: percentiles, the schedule, and picking fields out of messages.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/bot/load/report.h"
#include "client/bot/load/scan.h"
#include "common/engine/base.h"
#include "tests/unit/support/test.h"

static void any_value_comes_back_to_within_a_hundredth(void **state) {
    (void)state;
    static histogram values;
    for (int64_t value = 0; value < INT64_MAX / 2; value += value / 23 + 1) {
        values = (histogram){0};
        histogram_add(&values, value);
        histogram_add(&values, INT64_MAX);
        assert_in_range(histogram_percentile(&values, 0.5), value - value / 100, value + value / 100);
    }
}

static void percentiles_count_from_the_least(void **state) {
    (void)state;
    static histogram values;
    assert_int_equal(histogram_percentile(&values, 0.99), 0);
    assert_true(histogram_mean(&values) == 0);
    for (int value = 100; value >= 1; value--) {
        histogram_add(&values, value);
    }
    assert_int_equal(histogram_percentile(&values, 0), 1);
    assert_int_equal(histogram_percentile(&values, 0.5), 50);
    assert_int_equal(histogram_percentile(&values, 0.99), 99);
    assert_int_equal(histogram_percentile(&values, 0.999), 100);
    assert_true(histogram_mean(&values) == 50.5);
    histogram_add(&values, -5);
    histogram_add(&values, 1 << 20);
    assert_int_equal(histogram_percentile(&values, 0), 0);
    assert_int_equal(histogram_percentile(&values, 1), 1 << 20);
}

static span span_of(const char *text) {
    return (span){text, strlen(text)};
}

static void scanning_finds_keys_and_nothing_like_them(void **state) {
    (void)state;
    span json = span_of("{\"name\":\"\\\"ply\\\":9\",\"a\":\"ply\",\"reply\":8,\"plyx\":7, \"ply\" : 12,"
                        "\"big\":99999999999999999999999,\"over\":null,\"path\":\"a\\\\\",\"cut\":\"abc");
    assert_int_equal(scan_count(json, "ply"), 12);
    assert_int_equal(scan_count(json, "big"), UINT32_MAX);
    assert_int_equal(scan_count(json, "over"), 0);
    assert_int_equal(scan_value(json, "absent").length, 0);
    assert_true(span_equals(scan_string(json, "name"), "\\\"ply\\\":9"));
    assert_true(span_equals(scan_string(json, "path"), "a\\\\"));
    assert_int_equal(scan_string(json, "over").length, 0);
    assert_int_equal(scan_string(json, "cut").length, 0);
}

// The copy is exactly as long as the message, so that the sanitizer sees any read beyond it.
static load_event decode_part(const char *text, size_t length) {
    uint8_t *payload = malloc(length);
    assert_non_null(payload);
    memcpy(payload, text, length);
    load_event event = {0};
    LOAD_GEMRACE_DIALECT.decode(payload, length, &event);
    free(payload);
    return event;
}

static load_event decode(const char *text) {
    return decode_part(text, strlen(text));
}

#define STARTED                                                                                              \
    "{\"type\":\"started\",\"runId\":\"k3x9\",\"commitment\":\"ab\",\"clockMs\":1500,"                       \
    "\"state\":{\"ply\":3,\"over\":null,\"hint\":\"e4f4\"}}"

static void a_move_hands_back_what_the_server_said(void **state) {
    (void)state;
    load_event event = decode(STARTED);
    assert_int_equal(event.kind, LOAD_EVENT_STARTED);
    assert_false(event.over);
    load_request move = {LOAD_REQUEST_MOVE, 7, &event.run_id, &event.hint, event.ply, event.clock_ms};
    uint8_t payload[LOAD_PAYLOAD_SIZE];
    uint8_t opcode = 0;
    size_t length = LOAD_GEMRACE_DIALECT.encode(&move, payload, &opcode);
    payload[length] = '\0';
    assert_int_equal(opcode, LOAD_OPCODE_TEXT);
    assert_string_equal(
        (char *)payload,
        "{\"type\":\"move\",\"id\":7,\"runId\":\"k3x9\",\"ply\":3,\"move\":\"e4f4\",\"atMs\":1500}");
}

static void endings_and_errors_are_told_apart(void **state) {
    (void)state;
    assert_true(decode("{\"type\":\"moved\",\"state\":{\"over\":\"moves\",\"hint\":null}}").over);
    assert_int_equal(decode("{\"type\":\"error\",\"code\":\"no_run\"}").kind, LOAD_EVENT_TOO_LATE);
    assert_int_equal(decode("{\"type\":\"overture\"}").kind, LOAD_EVENT_OTHER);
    load_event event = decode("{\"type\":\"error\",\"code\":\"stale\"}");
    assert_int_equal(event.kind, LOAD_EVENT_ERROR);
    assert_string_equal(event.error_code, "stale");
    event = decode("{\"type\":\"over\",\"saved\":false}");
    assert_string_equal(event.error_code, "not_saved");
    assert_int_equal(decode("{\"type\":\"over\",\"saved\":true}").error_code[0], '\0');
}

static void a_cut_or_oversized_hint_is_no_hint(void **state) {
    (void)state;
    for (size_t length = 1; length < strlen(STARTED) - strlen("}}"); length++) {
        assert_int_equal(decode_part(STARTED, length).hint.length, 0);
    }
    char text[200];
    snprintf(text, sizeof text, "{\"type\":\"moved\",\"state\":{\"hint\":\"%0*d\"}}", LOAD_HINT_SIZE + 1, 0);
    assert_int_equal(decode(text).hint.length, 0);
}

static void error_codes_are_tamed_and_bounded(void **state) {
    (void)state;
    static load_report report;
    report_count_error(&report, "a\"\x1b");
    report_count_error(&report, "a\\\n");
    assert_string_equal(report.errors[0].code, "a__");
    assert_int_equal(report.errors[0].count, 2);
    for (int letter = 'a'; letter <= 'z'; letter++) {
        report_count_error(&report, (char[]){(char)letter, '\0'});
    }
    assert_int_equal(report.error_code_count, REPORT_ERROR_CODES_MAX);
    assert_int_equal(report.errors[REPORT_ERROR_CODES_MAX - 1].count, 26 - (REPORT_ERROR_CODES_MAX - 2));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_value_comes_back_to_within_a_hundredth),
        cmocka_unit_test(percentiles_count_from_the_least),
        cmocka_unit_test(scanning_finds_keys_and_nothing_like_them),
        cmocka_unit_test(a_move_hands_back_what_the_server_said),
        cmocka_unit_test(endings_and_errors_are_told_apart),
        cmocka_unit_test(a_cut_or_oversized_hint_is_no_hint),
        cmocka_unit_test(error_codes_are_tamed_and_bounded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
