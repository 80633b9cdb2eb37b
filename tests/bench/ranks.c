// What ranks cost among 10,000 players and among 1,000,000, through the jobs that the server submits.
// Usage: gemrace-ranks DIRECTORY, which needs 1.5 GB free and is left as it was. It prints one JSON object.
#include <inttypes.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "common/base/system.h"
#include "server/store/jobs/jobs.h"
#include "server/store/sqlite/file_set.h"
#include "server/store/sqlite/handle.h"
#include "tests/bench/ranks_population.h"

enum {
    ROUNDS = 9,
    JOBS_A_ROUND = 500, // Enough new bests for a checkpoint.
    PAGE_ROWS = 20,     // The API's default.
    GAIN_STEPS_MAX = 200,
    FAULT_SIZE = 1024,
};

typedef enum operation {
    MY_RANK,
    AROUND_ME,
    DEEP_PAGE,
    NEW_BEST,
    OPERATION_COUNT
} operation;

typedef struct community {
    int64_t players;
    file_path path;
    database *db;
    sql checker; // A connection of its own, so that checking warms nothing in the store's.
    int64_t start_ms;
    int64_t first_use_ms;
    double round_us[OPERATION_COUNT][ROUNDS];
} community;

static community communities[] = {{.players = 10000}, {.players = 1000000}};

static void require(bool holds, const char *complaint) {
    if (!holds) {
        (void)fprintf(stderr, "gemrace-ranks: %s\n", complaint);
        exit(EXIT_FAILURE);
    }
}

static void remove_databases(void) {
    for (size_t i = 0; i < COUNT_OF(communities); i++) {
        if (communities[i].path.text[0]) {
            file_set_remove(communities[i].path.text);
        }
    }
}

static int64_t draw(int64_t bound) {
    static uint32_t counter;
    return random_draw(&(game_seed){{1}}, 0, &counter, (uint32_t)bound);
}

