// The schedule of copies and retention, at chosen times.
#include <dirent.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "common/base/system.h"
#include "server/store/jobs/jobs.h"
#include "server/store/jobs/retention.h"
#include "server/store/service/schedule.h"
#include "tests/unit/support/test.h"

#define HOUR INT64_C(3600000)
#define NOON (500004 * HOUR)

typedef struct site {
    file_path folder;
    file_path path;
    upkeep_options options;
    database *db;
    sql *sql;
    int pauses;
    int pauses_allowed;
} site;

static int open_site(void **state) {
    site *self = *state = system_allocate(sizeof *self);
    self->folder = files_path("%s/gemrace-test-XXXXXX", P_tmpdir);
    assert_non_null(mkdtemp(self->folder.text));
    self->path = files_path("%s/game1.db", self->folder.text);
    self->options = (upkeep_options){.db = self->path.text, .backup_hours = 6, .backups_kept = 2};
    file_fault fault;
    self->db = database_open(self->path.text, fault.text, sizeof fault.text);
    assert_non_null(self->db);
    self->sql = &self->db->sql;
    self->pauses_allowed = INT_MAX;
    return 0;
}

static int close_site(void **state) {
    site *self = *state;
    database_close(self->db);
    DIR *folder = opendir(self->folder.text);
    for (struct dirent *entry; folder && (entry = readdir(folder));) {
        (void)unlinkat(dirfd(folder), entry->d_name, 0);
    }
    int failed = !folder || closedir(folder) || rmdir(self->folder.text);
    free(self);
    return failed;
}

static file_path copy_at(site *self, int64_t unix_ms) {
    file_path copy;
    file_fault fault;
    assert_true(schedule_copy(self->sql, &self->options, unix_ms, &copy, &fault));
    return copy;
}

static bool exists(const file_path *path) {
    return files_size(path->text) >= 0;
}

static void touch(const file_path *path) {
    FILE *file = fopen(path->text, "w");
    assert_true(file && fclose(file) == 0);
}

static void a_copy_is_due_an_interval_after_the_last(void **state) {
    site *self = *state;
    assert_true(schedule_is_due(&self->options, NOON));
    copy_at(self, NOON);
    assert_false(schedule_is_due(&self->options, NOON));
    assert_false(schedule_is_due(&self->options, NOON + 6 * HOUR - 1));
    assert_true(schedule_is_due(&self->options, NOON + 6 * HOUR));
    // The clock was wrong, and has been set back.
    assert_true(schedule_is_due(&self->options, NOON - 1000 * HOUR));
    self->options.backup_hours = 0;
    assert_false(schedule_is_due(&self->options, NOON + 1000 * HOUR));
}

static void only_our_own_oldest_copies_go(void **state) {
    site *self = *state;
    file_path oldest = copy_at(self, NOON);
    file_path draft = files_path("%s.partial-a1b2c3", oldest.text);
    const file_path others[] = {
        files_copy_path(self->path.text, NULL, "manual", 0),
        files_copy_path(self->path.text, NULL, "schema1", 0),
        files_copy_path("game0.db", self->folder.text, "scheduled", 0),
        files_path("%s.gz", oldest.text),
        files_path("%s.scheduled-1.bak", self->path.text),
    };
    touch(&draft);
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        touch(&others[i]);
    }
    file_path middle = copy_at(self, NOON + HOUR);
    assert_true(exists(&oldest) && !exists(&draft));
    file_path newest = copy_at(self, NOON + 2 * HOUR);
    assert_true(!exists(&oldest) && exists(&middle) && exists(&newest));
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        assert_true(exists(&others[i]));
    }
}

static int interrupt(void *unused) {
    (void)unused;
    return 1;
}

static void a_failed_copy_costs_no_earlier_one(void **state) {
    site *self = *state;
    self->options.backups_kept = 1;
    file_path earlier = copy_at(self, NOON);
    sqlite3_progress_handler(self->sql->handle, 100, interrupt, NULL);
    file_path copy;
    file_fault fault;
    assert_false(schedule_copy(self->sql, &self->options, NOON + HOUR, &copy, &fault));
    assert_true(exists(&earlier) && !exists(&copy));
}

static bool count_pause(void *context) {
    site *self = context;
    assert_int_equal(sqlite3_txn_state(self->sql->handle, NULL), SQLITE_TXN_NONE);
    return ++self->pauses < self->pauses_allowed;
}

static void only_old_practice_runs_go(void **state) {
    site *self = *state;
    sql_script(self->sql, "INSERT INTO runs (id, public_id, player, game, mode, level, ranked, bots, score,"
                          " reason, ended_at_ms, replay, race)"
                          " SELECT column1, column1, 1, '', '', 0, column2, 0, 0, '', column3, '', column4"
                          " FROM (VALUES (1, 0, 99, ''), (2, 0, 100, ''), (3, 1, 0, ''), (4, 0, 0, 'race'),"
                          " (5, 0, 0, ''));"
                          "INSERT INTO boards VALUES (1, '', '', 0, '', 0, 'all', 0);"
                          "INSERT INTO bests (board, player, score, at_ms, run) VALUES (1, 1, 0, 0, 5)");
    assert_int_equal(retention_sweep(self->sql, RETENTION_PRACTICE_RUNS, 100, count_pause, self), 1);
    assert_int_equal(sql_scalar(self->sql, "SELECT group_concat(id, '') FROM runs NOT INDEXED", NULL), 2345);
}

static void events_go_in_batches_with_no_lock_between(void **state) {
    site *self = *state;
    int64_t old = 3 * RETENTION_BATCH_MAX + 1;
    sql_run(self->sql,
            "WITH RECURSIVE times (at) AS (SELECT 0 UNION ALL SELECT at + 1 FROM times WHERE at < ?)"
            " INSERT INTO events (player, name, game, mode, level, score, at_ms, run, ranked, stars)"
            " SELECT 1, '', '', '', 0, 0, at, '', 0, 0 FROM times",
            SQL_VALUES(sql_int(old)));
    self->pauses_allowed = 1;
    assert_int_equal(retention_sweep(self->sql, RETENTION_EVENTS, old, count_pause, self),
                     RETENTION_BATCH_MAX);
    self->pauses_allowed = INT_MAX;
    assert_int_equal(retention_sweep(self->sql, RETENTION_EVENTS, old, count_pause, self),
                     old - RETENTION_BATCH_MAX);
    assert_int_equal(self->pauses, 4);
    assert_int_equal(sql_scalar(self->sql, "SELECT sum(at_ms) FROM events", NULL), old);
}

#define site_test(test) cmocka_unit_test_setup_teardown(test, open_site, close_site)

int main(void) {
    const struct CMUnitTest tests[] = {
        site_test(a_copy_is_due_an_interval_after_the_last),  site_test(only_our_own_oldest_copies_go),
        site_test(a_failed_copy_costs_no_earlier_one),        site_test(only_old_practice_runs_go),
        site_test(events_go_in_batches_with_no_lock_between),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
