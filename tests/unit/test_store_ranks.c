// The orders kept in memory: they agree with SQL, and are loaded again only when they must be.
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "common/engine/calendar.h"
#include "server/store/jobs/jobs.h"
#include "server/store/service/worker.h"
#include "server/store/sqlite/file_set.h"
#include "tests/unit/support/store_jobs.h"
#include "tests/unit/support/world.h"

enum {
    PLAYERS = 12
};

// Player n has run n, and 100 n points.
typedef struct scene {
    file_path folder;
    file_path path;
    database *db;
    database *outside; // As the operator's commands and retention have.
} scene;

static void save(database *db, int player, int run, int64_t score) {
    store_job job = {0};
    describe_result(&job, player, run, score);
    run_one(db, &job);
}

static int set_up(void **state) {
    static scene self;
    char fault[256];
    self.folder = files_path("/tmp/gemrace-ranks-XXXXXX");
    assert_non_null(mkdtemp(self.folder.text));
    self.path = files_path("%s/gemrace.db", self.folder.text);
    self.db = database_open(self.path.text, fault, sizeof fault);
    self.outside = database_open_existing(self.path.text, fault, sizeof fault);
    assert_true(self.db && self.outside);
    sql_script(&self.db->sql, "PRAGMA synchronous = OFF");
    for (int player = 1; player <= PLAYERS; player++) {
        add_player(self.db, player);
        save(self.db, player, player, INT64_C(100) * player);
    }
    *state = &self;
    return 0;
}

static int tear_down(void **state) {
    scene *self = *state;
    database_close(self->outside);
    if (self->db) {
        database_close(self->db);
    }
    file_set_remove(self->path.text);
    return rmdir(self->folder.text);
}

static int64_t draw(uint32_t bound) {
    static uint32_t counter;
    return random_draw(&(game_seed){{1}}, 0, &counter, bound);
}

static void set_banned(const scene *self, const char *player_id, bool banned) {
    run_command(self->outside, banned ? STORE_BAN : STORE_UNBAN, player_id, NULL);
}

static void erase_oneself(const scene *self, const char *player_id) {
    store_job job = {.kind = STORE_ERASE_PLAYER};
    text_copy(job.identity.player.id, ID_SIZE, player_id);
    run_one(self->db, &job);
}

static void a_built_ranking_equals_one_inserted(void **state) {
    (void)state;
    enum {
        COUNT = 3000
    };
    static ranking_entry entries[COUNT];
    ranking inserted = {0};
    for (int i = 0; i < COUNT; i++) {
        entries[i] = (ranking_entry){draw(50), draw(50), (uint32_t)i, (uint32_t)i};
        ranking_insert(&inserted, entries[i]);
    }
    ranking built = ranking_build(entries, COUNT);
    for (size_t i = 0; i < COUNT; i++) {
        assert_int_equal(ranking_position(&inserted, entries[i]), i);
        assert_int_equal(ranking_position(&built, entries[i]), i);
    }
    for (size_t i = 0; i < COUNT; i++) {
        assert_true(ranking_remove(&built, entries[i]));
        assert_false(ranking_remove(&built, entries[i]));
    }
    ranking_free(&inserted);
    ranking_free(&built);
}

static void writes_that_move_nobody_load_nothing(void **state) {
    const scene *self = *state;
    int64_t loads = self->db->cache.load_count;
    run_command(self->outside, STORE_IMPOSE_NAME, "p12", "Ada");
    sql_run(&self->outside->sql, "DELETE FROM events", NULL);
    assert_int_equal(top_score(self->db, classic_board()), 1200);
    assert_int_equal(self->db->cache.load_count, loads);
}

static void erasing_oneself_loads_nothing(void **state) {
    const scene *self = *state;
    int64_t loads = self->db->cache.load_count;
    erase_oneself(self, "p12");
    add_player(self->outside, 13);
    board_key board = classic_board();
    for (int period = 0; period < PERIOD_COUNT; period++) {
        board.period = (board_period)period;
        assert_int_equal(top_score(self->db, board), 1100);
    }
    assert_int_equal(self->db->cache.load_count, loads);
}

