// A player's runs and races, latest first, and a race's result.
#include "server/store/jobs/jobs.h"

#define RACE_COLUMNS "public_id, game, mode, rated, ended_at_ms, id"

static const char *kept(store_report *report, sql_rows *row, int column) {
    return store_report_keep(report, sql_column_text(row, column));
}

int64_t history_find_player(database *db, store_report *report) {
    sql_rows *row = sql_row(&db->sql,
                            "SELECT public_id, name, bot, house, created_at_ms, id FROM players"
                            " WHERE public_id = ? AND (? = 1 OR id NOT" IN_BANS ")",
                            SQL_VALUES(sql_text(report->player_id), sql_int(report->with_banned)));
    if (!row) {
        return 0;
    }
    report->profile = (player_profile){.player = players_read(row, 0), .since_ms = sql_column_int(row, 4)};
    return sql_column_int(row, 5);
}

// The rows that an offset passes over are read from the index alone.
void history_list_runs(database *db, int64_t player, store_report *report) {
    sql_rows *rows = sql_query(
        &db->sql,
        "SELECT public_id, game, mode, level, ranked != 0 AND removed = 0, race != '', score, reason,"
        " ended_at_ms, (SELECT public_id FROM races WHERE races.public_id = runs.race), id FROM runs"
        " WHERE id IN (SELECT id FROM runs WHERE player = ? AND id < ? ORDER BY id DESC LIMIT ? OFFSET ?)"
        " ORDER BY id DESC",
        SQL_VALUES(sql_int(player), sql_int(report->before_row ? report->before_row : INT64_MAX),
                   sql_int(report->limit), sql_int(report->before_row ? 0 : report->offset)));
    report->count = 0;
    for (profile_run **end = &report->profile.runs; sql_next(&db->sql, rows); end = &(*end)->next) {
        *end = store_report_allocate(report, sizeof **end);
        **end = (profile_run){.run_id = kept(report, rows, 0),
                              .game = kept(report, rows, 1),
                              .mode = kept(report, rows, 2),
                              .level = sql_column_int(rows, 3),
                              .ranked = sql_column_int(rows, 4),
                              .in_race = sql_column_int(rows, 5),
                              .score = sql_column_int(rows, 6),
                              .reason = kept(report, rows, 7),
                              .at_ms = sql_column_int(rows, 8),
                              .race_id = kept(report, rows, 9)};
        report->last_row = sql_column_int(rows, 10);
        report->count++;
    }
}

static void read_places(sql *db, int64_t race, store_report *report, profile_place **end) {
    sql_rows *rows = sql_query(db,
                               "SELECT public_id, name, bot, house, place, score, run,"
                               " rating_before, rating_after FROM places JOIN players ON id = player"
                               " WHERE race = ? AND player NOT" IN_BANS " ORDER BY position",
                               SQL_VALUES(sql_int(race)));
    for (; sql_next(db, rows); end = &(*end)->next) {
        *end = store_report_allocate(report, sizeof **end);
        **end = (profile_place){.player = players_read(rows, 0),
                                .place = sql_column_int(rows, 4),
                                .score = sql_column_int(rows, 5),
                                .run_id = kept(report, rows, 6),
                                .rating_before = sql_column_int(rows, 7),
                                .rating_after = sql_column_int(rows, 8)};
    }
}

// From rows of RACE_COLUMNS.
static void read_races(sql *db, sql_rows *rows, store_report *report) {
    report->profile.races = NULL;
    for (profile_race **end = &report->profile.races; sql_next(db, rows); end = &(*end)->next) {
        *end = store_report_allocate(report, sizeof **end);
        **end = (profile_race){.race_id = kept(report, rows, 0),
                               .game = kept(report, rows, 1),
                               .mode = kept(report, rows, 2),
                               .rated = sql_column_int(rows, 3),
                               .at_ms = sql_column_int(rows, 4)};
        read_places(db, sql_column_int(rows, 5), report, &(*end)->places);
    }
}

void history_list_races(database *db, int64_t player, store_report *report) {
    sql_rows *rows =
        sql_query(&db->sql,
                  "SELECT " RACE_COLUMNS " FROM races WHERE id IN"
                  " (SELECT DISTINCT race FROM places WHERE player = ? ORDER BY race DESC LIMIT ? OFFSET ?)"
                  " ORDER BY id DESC",
                  SQL_VALUES(sql_int(player), sql_int(report->limit), sql_int(report->offset)));
    read_races(&db->sql, rows, report);
}

store_status history_read_runs(database *db, store_job *job) {
    int64_t player = history_find_player(db, &job->report);
    history_list_runs(db, player, &job->report);
    job->report.total =
        sql_scalar(&db->sql, "SELECT kept_runs FROM played WHERE player = ?", SQL_VALUES(sql_int(player)));
    return player ? STORE_OK : STORE_NOT_FOUND;
}

store_status history_read_races(database *db, store_job *job) {
    int64_t player = history_find_player(db, &job->report);
    history_list_races(db, player, &job->report);
    job->report.total =
        sql_scalar(&db->sql, "SELECT races FROM played WHERE player = ?", SQL_VALUES(sql_int(player)));
    return player ? STORE_OK : STORE_NOT_FOUND;
}

// A race of none but the banned and the erased is no race.
store_status history_read_race(database *db, store_job *job) {
    store_report *report = &job->report;
    sql_rows *rows = sql_query(&db->sql, "SELECT " RACE_COLUMNS " FROM races WHERE public_id = ?",
                               SQL_VALUES(sql_text(report->race_id)));
    read_races(&db->sql, rows, report);
    return report->profile.races && report->profile.races->places ? STORE_OK : STORE_NOT_FOUND;
}
