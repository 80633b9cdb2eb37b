// Telemetry.
#include "server/store/jobs/jobs.h"
#include "server/store/jobs/recall.h"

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

static telemetry_event event_of(sql_rows *row) {
    telemetry_event event = {
        .name = sql_column_text(row, 0),
        .game_id = sql_column_text(row, 1),
        .mode_id = sql_column_text(row, 2),
        .description = sql_column_text(row, 3),
        .reason = sql_column_text(row, 4),
        .score = sql_column_int(row, 5),
        .unix_ms = sql_column_int(row, 6),
        .level = (int32_t)sql_column_int(row, 7),
        .stars = (int32_t)sql_column_int(row, 8),
        .ranked = sql_column_int(row, 9),
    };
    sql_column_copy(row, 10, event.run_id, sizeof event.run_id);
    return event;
}

store_status events_read(database *db, store_job *job) {
    store_report *report = &job->report;
    sql_rows *rows =
        sql_query(&db->sql, "SELECT " EVENT_COLUMNS " FROM events WHERE player = ? ORDER BY id DESC LIMIT ?",
                  SQL_VALUES(sql_int(players_row(db, report->player_id)), sql_int(report->limit)));
    report->events = store_report_allocate(report, (size_t)report->limit * sizeof *report->events);
    for (report->count = 0; sql_next(&db->sql, rows); report->count++) {
        telemetry_event *event = &report->events[report->count];
        *event = event_of(rows);
        const char **texts[] = {&event->name, &event->game_id, &event->mode_id, &event->description,
                                &event->reason};
        for (size_t i = 0; i < COUNT_OF(texts); i++) {
            *texts[i] = store_report_keep(report, *texts[i]);
        }
    }
    return STORE_OK;
}

store_status events_list(database *db, store_job *job) {
    sql_rows *rows = sql_query(
        &db->sql, "SELECT " EVENT_COLUMNS " FROM events WHERE player NOT" IN_ERASURES " ORDER BY id", NULL);
    while (sql_next(&db->sql, rows)) {
        telemetry_event event = event_of(rows);
        job->listing.visit.event(&event);
    }
    return STORE_OK;
}

store_status events_tally(database *db, store_job *job) {
    sql_rows *rows = sql_query(
        &db->sql,
        "SELECT game, mode, level, count(*) FILTER (WHERE name = ?1), count(*) FILTER (WHERE name = ?2),"
        " count(*) FILTER (WHERE name = ?3) FROM events WHERE name IN (?1, ?2, ?3)"
        " AND player NOT" IN_ERASURES " GROUP BY 1, 2, 3 ORDER BY 1, 2, 3",
        SQL_VALUES(sql_text(EVENT_LEVEL_START), sql_text(EVENT_LEVEL_COMPLETE), sql_text(EVENT_LEVEL_FAIL)));
    while (sql_next(&db->sql, rows)) {
        job->listing.visit.tally(&(level_tally){sql_column_text(rows, 0), sql_column_text(rows, 1),
                                                sql_column_int(rows, 2), sql_column_int(rows, 3),
                                                sql_column_int(rows, 4), sql_column_int(rows, 5)});
    }
    return STORE_OK;
}
