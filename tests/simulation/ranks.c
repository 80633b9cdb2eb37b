// Works out ranks by plain SQL over the runs themselves, which the server's own boards never read.
#include <inttypes.h>

#include "tests/simulation/parts.h"

// Each player's best on a board, among the runs up to a row.
#define BESTS                                                                                                \
    "WITH dated AS (SELECT player, score, iif(day, day, ended_at_ms / 86400000) AS date FROM runs"           \
    "  WHERE ranked AND game = ?8 AND mode = ?1 AND level = ?2 AND bots = ?3 AND id <= ?6"                   \
    "  AND json_array_length(replay, '$.moves') > 0 AND (mode != 'campaign' OR reason = 'won')),"            \
    " tops AS (SELECT public_id, max(score) AS best FROM dated JOIN players ON players.id = player"          \
    "  WHERE CASE ?4 WHEN 'day' THEN date = ?5 WHEN 'week' THEN (date + 3) / 7 = (?5 + 3) / 7"               \
    "  WHEN 'month' THEN strftime('%Y%m', date * 86400, 'unixepoch') = strftime('%Y%m', ?5 * 86400, "        \
    "'unixepoch')"                                                                                           \
    "  ELSE 1 END"                                                                                           \
    "  GROUP BY player) "

// Rows of player, best, rank and total, the best first: for that player, or with "" for all.
static sql_rows *standings(simulation *sim, const board_key *board, int64_t last_run, const char *only) {
    static const char query[] =
        BESTS "SELECT public_id, best, 1 + (SELECT count(*) FROM tops AS other WHERE other.best > tops.best),"
              " (SELECT count(*) FROM tops) FROM tops WHERE ?7 IN ('', public_id) ORDER BY best DESC";
    return sql_query(&sim->reader, query,
                     SQL_VALUES(sql_text(board->mode->id), sql_int(board->level), sql_int(board->bots),
                                sql_text(board_period_name(board->period)),
                                sql_int(calendar_day(board->at_ms)), sql_int(last_run), sql_text(only),
                                sql_text(board->game->id)));
}

int64_t ranks_last_run(simulation *sim) {
    return sql_scalar(&sim->reader, "SELECT max(id) FROM runs", NULL);
}

static void expect_rank(simulation *sim, const store_result *result, int64_t last_run) {
    known_run *run = table_get(&sim->runs, result->outcome.run_id);
    sql_rows *row = standings(sim, &result->board, last_run, run->player_id);
    REQUIRE(sql_next(&sim->reader, row), "Ranked run %s is on no board. %s", run->id, sim->reader.message);
    run->best = sql_column_int(row, 1);
    run->rank = sql_column_int(row, 2);
}

static void check_page(simulation *sim, const store_page *page) {
    sql_rows *rows = standings(sim, &page->board, INT64_MAX, "");
    size_t count = 0;
    int64_t total = 0;
    for (; (int64_t)count < page->limit && sql_next(&sim->reader, rows); count++) {
        total = sql_column_int(rows, 3);
        REQUIRE(count < page->count && page->entries[count].score == sql_column_int(rows, 1) &&
                    page->entries[count].rank == sql_column_int(rows, 2),
                "Row %zu of a %s board is not what SQL gives", count + 1, page->board.mode->id);
    }
    REQUIRE(count == page->count && total == page->total,
            "A %s board has %" PRId64 " rows; SQL gives %" PRId64, page->board.mode->id, page->total, total);
    tally("checked", "page");
}

void ranks_check(simulation *sim, store_job *const *jobs, size_t count, int64_t last_run) {
    // Once a player is erased, how a board stood earlier in the same transaction cannot be told.
    for (size_t i = 0; i < count; i++) {
        if (jobs[i]->kind == STORE_ERASE_PLAYER) {
            return;
        }
    }
    for (size_t i = 0; i < count; i++) {
        const store_job *job = jobs[i];
        if (job->status == STORE_OK && job->kind == STORE_READ_BOARD) {
            check_page(sim, &job->page);
        } else if (job->status == STORE_OK && job->kind == STORE_SAVE_RESULT && job->result.outcome.ranked) {
            last_run = max_i64(last_run, sql_scalar(&sim->reader, "SELECT id FROM runs WHERE public_id = ?",
                                                    SQL_VALUES(sql_text(job->result.outcome.run_id))));
            expect_rank(sim, &job->result, last_run);
        }
    }
}