static double thread_cpu_us(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static void plan_page(const community *self, operation kind, store_job *job) {
    job->kind = STORE_READ_BOARD;
    job->page = (store_page){.board = population_board((board_period)draw(PERIOD_COUNT)),
                             .limit = kind == MY_RANK ? 1 : PAGE_ROWS};
    if (kind == DEEP_PAGE) {
        job->page.offset = self->players / 2 + draw(self->players / 2 - PAGE_ROWS);
    } else {
        population_player_id(1 + draw(self->players), job->page.around);
    }
}

static void plan_new_best(community *self, store_job *job) {
    board_key board = population_board(PERIOD_ALL);
    store_result *result = &job->result;
    job->kind = STORE_SAVE_RESULT;
    *result = (store_result){
        .board = board, .ended_at_ms = board.at_ms, .replay = system_copy_text(population_replay())};
    population_player_id(1 + draw(self->players), result->player_id);
    int64_t best = sql_scalar(
        &self->checker,
        "SELECT max(score) FROM runs JOIN players ON players.id = player WHERE players.public_id = ?",
        SQL_VALUES(sql_text(result->player_id)));
    result->outcome = (run_outcome){.game = board.game,
                                    .mode = board.mode,
                                    .reason = END_TIME,
                                    .score = best + POPULATION_SCORE_STEP * (1 + draw(GAIN_STEPS_MAX)),
                                    .ranked = true};
    (void)snprintf(result->outcome.run_id, ID_SIZE, "%06x%06x", (unsigned)draw(1 << 24) & 0xffffffU,
                   (unsigned)draw(1 << 24) & 0xffffffU);
}

// Asks plain SQL where a run stands: how many scores are higher, and how many rows come before it.
static void check_row(community *self, const board_key *board, const char *run_id, int64_t rank,
                      int64_t position) {
    sql_rows *row = sql_row(&self->checker,
                            "SELECT sum(bests.score > runs.score), sum((-bests.score, at_ms, run) < "
                            "(-runs.score, ended_at_ms, runs.id))"
                            " FROM runs CROSS JOIN bests WHERE public_id = ? AND board = (SELECT id FROM "
                            "boards WHERE period = ?)",
                            SQL_VALUES(sql_text(run_id), sql_text(board_period_name(board->period))));
    require(row && sql_column_int(row, 0) + 1 == rank, "a rank differs from SQL's count");
    require(position < 0 || sql_column_int(row, 1) == position, "a row is not where SQL puts it");
    sql_rest(&self->checker);
}

static void check_page(community *self, const store_page *page, bool by_sql) {
    require(page->total == self->players && (int64_t)page->count == page->limit, "a page is not full");
    bool has_player = !page->around[0];
    for (size_t i = 0; i < page->count; i++) {
        require(page->entries[i].player.name[0], "a row has no name");
        has_player |= text_equal(page->entries[i].player.id, page->around);
    }
    require(has_player, "a player is not among the rows around them");
    if (by_sql) {
        const board_entry *last = &page->entries[page->count - 1];
        check_row(self, &page->board, last->run_id, last->rank, page->offset + page->limit - 1);
    }
}

static void check_new_best(community *self, const store_result *result, bool by_sql) {
    for (int period = 0; period < PERIOD_COUNT; period++) {
        require(result->improved[period], "a new best did not count");
    }
    if (by_sql) {
        check_row(self, &result->board, result->outcome.run_id, result->outcome.rank, -1);
    }
}

// One job in a transaction of its own. Returns its CPU time in microseconds, the kernel's included.
static double run_alone(community *self, store_job *job) {
    double began_us = thread_cpu_us();
    database_verdict verdict = database_run(self->db, &job, 1);
    double cost_us = thread_cpu_us() - began_us;
    require(verdict == DATABASE_DONE && job->status == STORE_OK, database_message(self->db));
    return cost_us;
}

static double sample(community *self, operation kind, bool by_sql) {
    store_job job = {0};
    if (kind == NEW_BEST) {
        plan_new_best(self, &job);
    } else {
        plan_page(self, kind, &job);
    }
    double cost_us = run_alone(self, &job);
    if (kind == NEW_BEST) {
        check_new_best(self, &job.result, by_sql);
    } else {
        check_page(self, &job.page, by_sql);
    }
    store_job_release(&job);
    return cost_us;
}

// A round's mean, so that what only some jobs pay, such as a checkpoint, counts.
static double run_round(community *self, operation kind) {
    double total_us = 0;
    for (int i = 0; i < JOBS_A_ROUND; i++) {
        total_us += sample(self, kind, false);
    }
    return total_us / JOBS_A_ROUND;
}

static void make(community *self, const char *directory) {
    char fault[FAULT_SIZE];
    file_path path = files_path("%s/ranks-%" PRId64 ".db", directory, self->players);
    require(files_size(path.text) < 0, "the directory already has a ranks-*.db");
    self->path = path;
    require(population_make(path.text, self->players, fault, sizeof fault), fault);
}

static void start(community *self) {
    char fault[FAULT_SIZE];
    int64_t began_ms = system_monotonic_ms();
    self->db = database_open_to_serve(self->path.text, NULL, false, fault, sizeof fault);
    require(self->db, fault);
    self->start_ms = system_monotonic_ms() - began_ms;
    for (int period = 0; period < PERIOD_COUNT; period++) {
        store_job job = {.kind = STORE_READ_BOARD,
                         .page = {.board = population_board((board_period)period), .limit = PAGE_ROWS}};
        began_ms = system_monotonic_ms();
        run_alone(self, &job);
        self->first_use_ms = period == 0 ? system_monotonic_ms() - began_ms : self->first_use_ms;
        store_job_release(&job);
    }
    handle_open(&self->checker, self->path.text, SQLITE_OPEN_READONLY);
}

static int compare_doubles(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median_us(community *self, operation kind) {
    qsort(self->round_us[kind], ROUNDS, sizeof(double), compare_doubles);
    return self->round_us[kind][ROUNDS / 2];
}

static size_t heap_bytes(void) {
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

// The boards' memory is what the heap gets back when they go.
static void report_and_close(community *self) {
    size_t loaded_bytes = heap_bytes();
    board_cache_clear(&self->db->cache);
    size_t memory_bytes = loaded_bytes - heap_bytes();
    printf(
        "{\"players\":%" PRId64 ",\"rankUs\":%.1f,\"aroundUs\":%.1f,\"deepPageUs\":%.1f,\"newBestUs\":%.1f,"
        "\"startMs\":%" PRId64 ",\"firstUseMs\":%" PRId64 ",\"memoryBytes\":%zu,\"fileBytes\":%" PRId64 "}",
        self->players, median_us(self, MY_RANK), median_us(self, AROUND_ME), median_us(self, DEEP_PAGE),
        median_us(self, NEW_BEST), self->start_ms, self->first_use_ms, memory_bytes,
        files_size(self->path.text));
    sql_close(&self->checker);
    database_close(self->db);
}

static void measure(operation kind) {
    for (int round = 0; round < ROUNDS; round++) {
        for (size_t i = 0; i < COUNT_OF(communities); i++) {
            communities[i].round_us[kind][round] = run_round(&communities[i], kind);
        }
    }
    for (size_t i = 0; i < COUNT_OF(communities); i++) {
        sample(&communities[i], kind, true);
        sample(&communities[i], kind, true);
    }
}

int main(int argc, char **argv) {
    require(argc == 2 && files_is_folder(argv[1]), "usage: gemrace-ranks DIRECTORY");
    require(atexit(remove_databases) == 0, "cannot arrange to clean up");
    for (size_t i = 0; i < COUNT_OF(communities); i++) {
        make(&communities[i], argv[1]);
        start(&communities[i]);
    }
    for (int kind = 0; kind < OPERATION_COUNT; kind++) {
        measure((operation)kind);
    }
    printf("{\"sizes\":[");
    for (size_t i = 0; i < COUNT_OF(communities); i++) {
        printf("%s", i ? "," : "");
        report_and_close(&communities[i]);
    }
    printf("]}\n");
    return EXIT_SUCCESS;
}
