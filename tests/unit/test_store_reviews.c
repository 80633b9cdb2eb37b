// The order in which runs are reviewed, the queue's bound, and when their figures make a suspect.
#include <stdio.h>

#include "server/store/jobs/jobs.h"
#include "tests/unit/support/store_jobs.h"
#include "tests/unit/support/world.h"

static int open_store(void **state) {
    char fault[256];
    *state = database_open(":memory:", fault, sizeof fault);
    add_player(*state, 1);
    return 0;
}

static int close_store(void **state) {
    assert_string_equal(database_message(*state), "");
    database_close(*state);
    return 0;
}

static void finish_run(database *db, int player, int run, int64_t score, bool is_paid) {
    store_job job = {0};
    describe_result(&job, player, run, score);
    job.result.is_review_paid = is_paid;
    run_one(db, &job);
}

static void assert_due(database *db, const char *expected) {
    store_job job = {.kind = STORE_READ_UNREVIEWED};
    run_one(db, &job);
    char due[256] = "";
    for (size_t i = 0, length = 0; i < job.reviews.count; i++) {
        length += (size_t)snprintf(due + length, sizeof due - length, " %s", job.reviews.items[i].run_id);
    }
    store_job_release(&job);
    assert_string_equal(due, expected);
}

static void review_all_as(database *db, run_figures figures) {
    store_job job = {.kind = STORE_READ_UNREVIEWED};
    run_one(db, &job);
    for (; job.reviews.reviewed < job.reviews.count; job.reviews.reviewed++) {
        job.reviews.items[job.reviews.reviewed].figures = figures;
    }
    job.kind = STORE_SAVE_REVIEWS;
    run_one(db, &job);
    store_job_release(&job);
}

static int64_t evidence_count(database *db) {
    int64_t count = sql_scalar(&db->sql, "SELECT count(*) FROM suspicions", NULL);
    sql_rest(&db->sql);
    return count;
}

static void the_top_comes_first_and_is_never_dropped(void **state) {
    database *db = *state;
    finish_run(db, 1, 1, 500, false);
    finish_run(db, 1, 2, 100, false);
    finish_run(db, 1, 3, 100, true);
    finish_run(db, 1, 4, 900, false);
    assert_due(db, " r1 r4 r3 r2");
    sql_script(&db->sql,
               "INSERT INTO runs (id, public_id, player, game, mode, level, ranked, bots, score,"
               " reason, ended_at_ms, replay) VALUES (20000, 'late', 1, '', '', 0, 0, 0, 0, '', 0, '')");
    finish_run(db, 1, 5, 100, true);
    assert_due(db, " r1 r4 r5");
}

static void a_best_far_down_a_board_waits_its_turn(void **state) {
    database *db = *state;
    for (int player = 2; player <= 101; player++) {
        add_player(db, player);
        finish_run(db, player, player, 1000, false);
        review_all_as(db, (run_figures){0});
    }
    finish_run(db, 1, 200, 10, false);
    finish_run(db, 2, 201, 10, true);
    finish_run(db, 1, 202, 2000, false);
    assert_due(db, " r202 r201 r200");
}

static int64_t evidence_after(database *db, int runs, run_figures figures) {
    static int run;
    while (runs-- > 0) {
        finish_run(db, 1, ++run, 100, true);
        review_all_as(db, figures);
    }
    return evidence_count(db);
}

static void accuracy_counts_only_at_speed_and_over_enough_moves(void **state) {
    assert_int_equal(evidence_after(*state, 5, (run_figures){30, 100, 1500, 80}), 0);
    assert_int_equal(evidence_after(*state, 5, (run_figures){30, 20, 600, 80}), 0);
    assert_int_equal(evidence_after(*state, 1, (run_figures){30, 90, 600, 80}), 0);
    assert_int_equal(evidence_after(*state, 1, (run_figures){30, 90, 600, 80}), 2);
    assert_int_equal(evidence_after(*state, 30, (run_figures){30, 90, 600, 80}), 20);
}

static void at_the_greatest_speed_fewer_moves_will_do(void **state) {
    assert_int_equal(evidence_after(*state, 1, (run_figures){15, 75, 300, 80}), 0);
    assert_int_equal(evidence_after(*state, 1, (run_figures){15, 75, 300, 80}), 2);
}

static void practice_is_no_evidence(void **state) {
    store_job job = {0};
    describe_result(&job, 1, 1, 100);
    job.result.outcome.ranked = false;
    run_one(*state, &job);
    assert_due(*state, " r1");
    review_all_as(*state, (run_figures){200, 100, 300, 0});
    assert_int_equal(evidence_count(*state), 0);
}

static void a_run_that_goes_during_its_review_leaves_nothing(void **state) {
    database *db = *state;
    add_player(db, 2);
    finish_run(db, 1, 1, 100, true);
    store_job job = {.kind = STORE_READ_UNREVIEWED};
    run_one(db, &job);
    run_command(db, STORE_IMPOSE_ERASURE, "p1", NULL);
    finish_run(db, 2, 2, 100, true);
    job.kind = STORE_SAVE_REVIEWS;
    job.reviews.items[job.reviews.reviewed++].figures = (run_figures){200, 100, 300, 0};
    run_one(db, &job);
    store_job_release(&job);
    assert_int_equal(evidence_count(db), 0);
    assert_due(db, " r2");
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, open_store, close_store)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(the_top_comes_first_and_is_never_dropped),
        TEST(a_best_far_down_a_board_waits_its_turn),
        TEST(accuracy_counts_only_at_speed_and_over_enough_moves),
        TEST(at_the_greatest_speed_fewer_moves_will_do),
        TEST(practice_is_no_evidence),
        TEST(a_run_that_goes_during_its_review_leaves_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
