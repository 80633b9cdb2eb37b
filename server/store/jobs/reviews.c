// The runs that wait for a review, and the figures that it gives.
#include <string.h>

#include "common/base/system.h"
#include "server/store/jobs/jobs.h"

enum {
    LANE_TOP,
    LANE_PAID,
    LANE_SPARE,
};

enum {
    TOP_RANKS = 100,
    WAITING_RUNS_MAX = 10000, // Once so many later runs are stored, only one of LANE_TOP goes on waiting.
    BATCH_BYTES = 128 * 1024,
};

static bool reached_the_top(database *db, const store_result *result) {
    board_key key = result->board;
    for (int period = 0; period < PERIOD_COUNT && !key.bots; period++) {
        key.period = (board_period)period;
        const cached_board *board = result->improved[period] ? board_cache_find(&db->cache, &key) : NULL;
        if (board && ranking_rank(&board->order, result->outcome.score) <= TOP_RANKS) {
            return true;
        }
    }
    return false;
}

static bool is_a_person(database *db, int64_t player) {
    return sql_scalar(&db->sql, "SELECT NOT bot FROM players WHERE id = ?", SQL_VALUES(sql_int(player)));
}

static void enqueue(database *db, int64_t run, int lane) {
    sql_run(&db->sql, "INSERT INTO unreviewed VALUES (?, ?) ON CONFLICT DO NOTHING",
            SQL_VALUES(sql_int(run), sql_int(lane)));
    // More go than come, so the queue keeps its bound with no long job.
    sql_run(&db->sql,
            "DELETE FROM unreviewed WHERE run IN"
            " (SELECT run FROM unreviewed WHERE lane IN (?, ?) AND run <= ? LIMIT 2)",
            SQL_VALUES(sql_int(LANE_PAID), sql_int(LANE_SPARE), sql_int(run - WAITING_RUNS_MAX)));
}

void reviews_enqueue(database *db, const store_result *result, int64_t player, int64_t run) {
    if (reached_the_top(db, result)) {
        enqueue(db, run, LANE_TOP);
    } else if (result->outcome.game->reviewer && is_a_person(db, player)) {
        enqueue(db, run, result->is_review_paid ? LANE_PAID : LANE_SPARE);
    }
}

store_status reviews_read_due(database *db, store_job *job) {
    store_reviews *batch = &job->reviews;
    store_reviews_release(batch);
    batch->items = system_allocate(REVIEW_BATCH_MAX * sizeof *batch->items);
    sql_rows *rows = sql_query(&db->sql,
                               "SELECT run, public_id, replay FROM unreviewed CROSS JOIN runs"
                               " WHERE id = run ORDER BY lane, run",
                               NULL);
    for (size_t bytes = 0;
         batch->count < REVIEW_BATCH_MAX && bytes < BATCH_BYTES && sql_next(&db->sql, rows);) {
        struct due_review *due = &batch->items[batch->count++];
        due->run = sql_column_int(rows, 0);
        sql_column_copy(rows, 1, due->run_id, sizeof due->run_id);
        due->replay = system_copy_text(sql_column_text(rows, 2));
        bytes += strlen(due->replay);
    }
    return STORE_OK;
}

// The run may have been removed meanwhile, and its row given to another.
static void save(database *db, const struct due_review *due) {
    int64_t player = sql_scalar(&db->sql, "SELECT player FROM runs WHERE id = ? AND public_id = ?",
                                SQL_VALUES(sql_int(due->run), sql_text(due->run_id)));
    if (!player) {
        return;
    }
    const run_figures *figures = &due->figures;
    sql_run(&db->sql, "DELETE FROM unreviewed WHERE run = ?", SQL_VALUES(sql_int(due->run)));
    if (figures->moves >= REVIEW_MOVES_MIN) {
        sql_run(&db->sql,
                "INSERT INTO reviews VALUES (?1, ?2, ?3, nullif(?4, ?7), ?5, nullif(?6, ?7))"
                " ON CONFLICT DO NOTHING",
                SQL_VALUES(sql_int(due->run), sql_int(player), sql_int(figures->moves),
                           sql_int(figures->accuracy), sql_int(figures->think_ms), sql_int(figures->spread),
                           sql_int(NO_FIGURE)));
        suspects_weigh_run(db, player, due->run, figures);
    }
}

store_status reviews_save(database *db, store_job *job) {
    for (size_t i = 0; i < job->reviews.reviewed; i++) {
        save(db, &job->reviews.items[i]);
    }
    return STORE_OK;
}
