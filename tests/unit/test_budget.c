// Charges, and the time that pays them off.
#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "server/base/budget.h"
#include "tests/unit/support/test.h"

#define MS INT64_C(1000000)

static int64_t time_ms;
static int64_t worked_ns;

static int64_t now_ms(void *context) {
    (void)context;
    return time_ms;
}

static int64_t work_ns(void *context) {
    (void)context;
    return worked_ns;
}

static int open_budget(void **state) {
    assert_true(sodium_init() >= 0);
    *state = budget_create(&(budget_clock){NULL, now_ms, work_ns});
    return 0;
}

static int close_budget(void **state) {
    budget_free(*state);
    return 0;
}

// What an address gets in an hour by asking on a new connection whenever it may.
static int64_t taken_in_an_hour(budget *shares, budget_limit limit, int64_t cost) {
    int64_t taken = 0;
    for (int64_t until_ms = time_ms + 3600000; time_ms < until_ms;) {
        payer *who = payer_open(shares, "greedy");
        if (!payer_excess(who, limit)) {
            payer_charge(who, limit, cost);
            taken += cost;
        }
        time_ms += payer_wait_ms(who, limit, BUDGET_SPENT);
        payer_release(who);
    }
    return taken;
}

static void after_its_burst_an_address_gets_a_tenth_of_a_thread_and_100_mb_an_hour(void **state) {
    for (budget_limit limit = LIMIT_LOOP; limit <= LIMIT_PLAYBACKS; limit++) {
        taken_in_an_hour(*state, limit, 20 * MS);
        assert_in_range(taken_in_an_hour(*state, limit, 20 * MS), 180000 * MS, 360000 * MS);
    }
    taken_in_an_hour(*state, LIMIT_DISK, 50000);
    assert_in_range(taken_in_an_hour(*state, LIMIT_DISK, 50000), 80000000, 100000000);
}

static void a_refusal_names_the_limit_and_who_has_spent_it(void **state) {
    payer *greedy = payer_open(*state, "school");
    payer *neighbour = payer_open(*state, "school");
    payer *stranger = payer_open(*state, "home");
    payer_charge(greedy, LIMIT_DISK, 3000000);
    assert_string_equal(error_message(payer_excess(greedy, LIMIT_DISK)),
                        "Too many games from this connection (limit: stored bytes). Wait a moment.");
    assert_false(payer_excess(greedy, LIMIT_LOOP));
    assert_false(payer_excess(neighbour, LIMIT_DISK));
    payer_charge(greedy, LIMIT_DISK, 30000000);
    assert_int_equal(payer_excess(neighbour, LIMIT_DISK), ERROR_ADDRESS_DISK);
    assert_false(payer_excess(stranger, LIMIT_DISK));
    payer_release(greedy);
    payer_release(neighbour);
    payer_release(stranger);
}

static void a_debt_outlasts_its_connections_and_any_number_of_other_addresses(void **state) {
    payer *who = payer_open(*state, "greedy");
    payer_charge(who, LIMIT_PLAYERS, 400);
    payer_release(who);
    for (int i = 0; i < 5000; i++) {
        char address[16];
        (void)snprintf(address, sizeof address, "%d", i);
        payer_release(payer_open(*state, address));
    }
    who = payer_open(*state, "greedy");
    assert_true(payer_excess(who, LIMIT_PLAYERS));
    payer_release(who);
}

static void the_loops_time_counts_for_the_innermost_payer(void **state) {
    payer *ada = payer_open(*state, "ada");
    payer *bob = payer_open(*state, "bob");
    payer *nobody = budget_begin(*state, ada);
    worked_ns += 100 * MS;
    payer *outer = budget_begin(*state, bob);
    worked_ns += 450 * MS;
    budget_end(*state, outer);
    budget_end(*state, nobody);
    worked_ns += 5000 * MS;
    assert_null(budget_payer(*state));
    assert_int_equal(payer_delay_ms(ada, LIMIT_LOOP), 0);
    assert_true(payer_excess(bob, LIMIT_LOOP));
    assert_int_equal(payer_wait_ms(bob, LIMIT_LOOP, BUDGET_OVERDRAWN), 0);
    payer_release(ada);
    payer_release(bob);
}

static void work_between_payers_is_shared_among_them(void **state) {
    payer *ada = payer_open(*state, "ada");
    int64_t began_ns = worked_ns;
    while (!payer_excess(ada, LIMIT_LOOP)) {
        payer *nobody = budget_begin(*state, ada);
        worked_ns += MS;
        budget_end(*state, nobody);
        worked_ns += MS;
    }
    assert_in_range(worked_ns - began_ns, 400 * MS, 450 * MS);
    payer_release(ada);
}

#define budget_test(test) cmocka_unit_test_setup_teardown(test, open_budget, close_budget)

int main(void) {
    const struct CMUnitTest tests[] = {
        budget_test(after_its_burst_an_address_gets_a_tenth_of_a_thread_and_100_mb_an_hour),
        budget_test(a_refusal_names_the_limit_and_who_has_spent_it),
        budget_test(a_debt_outlasts_its_connections_and_any_number_of_other_addresses),
        budget_test(the_loops_time_counts_for_the_innermost_payer),
        budget_test(work_between_payers_is_shared_among_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
