// Ratings, against the figures of Glickman's worked example.
#include "server/store/ranks/glicko2.h"
#include "tests/unit/support/test.h"

static void the_worked_example_agrees(void **state) {
    (void)state;
    const glicko2_game games[] = {{{1400, 30, 0.06}, 1}, {{1550, 100, 0.06}, 0}, {{1700, 300, 0.06}, 0}};
    glicko2 after = glicko2_update((glicko2){1500, 200, 0.06}, games, 3);
    // The paper rounds as it goes, which accounts for its 1464.06.
    assert_float_equal(after.rating, 1464.06, 0.01);
    assert_float_equal(after.deviation, 151.52, 0.01);
    assert_float_equal(after.volatility, 0.05999, 0.00001);
}

static void a_great_upset_raises_volatility(void **state) {
    (void)state;
    glicko2 after = glicko2_update((glicko2){1200, 50, 0.06}, &(glicko2_game){{2400, 50, 0.06}, 1}, 1);
    assert_true(after.volatility > 0.06 && after.volatility < 0.07);
    assert_true(after.rating > 1210 && after.rating < 1220);
}

static void rest_adds_doubt_up_to_a_newcomers(void **state) {
    (void)state;
    glicko2 settled = {1800, 60, 0.06};
    assert_float_equal(glicko2_rest(settled, 0).deviation, 60, 0.001);
    assert_float_equal(glicko2_rest(settled, 1).deviation, 60.899, 0.001);
    assert_float_equal(glicko2_rest(settled, 5000).deviation, 350, 0.001);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_worked_example_agrees),
        cmocka_unit_test(a_great_upset_raises_volatility),
        cmocka_unit_test(rest_adds_doubt_up_to_a_newcomers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