static void bans_show_at_once_and_load_nothing(void **state) {
    const scene *self = *state;
    int64_t loads = self->db->cache.load_count;
    set_banned(self, "p12", true);
    set_banned(self, "p10", true);
    assert_int_equal(top_score(self->db, classic_board()), 1100);
    save(self->db, 12, 13, 1300);
    set_banned(self, "p11", true);
    set_banned(self, "p10", false);
    assert_int_equal(top_score(self->db, classic_board()), 1000);
    set_banned(self, "p12", false);
    assert_int_equal(top_score(self->db, classic_board()), 1300);
    board_key board = classic_board();
    assert_int_equal(board_cache_find(&self->db->cache, &board)->order.count, PLAYERS - 1);
    assert_int_equal(self->db->cache.load_count, loads);
}

static void a_command_shows_on_its_own_connection(void **state) {
    const scene *self = *state;
    run_command(self->db, STORE_BAN, "p12", NULL);
    assert_int_equal(top_score(self->db, classic_board()), 1100);
    set_banned(self, "p12", false);
    assert_int_equal(top_score(self->db, classic_board()), 1200);
}

static void boards_of_past_days_leave_memory(void **state) {
    const scene *self = *state;
    for (int day = 1; day < 30; day++) {
        store_job job = {0};
        describe_result(&job, 1, 100 + day, 100);
        job.result.board.at_ms = (int64_t)day * CALENDAR_DAY_MS;
        run_one(self->db, &job);
    }
    // All time, a month, two weeks and two days.
    assert_int_equal(board_cache_count(&self->db->cache), 6);
    for (int day = 27; day > 0; day--) {
        store_job job = {.kind = STORE_READ_BOARD, .page = {.board = classic_board(), .is_past = true}};
        job.page.board.period = PERIOD_DAY;
        job.page.board.at_ms = (int64_t)day * CALENDAR_DAY_MS;
        run_one(self->db, &job);
        assert_int_equal(job.page.total, 1);
        store_job_release(&job);
    }
    assert_int_equal(board_cache_count(&self->db->cache), 6 + PAST_BOARDS_MAX);
}

static int refuse_commit(void *context) {
    (void)context;
    return 1;
}

static void retries_on_a_full_disk_load_nothing(void **state) {
    const scene *self = *state;
    store_job job = {0};
    describe_result(&job, 1, 13, 1300);
    sqlite3_commit_hook(self->db->sql.handle, refuse_commit, NULL);
    int64_t loads = self->db->cache.load_count;
    for (int i = 0; i < 3; i++) {
        assert_int_equal(database_run(self->db, (store_job *[]){&job}, 1), DATABASE_FAILED);
    }
    assert_int_equal(self->db->cache.load_count, loads);
    sqlite3_commit_hook(self->db->sql.handle, NULL, NULL);
    run_one(self->db, &job);
    assert_int_equal(job.result.outcome.rank, 1);
}

static void rows_that_the_operator_removes_go_at_once(void **state) {
    const scene *self = *state;
    int64_t loads = self->db->cache.load_count;
    save(self->db, 11, 13, 1050);
    run_command(self->outside, STORE_IMPOSE_ERASURE, "p12", NULL);
    assert_int_equal(top_score(self->db, classic_board()), 1100);
    run_command(self->outside, STORE_REMOVE_SCORE, "r11", NULL);
    assert_int_equal(top_score(self->db, classic_board()), 1050);
    assert_int_equal(self->db->cache.load_count, loads);
}

static board_key board_of_level(int level) {
    board_key board = classic_board();
    board.level = level;
    return board;
}

