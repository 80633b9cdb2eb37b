// Writing and reading text: JSON, dates, files and names; and the hash, against libsodium's.
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "common/engine/calendar.h"
#include "common/engine/game.h"
#include "common/protocol/name.h"
#include "common/protocol/text_file.h"
#include "tests/unit/support/test.h"

static void the_writer_escapes_and_places_commas(void **state) {
    (void)state;
    char buffer[128];
    json_writer out = json_writer_over(buffer, sizeof buffer);
    json_open(&out, '{');
    json_string_field(&out, "a", "\"é\\\n");
    json_open_field(&out, "b", '[');
    json_int(&out, INT64_MIN);
    json_string(&out, NULL);
    json_close(&out, ']');
    json_close(&out, '}');
    assert_string_equal(json_finish(&out), "{\"a\":\"\\\"é\\\\\\u000a\",\"b\":[-9223372036854775808,null]}");
}

static void the_writer_spells_numbers_as_printf_does(void **state) {
    (void)state;
    for (uint64_t power = 1; power <= INT64_MAX; power *= 10) {
        for (int64_t value = (int64_t)power - 120; value <= (int64_t)power + 120; value++) {
            char written[24];
            char printed[24];
            json_writer out = json_writer_over(written, sizeof written);
            json_int(&out, value);
            (void)snprintf(printed, sizeof printed, "%lld", (long long)value);
            assert_string_equal(json_finish(&out), printed);
        }
    }
}

static void the_writer_stays_inside_its_buffer(void **state) {
    (void)state;
    char buffer[8];
    json_writer out = json_writer_over(buffer, sizeof buffer);
    json_string(&out, "12345");
    assert_false(out.overflowed);
    json_int(&out, 1);
    assert_true(out.overflowed);
    assert_string_equal(json_finish(&out), "\"12345\"");
}

static void dates_agree_with_the_c_library(void **state) {
    (void)state;
    for (time_t second = 0; second < INT64_C(8000000000); second += 86400 - 7) {
        char ours[CALENDAR_TIME_SIZE];
        char theirs[64];
        struct tm parts;
        calendar_format(second * 1000 + 42, ours);
        strftime(theirs, sizeof theirs, "%Y-%m-%dT%H:%M:%S.042Z", gmtime_r(&second, &parts));
        assert_string_equal(ours, theirs);
        int64_t read_ms = 0;
        assert_int_equal(calendar_parse(theirs, &read_ms), parts.tm_year > 70);
        assert_true(parts.tm_year == 70 || read_ms == second * 1000 + 42);
    }
    static const char *const wrong[] = {"2030-02-30",
                                        "2030-13-01",
                                        "2030-00-10",
                                        "2030-1-1",
                                        "2030-01-01T24:00:00Z",
                                        "2030-01-01T10:00:00",
                                        ""};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        assert_false(calendar_parse(wrong[i], &(int64_t){0}));
    }
}

static void the_hash_is_siphash(void **state) {
    (void)state;
    game_seed seed;
    assert_true(seed_parse("000102030405060708090a0b0c0d0eFF", &seed));
    unsigned char hash[8];
    crypto_shorthash_siphash24(hash, (const unsigned char[]){1, 2, 0, 0, 3, 0, 0, 4}, 8, seed.bytes);
    uint64_t ours = random_hash(&seed, 0x0201, 0x04000003);
    for (int i = 0; i < 8; i++) {
        assert_int_equal((ours >> 8 * i) & 0xff, hash[i]);
    }
}

static void the_reader_refuses_what_cjson_would_misread(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"\"a\\u0000b\"", "\\u0000"},
        {"\"a\\u12g4\"", "four hex digits"},
        {"\"a\nb\"", "control character"},
        {"{} x", "more text"},
        {"\x01{}", "control character"},
        {"\"\xc3\"", "not UTF-8"},
        {"[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]", "nested"},
        {"\"\\", "not valid JSON"},
        {"", "not valid JSON"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        json_fault fault = {0};
        assert_null(json_parse(cases[i][0], strlen(cases[i][0]), &fault));
        assert_contains(fault.message, cases[i][1]);
    }
}

static void a_message_with_a_broken_escape_is_still_read(void **state) {
    (void)state;
    const char text[] = "\"\\u0000 \\ud83d \\udc8e \\ud83d\\udc8e \\\\u0000\"";
    cJSON *root = json_parse_message(text, strlen(text), &(json_fault){0});
    assert_string_equal(cJSON_GetStringValue(root), "\x01 \x01 \x01 💎 \\u0000");
    cJSON_Delete(root);
}

