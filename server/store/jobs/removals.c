// Taking a run off the leaderboards, and putting its player's next best in its place.
#include "common/engine/calendar.h"
#include "server/store/jobs/jobs.h"

// When a run's week or day ends, from its columns ended_at_ms and day: a daily run counts in its board's.
static int64_t last_day_of(sql_rows *row, int column, board_period period) {
    int64_t day = sql_column_int(row, column + 1);
    board_key key = {.period = period, .at_ms = day ? day * CALENDAR_DAY_MS : sql_column_int(row, column)};
    return board_last_day(&key);
}

// The runs that could stand for this one on its boards, best first. Their replays say under which rules.
static sql_rows *substitutes(database *db, int64_t run) {
    return sql_query(
        &db->sql,
        "SELECT other.id, other.ended_at_ms, other.day"
        " FROM runs AS gone JOIN runs AS other USING (player, game, mode, level, bots)"
        " WHERE gone.id = ? AND other.ranked AND NOT other.removed"
        " AND json_extract(other.replay, '$.rulesVersion', '$.rules')"
        "   = json_extract(gone.replay, '$.rulesVersion', '$.rules') ORDER BY other.score DESC, other.id",
        SQL_VALUES(sql_int(run)));
}

static void promote(database *db, int64_t removed, int64_t board, board_period period, int64_t last_day) {
    sql_rows *rows = substitutes(db, removed);
    while (sql_next(&db->sql, rows)) {
        if (last_day_of(rows, 1, period) == last_day) {
            sql_run(&db->sql,
                    "INSERT INTO bests (board, last_day, player, score, at_ms, run)"
                    " SELECT ?, ?, player, score, ended_at_ms, id FROM runs WHERE id = ?",
                    SQL_VALUES(sql_int(board), sql_int(last_day), sql_int(sql_column_int(rows, 0))));
            return;
        }
    }
}

// Returns whether the run was on a board of that period.
static bool replace(database *db, int64_t player, int64_t run, board_period period) {
    sql_rows *row = sql_row(&db->sql,
                            "SELECT id, last_day FROM bests CROSS JOIN boards"
                            " WHERE id = board AND player = ? AND run = ? AND period = ?",
                            SQL_VALUES(sql_int(player), sql_int(run), sql_text(board_period_name(period))));
    if (!row) {
        return false;
    }
    int64_t board = sql_column_int(row, 0);
    int64_t last_day = sql_column_int(row, 1);
    sql_run(&db->sql, "DELETE FROM bests WHERE board = ? AND player = ?",
            SQL_VALUES(sql_int(board), sql_int(player)));
    promote(db, run, board, period, last_day);
    return true;
}

store_status removals_remove_score(database *db, store_job *job) {
    store_command *command = &job->command;
    sql_rows *row =
        sql_row(&db->sql,
                "SELECT runs.id, player, score, ranked, removed, players.public_id, name, bot, house"
                " FROM runs JOIN players ON players.id = player WHERE runs.public_id = ?",
                SQL_VALUES(sql_text(command->subject)));
    if (!row) {
        return STORE_NOT_FOUND;
    }
    int64_t run = sql_column_int(row, 0);
    int64_t player = sql_column_int(row, 1);
    command->score = sql_column_int(row, 2);
    command->repeated = sql_column_int(row, 4);
    command->player = players_read(row, 5);
    command->board_count = 0;
    if (command->repeated || !sql_column_int(row, 3)) {
        return command->repeated ? STORE_OK : STORE_INELIGIBLE;
    }
    sql_run(&db->sql, "UPDATE runs SET removed = true WHERE id = ?", SQL_VALUES(sql_int(run)));
    for (int period = 0; period < PERIOD_COUNT; period++) {
        command->board_count += replace(db, player, run, (board_period)period);
    }
    orders_append(db, "", player);
    return STORE_OK;
}
