// A player's profile.
#include "server/store/jobs/jobs.h"
#include "server/store/jobs/tournaments.h"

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

store_status profiles_read(database *db, store_job *job) {
    store_report *report = &job->report;
    int64_t player = history_find_player(db, report);
    if (!player) {
        return STORE_NOT_FOUND;
    }
    report->limit = RECENT_MAX;
    read_bests(&db->sql, player, report);
    read_ratings(&db->sql, player, report);
    history_list_runs(db, player, report);
    history_list_races(db, player, report);
    read_accuracies(&db->sql, player, report);
    report->profile.podiums = tournaments_podiums(db, report, player);
    report->profile.played =
        sql_scalar(&db->sql, "SELECT runs FROM played WHERE player = ?", SQL_VALUES(sql_int(player)));
    return STORE_OK;
}
