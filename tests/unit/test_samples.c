#include "server/base/samples.h"
#include "tests/unit/support/test.h"

#define MINUTE(n) ((INT64_C(30000000) + (n)) * SAMPLE_MS)

static sample steps[SAMPLES_KEPT];
static int64_t ends_at_ms;

static size_t read_steps(const sample_log *log, size_t minutes, size_t max) {
    return samples_read(log, minutes, steps, max, &ends_at_ms);
}

static void assert_step(size_t at, sample expected) {
    assert_memory_equal(&steps[at], &expected, sizeof expected);
}

static void a_step_has_its_peak_and_what_was_played_in_it(void **state) {
    (void)state;
    static sample_log log;
    samples_note(&log, MINUTE(3), (sample){7, 1, 10});
    samples_note(&log, MINUTE(3) + 1000, (sample){2, 2, 15});
    samples_note(&log, MINUTE(4), (sample){3, 2, 16});
    samples_note(&log, MINUTE(6), (sample){1, 5, 20});
    assert_int_equal(read_steps(&log, 1, 60), 4);
    assert_int_equal(ends_at_ms, MINUTE(7));
    assert_step(0, (sample){7, 2, 15});
    assert_step(1, (sample){3, 0, 1});
    assert_step(2, (sample){0, 0, 0});
    assert_step(3, (sample){1, 3, 4});
    assert_int_equal(read_steps(&log, 5, 60), 2);
    assert_int_equal(ends_at_ms, MINUTE(10));
    assert_step(0, (sample){7, 2, 16});
    assert_step(1, (sample){1, 3, 4});
}

static void only_the_last_day_is_kept(void **state) {
    (void)state;
    static sample_log log;
    for (uint64_t i = 0; i < 2000; i++) {
        samples_note(&log, MINUTE((int64_t)i), (sample){i, i, 2 * i});
    }
    assert_int_equal(read_steps(&log, 1, 60), 60);
    assert_step(0, (sample){1940, 1, 2});
    assert_int_equal(read_steps(&log, 5, SAMPLES_KEPT), SAMPLES_KEPT / 5);
    assert_step(0, (sample){564, 5, 10});
    samples_note(&log, MINUTE(1000000), (sample){1, 1999, 3998});
    assert_int_equal(read_steps(&log, SAMPLES_KEPT, 2), 2);
    assert_step(0, (sample){0, 0, 0});
    assert_step(1, (sample){1, 0, 0});
}

static void a_date_that_goes_back_loses_nothing(void **state) {
    (void)state;
    static sample_log log;
    samples_note(&log, MINUTE(100), (sample){1, 1, 1});
    samples_note(&log, MINUTE(10), (sample){1, 2, 2});
    samples_note(&log, MINUTE(11), (sample){1, 3, 3});
    assert_int_equal(read_steps(&log, 1, 60), 2);
    assert_int_equal(ends_at_ms, MINUTE(12));
    assert_step(0, (sample){1, 2, 2});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_has_its_peak_and_what_was_played_in_it),
        cmocka_unit_test(only_the_last_day_is_kept),
        cmocka_unit_test(a_date_that_goes_back_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