static void numbers_must_be_whole_and_in_range(void **state) {
    (void)state;
    const char text[] = "{\"a\":25.0,\"b\":1e999,\"c\":1.5,\"d\":null,\"e\":\"\\\\u0000\"}";
    json_fault fault = {0};
    cJSON *root = json_parse(text, strlen(text), &fault);
    assert_int_equal(json_read_int(root, "a", 0, 30, -1, &fault), 25);
    assert_int_equal(json_read_int(root, "A", 0, 30, -1, &fault), -1);
    assert_int_equal(json_read_int(root, "d", 0, 30, -1, &fault), -1);
    assert_false(json_failed(&fault));
    for (const char *key = "b\0c\0e\0"; *key; key += 2) {
        fault = (json_fault){0};
        json_read_int(root, key, 0, JSON_INT_MAX, -1, &fault);
        assert_contains(fault.message, "whole number");
    }
    cJSON_Delete(root);
}

static void a_fault_never_splits_a_character(void **state) {
    (void)state;
    json_fault fault = {0};
    json_fail(&fault, "<%.3s>", "éé");
    assert_string_equal(fault.message, "<é?>");
}

static void assert_decodes(const char *bytes, size_t size, const char *expected) {
    text_file file;
    json_fault fault = {0};
    assert_int_equal(text_file_decode((const unsigned char *)bytes, size, &file, &fault), expected != NULL);
    if (expected) {
        assert_string_equal(file.text, expected);
    }
    free(file.text);
}

static void files_decode_from_any_unicode(void **state) {
    (void)state;
    assert_decodes("\xef\xbb\xbf{", 4, "{");
    assert_decodes("\xff\xfe{\0\xe9\0\x3d\xd8\x8e\xdc", 10, "{é💎");
    assert_decodes("\xfe\xff\0{", 4, "{");
    assert_decodes("{\0}\0", 4, "{}");
    assert_decodes("\0{\0}", 4, "{}");
    assert_decodes("\xff\xfe", 2, "");
    assert_decodes("\xff\xfe{\0}", 5, NULL);
    assert_decodes("\xff\xfe\x3d\xd8", 4, NULL);
}

static void names_in_any_script_are_cleaned(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {" \u3000Ada L\n", "Ada L"},
        {"Zoe\u0308", "Zoë"},
        {"श्रीलक्ष्मी", "श्रीलक्ष्मी"},
        {"I \u2764\ufe0f gems", "I \u2764\ufe0f gems"},
        {"宝石宝石宝石宝石宝石宝石宝石宝石宝石宝石", "宝石宝石宝石宝石宝石宝石宝石宝石宝石宝石"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char name[NAME_SIZE];
        assert_false(name_take(cases[i][0], name));
        assert_string_equal(name, cases[i][1]);
    }
}

static void names_that_hide_or_spill_are_refused(void **state) {
    (void)state;
    static const char *const cases[] = {
        "",
        "  ",
        "a\tb",
        "a\u200bb",
        "a\u200fb",
        "\u3164",
        "\u2800",
        "\u0301",
        "a\ufe0f",
        "a\u2028b",
        "\xff",
        "123456789012345678901",
        "x\u0301\u0302\u0303\u0304\u0305",
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char name[NAME_SIZE];
        assert_true(name_take(cases[i], name));
    }
}

static void names_that_read_the_same_share_a_key(void **state) {
    (void)state;
    char *key = name_key("Ｓtraße  \u2764\ufe0f");
    assert_string_equal(key, "strasse \u2764");
    free(key);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_writer_escapes_and_places_commas),
        cmocka_unit_test(the_writer_spells_numbers_as_printf_does),
        cmocka_unit_test(the_writer_stays_inside_its_buffer),
        cmocka_unit_test(dates_agree_with_the_c_library),
        cmocka_unit_test(the_hash_is_siphash),
        cmocka_unit_test(the_reader_refuses_what_cjson_would_misread),
        cmocka_unit_test(a_message_with_a_broken_escape_is_still_read),
        cmocka_unit_test(numbers_must_be_whole_and_in_range),
        cmocka_unit_test(a_fault_never_splits_a_character),
        cmocka_unit_test(files_decode_from_any_unicode),
        cmocka_unit_test(names_in_any_script_are_cleaned),
        cmocka_unit_test(names_that_hide_or_spill_are_refused),
        cmocka_unit_test(names_that_read_the_same_share_a_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
