// No job costs more on an old server than on a young one, counted in steps of SQLite's virtual machine.
#include <sqlite3.h>
#include <stdio.h>

#include "common/engine/calendar.h"
#include "server/store/jobs/jobs.h"
#include "tests/unit/support/store_jobs.h"
#include "tests/unit/support/world.h"

enum {
    TODAY = 20000,
    YOUNG_DAYS = 210, // Enough to fill every list that a job gives.
    OLD_DAYS = 730,
    VETERAN = 1,
    RIVAL = 2,
    NEWCOMER = 3,
    SLACK_STEPS = 20,
};

#define NOW_MS ((int64_t)TODAY * CALENDAR_DAY_MS)

static store_job result_on(int day, int player, int run) {
    store_job job = {0};
    describe_result(&job, player, run, run);
    job.result.ended_at_ms = job.result.board.at_ms = (int64_t)day * CALENDAR_DAY_MS;
    job.result.outcome.day = day;
    return job;
}

static store_job race_on(int day, bool rated) {
    static race_place places[2] = {{.player.id = "p1", .place = 1}, {.player.id = "p2", .place = 2}};
    board_key board = classic_board();
    store_job job = {.kind = STORE_SAVE_RACE,
                     .race = {.game = board.game, .mode = board.mode, .places = places, .count = 2}};
    job.race.rated = rated;
    job.race.day = day;
    job.race.ended_at_ms = (int64_t)day * CALENDAR_DAY_MS;
    (void)snprintf(job.race.id, ID_SIZE, "%d-%d", day, rated);
    return job;
}

static void run(database *db, store_job job) {
    run_one(db, &job);
}

// Each day brings a player, a ban, runs, a race and an event. Only the first days' races are rated, and the
// older server has a board of all time for each of its further days.
static database *open_aged(int days) {
    char fault[256];
    database *db = database_open(":memory:", fault, sizeof fault);
    for (int player = VETERAN; player <= NEWCOMER; player++) {
        add_player(db, player);
    }
    for (int age = 0; age < days; age++) {
        int day = TODAY - days + age;
        store_job joining = {.kind = STORE_CREATE_PLAYER,
                             .identity.token_hash = {0, 1, (uint8_t)day, (uint8_t)(day >> 8)}};
        (void)snprintf(joining.identity.player.id, ID_SIZE, "p%d", day);
        (void)snprintf(joining.identity.player.name, NAME_SIZE, "Player %d", day);
        run(db, joining);
        store_job elsewhere = result_on(day, day, 2 * day + 1);
        elsewhere.result.board.level = day;
        run(db, elsewhere);
        run(db, result_on(day, VETERAN, 2 * day));
        run(db, race_on(day, age < YOUNG_DAYS - 5));
        orders_append(db, "", 0);
    }
    sql_script(&db->sql,
               "INSERT INTO bans (player) SELECT id FROM players WHERE length(public_id) = 6;"
               "INSERT INTO deeds SELECT NULL, 0, '', 'ban', 'p2', '', '' FROM runs;"
               "INSERT INTO reviews SELECT id, player, 30, 90, 300, 0 FROM runs;"
               "INSERT INTO daily_seeds (game, day, seed) SELECT DISTINCT game, day, '' FROM runs;"
               "INSERT INTO events SELECT NULL, player, '', '', '', 0, 0, 0, '', 0, '', '', 0 FROM runs");
    assert_string_equal(database_message(db), "");
    return db;
}

static int count_step(void *steps) {
    ++*(int64_t *)steps;
    return 0;
}

static int64_t steps_of(database *db, store_job job) {
    int64_t steps = 0;
    sqlite3_progress_handler(db->sql.handle, 1, count_step, &steps);
    run_one(db, &job);
    sqlite3_progress_handler(db->sql.handle, 0, NULL, NULL);
    if (!database_job_writes(&job)) {
        store_job_release(&job);
    }
    return steps;
}

