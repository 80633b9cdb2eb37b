// Erasing: it leaves no bytes, and takes short transactions however much there is.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/base/system.h"
#include "server/store/jobs/jobs.h"
#include "server/store/jobs/leftovers.h"
#include "server/store/sqlite/file_set.h"
#include "tests/unit/support/store_jobs.h"
#include "tests/unit/support/world.h"

enum {
    CROWD = 1500, // Of each kind.
    ROWS = 2000,
};

// Every name has this, and then a letter for its kind.
#define MARK "7319"

typedef struct scene {
    file_path folder;
    file_path path;
    database *db;
    database *outside;
} scene;

static int set_up(void **state) {
    static scene self;
    char fault[256];
    self.folder = files_path("/tmp/gemrace-erasing-XXXXXX");
    assert_non_null(mkdtemp(self.folder.text));
    self.path = files_path("%s/gemrace.db", self.folder.text);
    self.db = database_open(self.path.text, fault, sizeof fault);
    self.outside = database_open_existing(self.path.text, fault, sizeof fault);
    assert_true(self.db && self.outside);
    sql_script(&self.db->sql, "PRAGMA synchronous = OFF");
    sql_script(&self.outside->sql, "PRAGMA synchronous = OFF");
    *state = &self;
    return 0;
}

static int tear_down(void **state) {
    scene *self = *state;
    database_close(self->outside);
    database_close(self->db);
    file_set_remove(self->path.text);
    return rmdir(self->folder.text);
}

static uint32_t draw(uint32_t bound) {
    static uint32_t counter;
    return random_draw(&(game_seed){{1}}, 0, &counter, bound);
}

static int count_in_file(const char *path, const char *text) {
    size_t size = (size_t)files_size(path);
    char *bytes = system_allocate(size);
    FILE *file = fopen(path, "rb");
    assert_int_equal(fread(bytes, 1, size, file), size);
    (void)fclose(file);
    int count = 0;
    for (size_t at = 0, length = strlen(text); at + length <= size; at++) {
        count += bytes[at] == text[0] && memcmp(bytes + at, text, length) == 0;
    }
    free(bytes);
    return count;
}

static int count_on_disk(const scene *self, const char *text) {
    return count_in_file(self->path.text, text) +
           count_in_file(files_path("%s-wal", self->path.text).text, text);
}

// The names differ in length and fall anywhere in the index, so that pages split and merge.
static store_job identity_job(store_kind kind, int number, char letter) {
    store_job job = {.kind = kind};
    memcpy(job.identity.token_hash, &number, sizeof number);
    (void)snprintf(job.identity.player.id, ID_SIZE, "p%d", number);
    (void)snprintf(job.identity.player.name, NAME_SIZE, "%0*u " MARK "%c%d", (int)draw(9), draw(1000), letter,
                   number);
    return job;
}

static void do_to(database *db, store_kind kind, int number, char letter) {
    store_job job = identity_job(kind, number, letter);
    run_one(db, &job);
}

static void erase_by_request(const scene *self, int number) {
    do_to(self->db, STORE_ERASE_PLAYER, number, ' ');
}

static void erase_by_command(const scene *self, int number) {
    store_job job = identity_job(STORE_FIND_PLAYER, number, ' ');
    run_command(self->outside, STORE_IMPOSE_ERASURE, job.identity.player.id, NULL);
}

static const char letters[] = "xyk";

static void add_crowd(const scene *self) {
    for (int number = 0; number < 3 * CROWD; number += 3) {
        int renamed = (int)draw((uint32_t)number + 3);
        store_job jobs[] = {
            identity_job(STORE_CREATE_PLAYER, number, letters[0]),
            identity_job(STORE_CREATE_PLAYER, number + 1, letters[1]),
            identity_job(STORE_CREATE_PLAYER, number + 2, letters[2]),
            identity_job(STORE_RENAME_PLAYER, renamed, letters[renamed % 3]),
        };
        assert_int_equal(database_run(self->db, (store_job *[]){jobs, jobs + 1, jobs + 2, jobs + 3}, 4),
                         DATABASE_DONE);
    }
}

