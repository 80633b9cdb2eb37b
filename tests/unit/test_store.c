// The database: all or nothing under any failure, and ranks that agree with SQL.
#include <sqlite3.h>
#include <string.h>

#include "server/store/jobs/jobs.h"
#include "tests/unit/support/store_jobs.h"
#include "tests/unit/support/world.h"

static database *database_of(void **state) {
    return ((test_world *)*state)->db;
}

static int fail_at_zero(void *countdown) {
    return --*(int *)countdown == 0;
}

static void a_failure_at_any_step_stores_all_or_nothing(void **state) {
    database *db = database_of(state);
    add_player(db, 1);
    store_job job = {0};
    store_job *jobs[] = {&job};
    describe_result(&job, 1, 1, 100);
    run_one(db, &job);
    describe_result(&job, 1, 2, 200);
    int failures = 0;
    for (;; failures++) {
        int countdown = failures + 1;
        sqlite3_progress_handler(db->sql.handle, 1, fail_at_zero, &countdown);
        database_verdict verdict = database_run(db, jobs, 1);
        sqlite3_progress_handler(db->sql.handle, 0, NULL, NULL);
        int64_t stored = sql_scalar(&db->sql, "SELECT count(*) FROM runs WHERE score = 200", NULL);
        assert_int_equal(sql_scalar(&db->sql, "SELECT count(*) FROM bests WHERE score = 200", NULL),
                         PERIOD_COUNT * stored);
        assert_int_equal(top_score(db, classic_board()), stored ? 200 : 100);
        if (verdict == DATABASE_DONE) {
            assert_int_equal(stored, 1);
            break;
        }
        assert_int_equal(job.status, STORE_UNAVAILABLE);
    }
    assert_true(failures > 10);
}

static void a_result_saved_twice_is_stored_once(void **state) {
    database *db = database_of(state);
    add_player(db, 1);
    store_job job = {0};
    for (int i = 0; i < 2; i++) {
        describe_result(&job, 1, 1, 100);
        run_one(db, &job);
        assert_true(job.result.outcome.new_best);
    }
    assert_int_equal(sql_scalar(&db->sql, "SELECT count(*) FROM runs", NULL), 1);
}

static void ranks_equal_a_plain_count(void **state) {
    database *db = database_of(state);
    uint32_t counter = 0;
    for (int player = 0; player < 60; player++) {
        add_player(db, player);
    }
    for (int run = 0; run < 400; run++) {
        store_job job = {0};
        int player = (int)random_draw(&(game_seed){{1}}, 0, &counter, 60);
        describe_result(&job, player, run, 50 * (int64_t)random_draw(&(game_seed){{1}}, 0, &counter, 40));
        run_one(db, &job);
        int64_t better = sql_scalar(&db->sql, "SELECT count(DISTINCT player) FROM runs WHERE score > ?",
                                    SQL_VALUES(sql_int(job.result.outcome.best)));
        assert_int_equal(job.result.outcome.rank, better + 1);
    }
}

static void other_rules_have_a_board_of_their_own(void **state) {
    database *db = database_of(state);
    add_player(db, 1);
    store_job job = {0};
    board_key board = classic_board();
    for (int32_t variant = 0; variant < 3; variant++) {
        describe_result(&job, 1, variant, 1000 - variant);
        job.result.board.rules.values[2] = variant;
        run_one(db, &job);
    }
    for (int32_t variant = 0; variant <= 3; variant++) {
        board.rules.values[2] = variant;
        assert_int_equal(top_score(db, board), variant < 3 ? 1000 - variant : -1);
    }
}

static void a_job_tells_what_it_cost(void **state) {
    database *db = database_of(state);
    add_player(db, 1);
    static char replay[100 * 1000];
    store_job job = {0};
    describe_result(&job, 1, 1, 100);
    job.result.replay = memset(replay, ' ', sizeof replay - 1);
    run_one(db, &job);
    assert_in_range(database_growth(db), sizeof replay - 8192, sizeof replay + 8192);
    assert_true(job.work_ns > 0);
    top_score(db, classic_board());
    assert_int_equal(database_growth(db), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        world_test(a_failure_at_any_step_stores_all_or_nothing),
        world_test(a_result_saved_twice_is_stored_once),
        world_test(ranks_equal_a_plain_count),
        world_test(other_rules_have_a_board_of_their_own),
        world_test(a_job_tells_what_it_cost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