// The veteran's latest run, with figures that speak against them.
static int64_t steps_of_a_review(database *db) {
    struct due_review due = {.run_id = "r39998", .figures = {30, 90, 300, 0}};
    due.run = sql_scalar(&db->sql, "SELECT id FROM runs WHERE public_id = 'r39998'", NULL);
    sql_rest(&db->sql);
    return steps_of(db, (store_job){.kind = STORE_SAVE_REVIEWS, .reviews = {&due, 1, 1}});
}

static void no_job_grows_with_age(void **state) {
    (void)state;
    board_key board = classic_board();
    board.at_ms = NOW_MS;
    const struct {
        const char *name;
        store_job job;
    } cases[] = {
        {"an empty profile", {.kind = STORE_READ_PROFILE, .report.player_id = "p3"}},
        {"a veteran's profile", {.kind = STORE_READ_PROFILE, .report.player_id = "p1"}},
        {"a page of runs", {.kind = STORE_READ_RUNS, .report = {.player_id = "p1", .offset = 9, .limit = 9}}},
        {"a page of races",
         {.kind = STORE_READ_RACES, .report = {.player_id = "p1", .offset = 9, .limit = 9}}},
        {"a race", {.kind = STORE_READ_RACE, .report.race_id = "19999-0"}},
        {"events", {.kind = STORE_READ_EVENTS, .report = {.player_id = "p1", .limit = 100}}},
        {"a ladder",
         {.kind = STORE_READ_LADDER, .report = {.player_id = "p1", .game = board.game, .limit = 9}}},
        {"a board", {.kind = STORE_READ_BOARD, .page = {.board = board, .around = "p1", .limit = 9}}},
        {"a replay", {.kind = STORE_READ_REPLAY, .replay.run_id = "r39998"}},
        {"a duelist",
         {.kind = STORE_READ_DUELIST, .duelist = {.player_id = "p1", .game = board.game, .at_ms = NOW_MS}}},
        {"opening a day", {.kind = STORE_OPEN_DAY, .day = {.player_id = "p1", .board = board, .day = TODAY}}},
        {"reading a day", {.kind = STORE_READ_DAY, .day = {.player_id = "p1", .board = board, .day = TODAY}}},
        {"the first orders", {.kind = STORE_READ_ORDERS}},
        {"later orders", {.kind = STORE_READ_ORDERS, .orders.after = 1}},
        {"a dossier", {.kind = STORE_READ_DOSSIER, .staff.text = "p2"}},
        {"the audit log", {.kind = STORE_READ_DEEDS}},
        {"a hello", {.kind = STORE_FIND_PLAYER, .identity.token_hash = {VETERAN}}},
        {"a new player", {.kind = STORE_CREATE_PLAYER, .identity.player = {.id = "new", .name = "Ada"}}},
        {"a rename", {.kind = STORE_RENAME_PLAYER, .identity.player = {.id = "p1", .name = "Grace"}}},
        {"a result", result_on(TODAY, VETERAN, 2 * TODAY)},
        {"the unreviewed", {.kind = STORE_READ_UNREVIEWED}},
        {"a rated duel", race_on(TODAY, true)},
        {"erasing a newcomer", {.kind = STORE_ERASE_PLAYER, .identity.player.id = "p3"}},
        {"erasing a veteran", {.kind = STORE_ERASE_PLAYER, .identity.player.id = "p1"}},
    };
    database *young = open_aged(YOUNG_DAYS);
    database *old = open_aged(OLD_DAYS);
    assert_in_range(steps_of_a_review(old), 1, steps_of_a_review(young) + SLACK_STEPS);
    int grown = 0;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        int64_t young_steps = steps_of(young, cases[i].job);
        int64_t old_steps = steps_of(old, cases[i].job);
        if (old_steps > young_steps + SLACK_STEPS) {
            print_error("%s: %d steps, and later %d\n", cases[i].name, (int)young_steps, (int)old_steps);
            grown++;
        }
    }
    database_close(young);
    database_close(old);
    assert_int_equal(grown, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_job_grows_with_age)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
