#include "tests/simulation/simulation.h"
#include "tests/unit/support/test.h"

enum {
    SEEDS = 3,
    STEPS = 6000,
    SHORT_STEPS = 500,
};

static void every_invariant_holds_through_every_kind_of_event(void **state) {
    (void)state;
    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        simulation_run(seed, STEPS, false);
    }
    assert_int_equal(tally_report_missing(), 0);
}

static void the_seed_alone_decides_what_happens(void **state) {
    (void)state;
    uint64_t digest = simulation_run(1, SHORT_STEPS, false);
    assert_int_not_equal(simulation_run(2, SHORT_STEPS, false), digest);
    assert_int_equal(simulation_run(1, SHORT_STEPS, false), digest);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_invariant_holds_through_every_kind_of_event),
        cmocka_unit_test(the_seed_alone_decides_what_happens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
