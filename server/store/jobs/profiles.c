// A player's profile.
#include "server/store/jobs/jobs.h"

enum {
    RECENT_MAX = 20,
    HISTORY_MAX = 200,
};

static const char *kept(store_report *report, sql_rows *row, int column) {
    return store_report_keep(report, sql_column_text(row, column));
}

// Where a mode's rules have changed, the newest board of the latest version stands for it.
static void read_bests(sql *db, int64_t player, store_report *report) {
    sql_rows *rows = sql_query(
        db,
        "SELECT newest.game, newest.mode, newest.level, newest.bots, bests.score, public_id, at_ms,"
        " newest.rank >> 32 FROM (SELECT game, mode, level, bots,"
        "  max(json_extract(rules, '$[0]') << 32 | id) AS rank FROM bests CROSS JOIN boards"
        "  WHERE id = board AND player = ?1 AND last_day = ?2 AND period = 'all' GROUP BY 1, 2, 3, 4)"
        " AS newest CROSS JOIN bests CROSS JOIN runs"
        " WHERE bests.board = newest.rank & 4294967295 AND bests.player = ?1 AND runs.id = run"
        " ORDER BY 1, 2, 3, 4 DESC",
        SQL_VALUES(sql_int(player), sql_int(BOARD_NEVER_CLOSES)));
    for (profile_best **end = &report->profile.bests; sql_next(db, rows); end = &(*end)->next) {
        *end = store_report_allocate(report, sizeof **end);
        **end = (profile_best){.game = kept(report, rows, 0),
                               .mode = kept(report, rows, 1),
                               .level = sql_column_int(rows, 2),
                               .bots = sql_column_int(rows, 3),
                               .score = sql_column_int(rows, 4),
                               .run_id = kept(report, rows, 5),
                               .at_ms = sql_column_int(rows, 6),
                               .rules_version = sql_column_int(rows, 7)};
    }
}

static void read_history(sql *db, int64_t player, profile_rating *rating) {
    sql_rows *rows = sql_query(
        db,
        "SELECT ended_at_ms, rating_after FROM"
        " (SELECT race FROM rated_places WHERE player = ?1 AND game = ?2 ORDER BY race DESC LIMIT ?3)"
        " AS latest CROSS JOIN places CROSS JOIN races"
        " WHERE places.race = latest.race AND player = ?1 AND id = latest.race ORDER BY id",
        SQL_VALUES(sql_int(player), sql_text(rating->game), sql_int(HISTORY_MAX)));
    while (rating->history_count < HISTORY_MAX && sql_next(db, rows)) {
        rating->history[rating->history_count++] =
            (struct past_rating){sql_column_int(rows, 0), sql_column_int(rows, 1)};
    }
}

static void read_ratings(sql *db, int64_t player, store_report *report) {
    sql_rows *rows = sql_query(db, "SELECT game, races FROM ratings WHERE player = ? ORDER BY game",
                               SQL_VALUES(sql_int(player)));
    for (profile_rating **end = &report->profile.ratings; sql_next(db, rows); end = &(*end)->next) {
        *end = store_report_allocate(report, sizeof **end);
        **end = (profile_rating){
            .game = kept(report, rows, 0),
            .rating = ladder_show(ladder_rating_at(db, player, sql_column_text(rows, 0), report->at_ms)),
            .races = sql_column_int(rows, 1),
            .history = store_report_allocate(report, HISTORY_MAX * sizeof(struct past_rating))};
        read_history(db, player, *end);
    }
}

static void read_runs(sql *db, int64_t player, store_report *report) {
    sql_rows *rows =
        sql_query(db,
                  "SELECT public_id, game, mode, level, ranked AND NOT removed, race != '', score, reason,"
                  " ended_at_ms FROM runs WHERE player = ? ORDER BY id DESC LIMIT ?",
                  SQL_VALUES(sql_int(player), sql_int(RECENT_MAX)));
    for (profile_run **end = &report->profile.runs; sql_next(db, rows); end = &(*end)->next) {
        *end = store_report_allocate(report, sizeof **end);
        **end = (profile_run){.run_id = kept(report, rows, 0),
                              .game = kept(report, rows, 1),
                              .mode = kept(report, rows, 2),
                              .level = sql_column_int(rows, 3),
                              .ranked = sql_column_int(rows, 4),
                              .in_race = sql_column_int(rows, 5),
                              .score = sql_column_int(rows, 6),
                              .reason = kept(report, rows, 7),
                              .at_ms = sql_column_int(rows, 8)};
    }
}

static void read_accuracies(sql *db, int64_t player, store_report *report) {
    sql_rows *rows = sql_query(db,
                               "SELECT ended_at_ms, accuracy, public_id, mode FROM reviews CROSS JOIN runs"
                               " WHERE reviews.player = ? AND (accuracy IS NULL) = 0 AND id = run"
                               " ORDER BY run DESC LIMIT ?",
                               SQL_VALUES(sql_int(player), sql_int(HISTORY_MAX)));
    while (sql_next(db, rows)) {
        struct past_accuracy *earlier = store_report_allocate(report, sizeof *earlier);
        *earlier =
            (struct past_accuracy){sql_column_int(rows, 0), sql_column_int(rows, 1), kept(report, rows, 2),
                                   kept(report, rows, 3), report->profile.accuracies};
        report->profile.accuracies = earlier;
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

static void read_races(sql *db, int64_t player, store_report *report) {
    sql_rows *rows = sql_query(
        db,
        "SELECT game, mode, rated, ended_at_ms, id FROM races WHERE id IN"
        " (SELECT DISTINCT race FROM places WHERE player = ? ORDER BY race DESC LIMIT ?) ORDER BY id DESC",
        SQL_VALUES(sql_int(player), sql_int(RECENT_MAX)));
    for (profile_race **end = &report->profile.races; sql_next(db, rows); end = &(*end)->next) {
        *end = store_report_allocate(report, sizeof **end);
        **end = (profile_race){.game = kept(report, rows, 0),
                               .mode = kept(report, rows, 1),
                               .rated = sql_column_int(rows, 2),
                               .at_ms = sql_column_int(rows, 3)};
        read_places(db, sql_column_int(rows, 4), report, &(*end)->places);
    }
}

store_status profiles_read(database *db, store_job *job) {
    store_report *report = &job->report;
    sql_rows *row = sql_row(&db->sql,
                            "SELECT public_id, name, bot, house, created_at_ms, id FROM players"
                            " WHERE public_id = ? AND id NOT" IN_BANS,
                            SQL_VALUES(sql_text(report->player_id)));
    if (!row) {
        return STORE_NOT_FOUND;
    }
    report->profile = (player_profile){.player = players_read(row, 0), .since_ms = sql_column_int(row, 4)};
    int64_t player = sql_column_int(row, 5);
    read_bests(&db->sql, player, report);
    read_ratings(&db->sql, player, report);
    read_runs(&db->sql, player, report);
    read_races(&db->sql, player, report);
    read_accuracies(&db->sql, player, report);
    report->profile.played =
        sql_scalar(&db->sql, "SELECT runs FROM played WHERE player = ?", SQL_VALUES(sql_int(player)));
    return STORE_OK;
}
