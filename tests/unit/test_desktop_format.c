#include <stdlib.h>

#include "client/sdl/core/format.h"
#include "tests/unit/support/test.h"

#define assert_says(phrase, words) assert_string_equal((phrase).text, words)

static void numbers_are_grouped_and_signed(void **state) {
    (void)state;
    assert_says(format_number(-1234567), "-1,234,567");
    assert_says(format_decimal(2.5, 2), "2.50");
    assert_says(format_number(999), "999");
    assert_says(format_change(-1200), "−1,200");
    assert_says(format_change(0), "+0");
}

static void times_change_form_as_they_grow(void **state) {
    (void)state;
    assert_says(format_seconds(99), "99");
    assert_says(format_duration(99), "99 s");
    assert_says(format_duration(100), "1:40");
    assert_says(format_hours(format_seconds_left(3599001)), "1:00:00");
    assert_says(format_hours(format_seconds_left(-5000)), "0:00:00");
    assert_says(format_finish(59999), "59.99 s");
    assert_says(format_finish(69059), "1:09.05");
}

static void a_day_is_the_same_everywhere_and_a_moment_is_local(void **state) {
    (void)state;
    assert_says(format_date("2030-01-31", FORMAT_FULL_DATE), "Thursday, 31 January 2030");
    assert_says(format_date("2028-03-01T02:00:00.999Z", FORMAT_DAY_MONTH), "29 Feb");
    assert_says(format_date("2028-03-09T02:00:00Z", FORMAT_MONTH_YEAR), "March 2028");
    assert_says(format_date("2028-03-01", FORMAT_MONTH_YEAR), "March 2028");
    assert_says(format_period_start("2028-03-31", "month", 1), "2028-02-01");
    assert_says(format_period_start("2028-03-31", "month", 3), "2027-12-01");
    assert_says(format_period_start("2028-03-05", "week", 0), "2028-02-28");
    assert_says(format_period_start("2028-03-06", "week", 1), "2028-02-28");
    assert_says(format_period_start("2028-03-01", "day", 1), "2028-02-29");
    const char *const nonsense[] = {"", "soon", "2030-02-30", "2030-13-01", "2030-01-01T25:00:00Z"};
    for (size_t i = 0; i < sizeof nonsense / sizeof *nonsense; i++) {
        assert_says(format_date(nonsense[i], FORMAT_FULL_DATE), "");
        assert_says(format_age(nonsense[i], 0), "");
    }
}

static void ages_read_naturally_also_on_a_clock_that_is_behind(void **state) {
    (void)state;
    const int64_t minute_ms = 60000;
    const char *date = "1970-01-01T01:00:00Z";
    assert_says(format_age(date, 0), "just now");
    assert_says(format_age(date, 119 * minute_ms), "59 min ago");
    assert_says(format_age(date, 120 * minute_ms), "1 hour ago");
    assert_says(format_age(date, 3000 * minute_ms), "2 days ago");
}

int main(void) {
    setenv("TZ", "America/New_York", 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_grouped_and_signed),
        cmocka_unit_test(times_change_form_as_they_grow),
        cmocka_unit_test(a_day_is_the_same_everywhere_and_a_moment_is_local),
        cmocka_unit_test(ages_read_naturally_also_on_a_clock_that_is_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
