// Telemetry.
#include <stdlib.h>

#include "common/base/system.h"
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

// A trigger would cost what an INSERT from a SELECT does. One takes a removed event off again.
static void count_event(database *db, const telemetry_event *event) {
    bool starts = text_equal(event->name, EVENT_LEVEL_START);
    bool wins = text_equal(event->name, EVENT_LEVEL_COMPLETE);
    bool loses = text_equal(event->name, EVENT_LEVEL_FAIL);
    if (starts || wins || loses) {
        sql_run(&db->sql,
                "INSERT INTO level_tallies AS tally VALUES (?1, ?2, ?3, ?4, ?5, ?6)"
                " ON CONFLICT (game, mode, level) DO UPDATE"
                " SET starts = tally.starts + ?4, wins = tally.wins + ?5, losses = tally.losses + ?6",
                SQL_VALUES(sql_text(event->game_id), sql_text(event->mode_id), sql_int(event->level),
                           sql_int(starts), sql_int(wins), sql_int(loses)));
    }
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
            count_event(db, &job->events.items[i].event);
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

static sql_rows *tallies(database *db) {
    return sql_query(&db->sql,
                     "SELECT game, mode, level, starts, wins, losses FROM level_tallies"
                     " WHERE starts + wins + losses > 0 ORDER BY game, mode, level",
                     NULL);
}

static level_tally tally_of(sql_rows *row) {
    return (level_tally){sql_column_text(row, 0), sql_column_text(row, 1), sql_column_int(row, 2),
                         sql_column_int(row, 3),  sql_column_int(row, 4),  sql_column_int(row, 5)};
}

store_status events_tally(database *db, store_job *job) {
    for (sql_rows *rows = tallies(db); sql_next(&db->sql, rows);) {
        level_tally tally = tally_of(rows);
        job->listing.visit.tally(&tally);
    }
    return STORE_OK;
}

store_status events_read_funnel(database *db, store_job *job) {
    store_complaint *funnel = &job->complaint;
    free(funnel->levels);
    funnel->levels = system_allocate(FUNNEL_LEVELS_MAX * sizeof *funnel->levels);
    funnel->count = 0;
    for (sql_rows *rows = tallies(db); funnel->count < FUNNEL_LEVELS_MAX && sql_next(&db->sql, rows);) {
        level_tally tally = tally_of(rows);
        funnel_level *kept = &funnel->levels[funnel->count++];
        *kept = (funnel_level){
            .level = tally.level, .starts = tally.starts, .wins = tally.wins, .losses = tally.losses};
        text_copy(kept->game, sizeof kept->game, tally.game);
        text_copy(kept->mode, sizeof kept->mode, tally.mode);
    }
    return STORE_OK;
}
