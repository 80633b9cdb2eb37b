// Checking a name takes the database as many steps when it is full as when it is new.
#include <sqlite3.h>
#include <stdio.h>

#include "server/store/jobs/jobs.h"
#include "tests/unit/support/store_jobs.h"
#include "tests/unit/support/world.h"

static int count_step(void *steps) {
    ++*(int *)steps;
    return 0;
}

static int steps_to_add(database *db, int number) {
    int steps = 0;
    sqlite3_progress_handler(db->sql.handle, 1, count_step, &steps);
    add_player(db, number);
    sqlite3_progress_handler(db->sql.handle, 0, NULL, NULL);
    return steps;
}

static void a_name_costs_the_same_among_many_players_and_blocked_words(void **state) {
    database *db = ((test_world *)*state)->db;
    run_command(db, STORE_BLOCK, "zz", NULL);
    add_player(db, 1);
    int when_new = steps_to_add(db, 2);
    for (int number = 10; number < 250; number++) {
        char word[16];
        (void)snprintf(word, sizeof word, "word%d", number);
        run_command(db, STORE_BLOCK, word, NULL);
        add_player(db, number);
    }
    assert_true(when_new > 0);
    assert_int_equal(steps_to_add(db, 3), when_new);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        world_test(a_name_costs_the_same_among_many_players_and_blocked_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