static void the_boards_of_a_thousand_levels_stay_in_memory(void **state) {
    const scene *self = *state;
    for (int level = 1; level <= 1000; level++) {
        store_job job = {0};
        describe_result(&job, 1, 100 + level, level);
        job.result.board = board_of_level(level);
        run_one(self->db, &job);
    }
    int64_t loads = self->db->cache.load_count;
    for (int level = 1; level <= 1000; level++) {
        assert_int_equal(top_score(self->db, board_of_level(level)), level);
    }
    erase_oneself(self, "p1");
    for (int level = 1; level <= 1000; level++) {
        assert_int_equal(top_score(self->db, board_of_level(level)), -1);
    }
    assert_int_equal(self->db->cache.load_count, loads);
    // Most of those bests are still in the table.
    board_cache_clear(&self->db->cache);
    assert_true(sql_scalar(&self->db->sql, "SELECT count(*) FROM bests", NULL) > 2000);
    assert_int_equal(top_score(self->db, board_of_level(1000)), -1);
}

static void a_board_edited_by_hand_is_loaded_again(void **state) {
    const scene *self = *state;
    assert_int_equal(sql_run(&self->outside->sql, "UPDATE bests SET score = 1 WHERE score = 1200", NULL),
                     PERIOD_COUNT);
    save(self->db, 12, 13, 50);
    assert_int_equal(top_score(self->db, classic_board()), 1100);
}

static void duel(database *db, int number, int64_t at_ms) {
    race_place places[2] = {{.place = 1}, {.place = 2}};
    int64_t winner = draw(PLAYERS);
    (void)snprintf(places[0].player.id, ID_SIZE, "p%d", (int)(1 + winner));
    (void)snprintf(places[1].player.id, ID_SIZE, "p%d",
                   (int)(1 + (winner + 1 + draw(PLAYERS - 1)) % PLAYERS));
    board_key board = classic_board();
    store_job job = {
        .kind = STORE_SAVE_RACE,
        .race = {.game = board.game, .mode = board.mode, .places = places, .count = 2, .rated = true}};
    job.race.ended_at_ms = at_ms;
    job.race.day = calendar_day(at_ms);
    (void)snprintf(job.race.id, ID_SIZE, "d%d", number);
    run_one(db, &job);
}

// Returns how many on the page are provisional. SQL works that out by its own formula.
static size_t assert_ladder_equals_sql(const scene *self, bool bots, int64_t offset, int64_t at_ms) {
    store_job job = {
        .kind = STORE_READ_LADDER,
        .report = {
            .game = classic_board().game, .bots = bots, .at_ms = at_ms, .offset = offset, .limit = PLAYERS}};
    run_one(self->db, &job);
    sql *db = &self->outside->sql;
    sql_rows *rows =
        sql_query(db,
                  "SELECT rank() OVER (ORDER BY provisional_from_ms <= ?3, shown DESC), public_id, shown,"
                  " provisional_from_ms <= ?3 FROM ratings JOIN players ON id = player"
                  " WHERE id NOT" IN_BANS " AND moved = ?2"
                  " ORDER BY 1, id LIMIT -1 OFFSET ?1",
                  SQL_VALUES(sql_int(offset), sql_int(bots), sql_int(at_ms)));
    size_t provisional = 0;
    for (const ladder_entry *rung = job.report.rungs; rung < job.report.rungs + job.report.count; rung++) {
        assert_true(sql_next(db, rows));
        assert_int_equal(rung->rank, sql_column_int(rows, 0));
        assert_string_equal(rung->player.id, sql_column_text(rows, 1));
        assert_int_equal(rung->rating.rating, sql_column_int(rows, 2));
        assert_int_equal(rung->rating.provisional, sql_column_int(rows, 3));
        provisional += rung->rating.provisional;
    }
    assert_false(sql_next(db, rows) || db->error);
    store_job_release(&job);
    return provisional;
}