static void erase_kind(const scene *self, int kind, void (*erase)(const scene *self, int number)) {
    char mark[] = MARK "?";
    mark[strlen(MARK)] = letters[kind];
    assert_true(count_on_disk(self, mark) >= CROWD);
    for (int i = 0; i < CROWD; i++) {
        erase(self, 3 * (i * 1237 % CROWD) + kind);
    }
    assert_true(database_finish_erasing(self->outside));
    assert_int_equal(count_on_disk(self, mark), 0);
    for (int i = 0; i < CROWD; i += 10) {
        do_to(self->db, STORE_RENAME_PLAYER, 3 * i + 2, letters[2]);
    }
    assert_int_equal(count_on_disk(self, mark), 0);
}

// The third kind stay, and keep the pages in use, which would otherwise be freed and overwritten whole.
static void no_name_stays_whoever_erases(void **state) {
    const scene *self = *state;
    add_crowd(self);
    erase_kind(self, 0, erase_by_request);
    erase_kind(self, 1, erase_by_command);
    assert_true(count_on_disk(self, MARK "k") >= CROWD);
    assert_true(
        sql_scalar(&self->db->sql, "SELECT integrity_check = 'ok' FROM pragma_integrity_check", NULL));
}

static bool go_on(void *unused) {
    (void)unused;
    return true;
}

static void a_reader_only_puts_off_the_emptying_of_the_log(void **state) {
    const scene *self = *state;
    do_to(self->db, STORE_CREATE_PLAYER, 1, 'x');
    sql_script(&self->outside->sql, "BEGIN; SELECT * FROM players");
    erase_by_request(self, 1);
    leftovers_clear(&self->db->sql, go_on, NULL);
    assert_true(count_on_disk(self, MARK "x") > 0);
    sql_script(&self->outside->sql, "COMMIT");
    leftovers_clear(&self->db->sql, go_on, NULL);
    assert_int_equal(count_on_disk(self, MARK "x"), 0);
}

// Players 1 and 2 have ROWS of everything. Half of the first's races are against the second.
static void add_veterans(database *db) {
    add_player(db, 1);
    add_player(db, 2);
    sql_script(
        &db->sql,
        "CREATE TEMP TABLE n AS WITH RECURSIVE n (i) AS"
        "  (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2000) SELECT i FROM n;"
        "CREATE TEMP VIEW each AS SELECT i, id AS p, public_id AS who FROM n, players WHERE NOT house;"
        "INSERT INTO runs (public_id, player, game, mode, level, ranked, bots, score, reason, ended_at_ms,"
        "  replay) SELECT who || '-' || i, p, 'match3', 'classic', 0, 1, 0, i, 'time', i, '{}' FROM each;"
        "INSERT INTO boards SELECT i, 'match3', 'classic', 0, '', 0, 'day', i FROM n;"
        "INSERT INTO bests SELECT score, player, score, 0, id, score FROM runs;"
        "INSERT INTO races SELECT i, i, 'match3', 'classic', 1, 0, 0 FROM n;"
        "INSERT INTO places SELECT i, p, p, 1, 0, '', 1500, 1500 FROM each WHERE who = 'p1' OR i % 2;"
        "INSERT INTO progress SELECT p, 'match3', i, 1, 1 FROM each;"
        "INSERT INTO events SELECT NULL, p, '', '', '', 0, 0, 0, '', 0, '', '', 0 FROM each");
    assert_int_equal(db->sql.error, 0);
}

static int64_t rows_of_player(database *db, int64_t player) {
    return sql_scalar(&db->sql,
                      "SELECT count(*) FROM (SELECT player FROM runs UNION ALL SELECT player FROM bests"
                      " UNION ALL SELECT player FROM places UNION ALL SELECT player FROM rated_places"
                      " UNION ALL SELECT player FROM progress UNION ALL SELECT player FROM events)"
                      " WHERE player = ?",
                      SQL_VALUES(sql_int(player)));
}

static store_status status_of(database *db, store_job job) {
    assert_int_equal(database_run(db, (store_job *[]){&job}, 1), DATABASE_DONE);
    store_job_release(&job);
    return job.status;
}

