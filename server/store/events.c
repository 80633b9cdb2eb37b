#include "server/store/events.h"

#include "server/store/jobs.h"
#include "server/store/recall.h"

#define EVENT_COLUMNS "name, game, mode, description, reason, score, at_ms, level, stars, ranked, run"

// An INSERT from a SELECT would have SQLite copy every page it touches, in case it fails halfway.
static void insert_event(database *db, const telemetry_event *event, int64_t player) {
    sql_run(&db->sql,
            "INSERT INTO events (" EVENT_COLUMNS ", player) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            SQL_VALUES(sql_text(event->name), sql_text(event->game_id), sql_text(event->mode_id),
                       sql_text(event->description), sql_text(event->reason), sql_int(event->score),
                       sql_int(event->unix_ms), sql_int(event->level), sql_int(event->stars),
                       sql_int(event->ranked), sql_text(event->run_id), sql_int(player)));
}

store_status events_save(database *db, store_job *job) {
    if (job->events.tried && recall_is_stored(db, job)) {
        return STORE_OK;
    }
    job->events.tried = true;
    const char *player_id = "";
    int64_t player = 0;
    for (size_t i = 0; i < job->events.count; i++) {
        if (!text_equal(player_id, job->events.items[i].player_id)) {
            player_id = job->events.items[i].player_id;
            player = players_row(db, player_id);
        }
        if (player) {
            insert_event(db, &job->events.items[i].event, player);
        }
    }
    return STORE_OK;
}

static const char *text_of(sqlite3_stmt *row, int column) {
    return (const char *)sqlite3_column_text(row, column);
}

static void visit_events(database *db, sqlite3_stmt *rows, telemetry_sink *sink, void *context) {
    while (sql_next(&db->sql, rows)) {
        telemetry_event event = {
            .name = text_of(rows, 0),
            .game_id = text_of(rows, 1),
            .mode_id = text_of(rows, 2),
            .description = text_of(rows, 3),
            .reason = text_of(rows, 4),
            .score = sqlite3_column_int64(rows, 5),
            .unix_ms = sqlite3_column_int64(rows, 6),
            .level = sqlite3_column_int(rows, 7),
            .stars = sqlite3_column_int(rows, 8),
            .ranked = sqlite3_column_int(rows, 9),
        };
        sql_column_copy(rows, 10, event.run_id, sizeof event.run_id);
        sink(context, &event);
    }
}

static void write_event(void *out, const telemetry_event *event) {
    telemetry_write(out, event);
}

store_status events_read(database *db, store_job *job) {
    int64_t player = players_row(db, job->report.player_id);
    json_writer out = reports_begin(&job->report);
    json_open_field(&out, "events", '[');
    visit_events(db,
                 sql_query(&db->sql,
                           "SELECT " EVENT_COLUMNS " FROM events WHERE player = ? ORDER BY id DESC LIMIT ?",
                           SQL_VALUES(sql_int(player), sql_int(job->report.limit))),
                 write_event, &out);
    json_close(&out, ']');
    return reports_end(&out);
}

bool events_export(database *db, telemetry_sink *sink, void *context) {
    visit_events(db,
                 sql_query(&db->sql,
                           "SELECT " EVENT_COLUMNS " FROM events WHERE player NOT IN erasures ORDER BY id",
                           NULL),
                 sink, context);
    return !db->sql.error;
}

bool events_tally(database *db, void (*visit)(const level_tally *tally)) {
    sqlite3_stmt *rows = sql_query(
        &db->sql,
        "SELECT game, mode, level, sum(name = ?1), sum(name = ?2), sum(name = ?3)"
        " FROM events WHERE name IN (?1, ?2, ?3) AND player NOT IN erasures GROUP BY 1, 2, 3 ORDER BY 1, 2, "
        "3",
        SQL_VALUES(sql_text(EVENT_LEVEL_START), sql_text(EVENT_LEVEL_COMPLETE), sql_text(EVENT_LEVEL_FAIL)));
    while (sql_next(&db->sql, rows)) {
        visit(&(level_tally){text_of(rows, 0), text_of(rows, 1), sqlite3_column_int64(rows, 2),
                             sqlite3_column_int64(rows, 3), sqlite3_column_int64(rows, 4),
                             sqlite3_column_int64(rows, 5)});
    }
    return !db->sql.error;
}
