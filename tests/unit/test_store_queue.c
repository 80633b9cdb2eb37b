// The moderators' jobs cost no more for all that has been dealt with, in steps of SQLite's virtual machine.
#include <sqlite3.h>
#include <stdlib.h>

#include "common/base/system.h"
#include "server/store/jobs/complaints.h"
#include "tests/unit/support/store_jobs.h"
#include "tests/unit/support/world.h"

enum {
    YOUNG_ROWS = 2500, // More players than one search looks at.
    OLD_ROWS = 6000,
    SLACK_STEPS = 20,
};

#define COUNTING "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?) "

// Player 1 has often reported player 2, and two reports are open. So is one of the many suspects.
static database *open_aged(int rows) {
    char fault[256];
    database *db = database_open(":memory:", fault, sizeof fault);
    add_player(db, 1);
    add_player(db, 2);
    const char *const fillings[] = {
        COUNTING "INSERT INTO players (public_id, token_hash, name, name_key, bot, created_at_ms)"
                 " SELECT 'x' || i, randomblob(32), 'Mole ' || i, 'mole ' || i, 0, 0 FROM n",
        COUNTING
        "INSERT INTO reports SELECT i, one.id, two.id, '', 'Rude', 0, i <= 2"
        " FROM n, players AS one, players AS two WHERE one.public_id = 'p1' AND two.public_id = 'p2'",
        COUNTING "INSERT INTO suspects SELECT i, i + 5, 'timing', i, i = 1 FROM n",
        COUNTING
        "INSERT INTO events SELECT i, 4, 'Level_Start', 'match3', 'classic', 1, 0, 0, '', 0, '', '', 0"
        " FROM n",
    };
    for (size_t i = 0; i < COUNT_OF(fillings); i++) {
        sql_run(&db->sql, fillings[i], SQL_VALUES(sql_int(rows)));
    }
    assert_int_equal(db->sql.error, 0);
    return db;
}

static int count_step(void *steps) {
    ++*(int64_t *)steps;
    return 0;
}

static int64_t steps_of(database *db, store_kind kind) {
    store_job job = {
        .kind = kind,
        .complaint = {.reporter_id = "p1", .player_id = "p2", .subject_id = "r1", .at_ms = INT32_MAX}};
    job.complaint.text = system_copy_text("rat");
    int64_t steps = 0;
    sqlite3_progress_handler(db->sql.handle, 1, count_step, &steps);
    run_one(db, &job);
    sqlite3_progress_handler(db->sql.handle, 0, NULL, NULL);
    assert_true(kind != STORE_READ_QUEUE || (job.complaint.total == 3 && job.complaint.count == 3));
    store_job_release(&job);
    return steps;
}

static int64_t steps_of_acting(database *db) {
    store_job shell = {0};
    report_list reports = {0};
    int64_t player = players_row(db, "p2");
    int64_t steps = 0;
    sqlite3_progress_handler(db->sql.handle, 1, count_step, &steps);
    complaints_list(db, &shell, player, &reports);
    complaints_close(db, &shell, player);
    sqlite3_progress_handler(db->sql.handle, 0, NULL, NULL);
    assert_int_equal(reports.count, PLAYER_REPORTS_MAX);
    assert_int_equal(complaints_waiting(db, &shell), 0);
    free(reports.items);
    return steps;
}

static void no_job_grows_with_age(void **state) {
    (void)state;
    static const store_kind kinds[] = {STORE_READ_QUEUE, STORE_FILE_REPORT, STORE_DISMISS_ITEM,
                                       STORE_FIND_MATCHING, STORE_READ_FUNNEL};
    database *young = open_aged(YOUNG_ROWS);
    database *old = open_aged(OLD_ROWS);
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        assert_in_range(steps_of(old, kinds[i]), 1, steps_of(young, kinds[i]) + SLACK_STEPS);
    }
    assert_in_range(steps_of_acting(old), 1, steps_of_acting(young) + SLACK_STEPS);
    database_close(young);
    database_close(old);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_job_grows_with_age)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