static void the_ladder_stays_in_step_with_sql(void **state) {
    const scene *self = *state;
    int64_t loads = self->db->cache.load_count;
    int64_t now_ms = 0;
    for (int number = 0; number < 160; number++) {
        now_ms += CALENDAR_DAY_MS / 20;
        duel(self->db, number, now_ms);
        if (number % 10 == 5) {
            set_banned(self, "p3", number % 20 == 5);
        }
        if (number % 14 == 7) {
            run_command(self->outside, number % 28 == 7 ? STORE_MOVE_TO_BOTS : STORE_MOVE_TO_PEOPLE,
                        number < 112 ? "p4" : "p3", NULL);
        }
        if (number == 100) {
            erase_oneself(self, "p5");
        }
        if (number == 120) {
            run_command(self->outside, STORE_IMPOSE_ERASURE, "p6", NULL);
        }
        assert_ladder_equals_sql(self, false, number % 3, now_ms);
        assert_ladder_equals_sql(self, true, 0, now_ms);
    }
    assert_int_equal(sql_scalar(&self->outside->sql, "SELECT count(*) FROM ratings", NULL), PLAYERS - 2);
    // Idle days make everyone provisional, one by one, and setting the date back undoes that.
    size_t at_first = assert_ladder_equals_sql(self, false, 0, now_ms);
    size_t at_last = 0;
    for (int64_t days = 0; days < 100; days++) {
        at_last = assert_ladder_equals_sql(self, false, 0, now_ms + days * CALENDAR_DAY_MS);
    }
    assert_true(at_first < 3);
    assert_int_equal(at_last, PLAYERS - 3); // Two are erased, and one is among bots.
    assert_int_equal(assert_ladder_equals_sql(self, false, 0, now_ms), at_first);
    assert_int_equal(self->db->cache.load_count, loads + 2);
}

static int jobs_done;

static void count_done(store_job *job) {
    assert_int_equal(job->status, STORE_OK);
    jobs_done++;
}

// Each wave comes straight after a large commit, when the worker lets results gather.
static void gathered_results_are_saved_before_a_read_or_a_stop(void **state) {
    enum {
        WAVE = 60
    };
    static store_job jobs[3 * WAVE];
    scene *self = *state;
    uv_loop_t loop;
    assert_int_equal(uv_loop_init(&loop), 0);
    store *threaded = worker_start(&loop, self->db, NULL);
    self->db = NULL;
    store_job read = {
        .kind = STORE_READ_BOARD, .done = count_done, .page = {.board = classic_board(), .limit = 1}};
    for (int i = 0; i < 3 * WAVE; i++) {
        while (i % WAVE == 0 && jobs_done < i + (i > WAVE)) {
            uv_run(&loop, UV_RUN_ONCE);
        }
        describe_result(&jobs[i], 1, 100 + i, 2000 + i);
        jobs[i].done = count_done;
        threaded->submit(threaded, &jobs[i]);
        if (i == 2 * WAVE - 1) {
            threaded->submit(threaded, &read);
        }
    }
    worker_stop(threaded);
    uv_run(&loop, UV_RUN_DEFAULT);
    assert_int_equal(uv_loop_close(&loop), 0);
    assert_int_equal(read.page.entries[0].score, 2000 + 2 * WAVE - 1);
    store_job_release(&read);
    assert_int_equal(top_score(self->outside, classic_board()), 2000 + 3 * WAVE - 1);
}

#define scene_test(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_built_ranking_equals_one_inserted),
        scene_test(writes_that_move_nobody_load_nothing),
        scene_test(erasing_oneself_loads_nothing),
        scene_test(bans_show_at_once_and_load_nothing),
        scene_test(a_command_shows_on_its_own_connection),
        scene_test(boards_of_past_days_leave_memory),
        scene_test(retries_on_a_full_disk_load_nothing),
        scene_test(rows_that_the_operator_removes_go_at_once),
        scene_test(the_boards_of_a_thousand_levels_stay_in_memory),
        scene_test(a_board_edited_by_hand_is_loaded_again),
        scene_test(the_ladder_stays_in_step_with_sql),
        scene_test(gathered_results_are_saved_before_a_read_or_a_stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
