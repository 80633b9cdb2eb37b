// Profiles. They are only ever shown, so they leave the store as JSON fields.
#include <stdlib.h>

#include "server/base/system.h"
#include "server/store/jobs.h"
#include "server/store/rows.h"

enum {
    REPORT_SIZE_MAX = 250 * 1024,
    RECENT_MAX = 20,
    HISTORY_MAX = 200,
};

json_writer reports_begin(store_report *report) {
    report->fields = system_reallocate(report->fields, REPORT_SIZE_MAX);
    return json_writer_over(report->fields, REPORT_SIZE_MAX);
}

store_status reports_end(json_writer *out) {
    json_finish(out);
    return out->overflowed ? STORE_UNAVAILABLE : STORE_OK;
}

// Where a mode's rules have changed, the newest board stands for it.
static void write_bests(database *db, int64_t player, json_writer *out) {
    rows_write_list(
        out, "bests", &db->sql,
        sql_query(&db->sql,
                  "SELECT boards.game, boards.mode, nullif(boards.level, 0) AS level,"
                  " iif(boards.bots, 'bots', 'people') AS board, bests.score,"
                  " runs.public_id AS runId, at_ms AS 'at:time', max(boards.id) AS 'id:hidden'"
                  " FROM bests CROSS JOIN boards ON boards.id = board JOIN runs ON runs.id = run"
                  " WHERE bests.player = ? AND last_day = ? AND period = 'all' GROUP BY 1, 2, 3, 4",
                  SQL_VALUES(sql_int(player), sql_int(BOARD_NEVER_CLOSES))));
}

static void write_ratings(database *db, int64_t player, json_writer *out) {
    sqlite3_stmt *ratings =
        sql_query(&db->sql,
                  "SELECT game, shown AS rating, CAST(round(deviation) AS INTEGER) AS deviation,"
                  " deviation > ? AS 'provisional:bool', races FROM ratings WHERE player = ?",
                  SQL_VALUES(sql_int(PROVISIONAL_DEVIATION), sql_int(player)));
    json_open_field(out, "ratings", '[');
    while (sql_next(&db->sql, ratings)) {
        json_open(out, '{');
        rows_write_fields(out, ratings);
        const char *game = (const char *)sqlite3_column_text(ratings, 0);
        rows_write_list(out, "history", &db->sql,
                        sql_query(&db->sql,
                                  "SELECT ended_at_ms AS 'at:time', rating_after AS rating FROM"
                                  " (SELECT player, race FROM rated_places"
                                  "  WHERE player = ? AND game = ? ORDER BY race DESC LIMIT ?)"
                                  " CROSS JOIN places USING (race, player) CROSS JOIN races ON id = race"
                                  " ORDER BY race",
                                  SQL_VALUES(sql_int(player), sql_text(game), sql_int(HISTORY_MAX))));
        json_close(out, '}');
    }
    json_close(out, ']');
}

static void write_runs(database *db, int64_t player, json_writer *out) {
    rows_write_list(out, "runs", &db->sql,
                    sql_query(&db->sql,
                              "SELECT public_id AS runId, game, mode, nullif(level, 0) AS level,"
                              " ranked AND NOT removed AS 'ranked:bool',"
                              " race != '' AS 'race:bool', score, reason,"
                              " ended_at_ms AS 'at:time' FROM runs WHERE player = ? ORDER BY id DESC LIMIT ?",
                              SQL_VALUES(sql_int(player), sql_int(RECENT_MAX))));
}

static void write_races(database *db, int64_t player, json_writer *out) {
    sqlite3_stmt *races =
        sql_query(&db->sql,
                  "SELECT id AS 'id:hidden', game, mode, rated AS 'rated:bool',"
                  " ended_at_ms AS 'at:time' FROM races WHERE id IN"
                  " (SELECT DISTINCT race FROM places WHERE player = ? ORDER BY race DESC LIMIT ?)"
                  " ORDER BY id DESC",
                  SQL_VALUES(sql_int(player), sql_int(RECENT_MAX)));
    json_open_field(out, "races", '[');
    while (sql_next(&db->sql, races)) {
        json_open(out, '{');
        rows_write_fields(out, races);
        rows_write_list(out, "places", &db->sql,
                        sql_query(&db->sql,
                                  "SELECT public_id AS playerId, name, house AS 'house:house', place, score,"
                                  " run AS runId, rating_before AS ratingBefore, rating_after AS ratingAfter"
                                  " FROM places JOIN players ON id = player"
                                  " WHERE race = ? AND player NOT IN bans ORDER BY position",
                                  SQL_VALUES(sql_int(sqlite3_column_int64(races, 0)))));
        json_close(out, '}');
    }
    json_close(out, ']');
}

store_status reports_read_profile(database *db, store_job *job) {
    sqlite3_stmt *row = sql_row(&db->sql,
                                "SELECT id AS 'row:hidden', public_id AS id, name, bot AS 'bot:bool',"
                                " house AS 'house:house', nullif(created_at_ms, 0) AS 'since:time'"
                                " FROM players WHERE public_id = ? AND id NOT IN bans",
                                SQL_VALUES(sql_text(job->report.player_id)));
    if (!row) {
        return STORE_NOT_FOUND;
    }
    int64_t player = sqlite3_column_int64(row, 0);
    json_writer out = reports_begin(&job->report);
    rows_write_fields(&out, row);
    write_bests(db, player, &out);
    write_ratings(db, player, &out);
    write_runs(db, player, &out);
    write_races(db, player, &out);
    return reports_end(&out);
}