static bool stop(void *unused) {
    (void)unused;
    return false;
}

static void a_veteran_is_gone_at_once_and_removed_in_batches(void **state) {
    const scene *self = *state;
    database *db = self->db;
    add_veterans(db);
    int64_t player = players_row(db, "p1");
    int64_t rival_rows = rows_of_player(db, players_row(db, "p2"));
    int64_t left = rows_of_player(db, player);
    assert_int_equal(left, 6 * ROWS);
    erase_by_request(self, 1);
    assert_int_equal(players_row(db, "p1"), 0);
    assert_int_equal(status_of(db, (store_job){.kind = STORE_READ_REPLAY, .replay.run_id = "p1-2000"}),
                     STORE_NOT_FOUND);
    assert_int_equal(status_of(db, (store_job){.kind = STORE_FIND_PLAYER, .identity.token_hash = {1}}),
                     STORE_NOT_FOUND);
    assert_int_equal(status_of(db, (store_job){.kind = STORE_CREATE_PLAYER,
                                               .identity.player = {.id = "heir", .name = "Player 1"}}),
                     STORE_OK);
    while (left > 0) {
        int64_t before = left;
        left = rows_of_player(db, player);
        assert_in_range(before - left, 1, 2 * LEFTOVER_BATCH_ROWS);
        leftovers_clear(&self->outside->sql, stop, NULL);
    }
    assert_int_equal(sql_scalar(&db->sql, "SELECT count(*) FROM erasures", NULL), 0);
    assert_int_equal(sql_scalar(&db->sql, "SELECT count(*) FROM pragma_foreign_key_check", NULL), 0);
    assert_int_equal(sql_scalar(&db->sql, "SELECT count(*) FROM races", NULL), ROWS / 2);
    assert_int_equal(rows_of_player(db, players_row(db, "p2")), rival_rows);
}

// A veteran's rows don't follow by their foreign keys, so erasing.c or leftovers.c must name each table.
static void every_table_of_players_rows_is_known(void **state) {
    const scene *self = *state;
    sql_rows *row = sql_row(&self->db->sql,
                            "SELECT group_concat(name, ' ') FROM (SELECT name FROM sqlite_schema,"
                            " pragma_foreign_key_list(name) WHERE \"table\" = 'players' ORDER BY name)",
                            NULL);
    assert_string_equal(
        sql_column_text(row, 0),
        "bans club_members club_removals ended_tokens entrants events name_looks paused_runs places progress"
        " rated_places ratings renewals reports reports rosters runs tournament_hosts");
}

static void a_suspended_room_stays_without_the_name(void **state) {
    const scene *self = *state;
    sql *db = &self->db->sql;
    add_player(self->db, 1);
    sql_script(db, "CREATE TEMP VIEW seats AS SELECT"
                   "  json_object('player', json_object('id', 'p1', 'name', 'Ada')) AS ada,"
                   "  json_object('player', json_object('id', 'p2', 'name', 'p1')) AS bob;"
                   "INSERT INTO suspended (snapshot) SELECT ada FROM seats UNION ALL SELECT bob FROM seats"
                   " UNION ALL SELECT 'p1, damaged' UNION ALL SELECT"
                   "  printf('{\"members\":[%s,%s],\"race\":{\"racers\":[%s]}}', bob, ada, ada) FROM seats");
    erase_by_command(self, 1);
    assert_int_equal(sql_scalar(db, "SELECT group_concat(id, '') FROM suspended", NULL), 234);
    assert_true(
        sql_scalar(db,
                   "SELECT snapshot = replace(printf('{\"members\":[%s,%s],\"race\":{\"racers\":[%s]}}',"
                   " bob, ada, ada), 'Ada', 'Erased player') FROM suspended, seats WHERE id = 4",
                   NULL));
}

#define scene_test(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(no_name_stays_whoever_erases),
        scene_test(a_reader_only_puts_off_the_emptying_of_the_log),
        scene_test(a_veteran_is_gone_at_once_and_removed_in_batches),
        scene_test(every_table_of_players_rows_is_known),
        scene_test(a_suspended_room_stays_without_the_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
