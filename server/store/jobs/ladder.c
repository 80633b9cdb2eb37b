// Ratings, and their ladder. Its order is a leaderboard's, with the rating for a score and the player for a
// run, and with provisional ratings last.
#include <math.h>

#include "common/engine/calendar.h"
#include "server/store/jobs/clubs/orders.h"
#include "server/store/jobs/jobs.h"

// Each duel is a rating period, and so is each whole day without one.
glicko2 ladder_rating_at(sql *db, int64_t player, const char *game, int64_t at_ms) {
    sql_rows *row = sql_row(
        db, "SELECT rating, deviation, volatility, updated_at_ms FROM ratings WHERE player = ? AND game = ?",
        SQL_VALUES(sql_int(player), sql_text(game)));
    if (!row) {
        return GLICKO2_NEWCOMER;
    }
    glicko2 stored = {sql_column_real(row, 0), sql_column_real(row, 1), sql_column_real(row, 2)};
    int64_t idle_days = max_i64(0, at_ms - sql_column_int(row, 3)) / CALENDAR_DAY_MS;
    return glicko2_rest(stored, (double)idle_days);
}

shown_rating ladder_show(glicko2 rating) {
    return (shown_rating){.rating = llround(rating.rating),
                          .provisional = rating.deviation > PROVISIONAL_DEVIATION,
                          .deviation = llround(rating.deviation)};
}

// The player's rung, and then whether it is on the bots' ladder. Null if they are on neither.
static sql_rows *find_rung(database *db, int64_t player, const game_def *game) {
    return sql_row(&db->sql,
                   "SELECT " LADDER_RUNG
                   ", bots FROM ratings WHERE player = ? AND game = ? AND player NOT" IN_BANS,
                   SQL_VALUES(sql_int(player), sql_text(game->id)));
}

static void set_listed(database *db, int64_t player, const game_def *game, bool listed) {
    sql_rows *row = find_rung(db, player, game);
    board_key key = {.game = game, .bots = row && sql_column_int(row, 3)};
    cached_board *ladder = row ? board_cache_find(&db->cache, &key) : NULL;
    if (ladder) {
        ranking_entry rung = standing_rung(row, ladder->as_of_ms);
        board_cache_replace(&db->cache, ladder, listed ? NULL : &rung, listed ? &rung : NULL);
    }
}

void ladder_store(database *db, int64_t player, const game_def *game, glicko2 rating, int64_t at_ms) {
    set_listed(db, player, game, false);
    sql_run(
        &db->sql,
        "INSERT INTO ratings (player, game, bots, shown, rating, deviation, volatility, races, updated_at_ms)"
        " SELECT id, ?2, bot OR moved, ?3, ?4, ?5, ?6, 1, ?7 FROM players WHERE id = ?1"
        " ON CONFLICT (player, game) DO UPDATE SET shown = ?3, rating = ?4, deviation = ?5, volatility = ?6,"
        " races = ratings.races + 1, updated_at_ms = ?7",
        SQL_VALUES(sql_int(player), sql_text(game->id), sql_int(ladder_show(rating).rating),
                   sql_real(rating.rating), sql_real(rating.deviation), sql_real(rating.volatility),
                   sql_int(at_ms)));
    set_listed(db, player, game, true);
}

#define RUNGS_OF_LADDER                                                                                      \
    "SELECT " LADDER_RUNG " FROM ratings WHERE game = ? AND bots = ? AND player NOT" IN_BANS

// Moves those whose ratings have gone stale since the last look, or are fresh again with the date set back.
static cached_board *bring_to_time(database *db, cached_board *ladder, const board_key *key) {
    sql_rows *rows =
        sql_query(&db->sql, RUNGS_OF_LADDER " AND provisional_from_ms > ? AND provisional_from_ms <= ?",
                  SQL_VALUES(sql_text(key->game->id), sql_int(key->bots),
                             sql_int(min_i64(ladder->as_of_ms, key->at_ms)),
                             sql_int(max_i64(ladder->as_of_ms, key->at_ms))));
    while (ladder && sql_next(&db->sql, rows)) {
        ranking_entry before = standing_rung(rows, ladder->as_of_ms);
        ranking_entry after = standing_rung(rows, key->at_ms);
        board_cache_replace(&db->cache, ladder, &before, &after);
        ladder = board_cache_find(&db->cache, key);
    }
    if (ladder && !db->sql.error) {
        ladder->as_of_ms = key->at_ms;
    }
    return ladder;
}

static const cached_board *open_ladder(database *db, const store_report *report) {
    board_key key = {.game = report->game, .bots = report->bots, .at_ms = report->at_ms};
    cached_board *ladder = board_cache_find(&db->cache, &key);
    ladder = ladder ? bring_to_time(db, ladder, &key) : NULL;
    if (ladder) {
        return ladder;
    }
    sql_rows *rows =
        sql_query(&db->sql, RUNGS_OF_LADDER, SQL_VALUES(sql_text(key.game->id), sql_int(key.bots)));
    return standing_load(db, &key, 0, rows);
}

static void add_rung(database *db, store_report *report, int64_t player, int64_t rank) {
    shown_rating rating = ladder_show(ladder_rating_at(&db->sql, player, report->game->id, report->at_ms));
    sql_rows *row = sql_row(&db->sql,
                            "SELECT public_id, name, bot, house, races"
                            " FROM ratings JOIN players ON id = player WHERE player = ? AND game = ?",
                            SQL_VALUES(sql_int(player), sql_text(report->game->id)));
    if (row) {
        report->rungs[report->count++] =
            (ladder_entry){rank, players_read(row, 0), rating, sql_column_int(row, 4)};
    }
}

// `centre` is null around a player who is not on the ladder, and the page then empty.
static void fill_page(database *db, const ranking *order, const ranking_entry *centre, store_report *report) {
    bool is_around = report->player_id[0];
    if (is_around) {
        report->offset = centre ? ranking_centre(order, *centre, report->limit) : 0;
    }
    ranking_page page;
    report->total =
        standing_cut(order, &report->cut, report->offset, centre || !is_around ? report->limit : 0, &page);
    report->rungs = store_report_allocate(report, page.count * sizeof *report->rungs);
    report->count = 0;
    for (size_t i = 0; i < page.count; i++) {
        add_rung(db, report, page.entries[i].player, page.ranks[i]);
    }
}

static store_status read_club(database *db, store_report *report, int64_t around) {
    int64_t club = clubs_row(db, report->cut.club_id);
    if (!club) {
        return STORE_NOT_FOUND;
    }
    ranking order = clubs_ladder_order(db, club, report->game, report->bots, report->at_ms);
    fill_page(db, &order, ranking_find_player(&order, around), report);
    ranking_free(&order);
    return STORE_OK;
}

store_status ladder_read(database *db, store_job *job) {
    store_report *report = &job->report;
    int64_t around = report->player_id[0] ? players_row(db, report->player_id) : 0;
    if (report->cut.club_id[0]) {
        return read_club(db, report, around);
    }
    const cached_board *ladder = open_ladder(db, report);
    if (!ladder) {
        return STORE_UNAVAILABLE;
    }
    sql_rows *row = around ? find_rung(db, around, report->game) : NULL;
    bool is_listed = row && sql_column_int(row, 3) == report->bots;
    ranking_entry rung = is_listed ? standing_rung(row, report->at_ms) : (ranking_entry){0};
    fill_page(db, &ladder->order, is_listed ? &rung : NULL, report);
    return STORE_OK;
}
