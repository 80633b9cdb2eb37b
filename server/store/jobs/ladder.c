// The ratings ladder. Its order is a leaderboard's, with the rating for a score and the player for a run.
#include <math.h>

#include "server/store/jobs/jobs.h"

shown_rating ladder_rating(sql_rows *row, int column) {
    double deviation = sql_column_real(row, column + 1);
    return (shown_rating){sql_column_int(row, column), deviation > PROVISIONAL_DEVIATION, llround(deviation)};
}

static bool find_rung(database *db, const store_report *report, int64_t player, ranking_entry *rung) {
    sql_rows *row =
        sql_row(&db->sql, "SELECT " LADDER_RUNG " FROM ratings WHERE player = ? AND game = ? AND bots = ?",
                SQL_VALUES(sql_int(player), sql_text(report->game->id), sql_int(report->bots)));
    if (row) {
        *rung = standing_entry(row);
    }
    return row != NULL;
}

void ladder_move(database *db, const game_def *game, bool bots, int64_t player, int64_t shown) {
    // A rating stays on the ladder where it began.
    sql_rows *row =
        sql_row(&db->sql, "SELECT " LADDER_RUNG ", bots FROM ratings WHERE player = ? AND game = ?",
                SQL_VALUES(sql_int(player), sql_text(game->id)));
    board_key key = {.game = game, .bots = row ? sql_column_int(row, 4) : bots};
    cached_board *ladder = board_cache_find(&db->cache, &key);
    if (ladder && !players_is_banned(db, player)) {
        ranking_entry before = row ? standing_entry(row) : (ranking_entry){0};
        board_cache_replace(
            &db->cache, ladder, row ? &before : NULL,
            &(ranking_entry){.score = shown, .run = (uint32_t)player, .player = (uint32_t)player});
    }
}

static const cached_board *open_ladder(database *db, const store_report *report) {
    board_key key = {.game = report->game, .bots = report->bots};
    const cached_board *ladder = board_cache_find(&db->cache, &key);
    if (ladder) {
        return ladder;
    }
    sql_rows *rows = sql_query(
        &db->sql, "SELECT " LADDER_RUNG " FROM ratings WHERE game = ? AND bots = ? AND player NOT" IN_BANS,
        SQL_VALUES(sql_text(key.game->id), sql_int(key.bots)));
    return standing_load(db, &key, 0, rows);
}

static void add_rung(database *db, store_report *report, int64_t player, int64_t rank) {
    sql_rows *row = sql_row(&db->sql,
                            "SELECT public_id, name, bot, house, shown, deviation, races"
                            " FROM ratings JOIN players ON id = player WHERE player = ? AND game = ?",
                            SQL_VALUES(sql_int(player), sql_text(report->game->id)));
    if (row) {
        report->rungs[report->count++] =
            (ladder_entry){rank, players_read(row, 0), ladder_rating(row, 4), sql_column_int(row, 6)};
    }
}

store_status ladder_read(database *db, store_job *job) {
    store_report *report = &job->report;
    const cached_board *ladder = open_ladder(db, report);
    if (!ladder) {
        return STORE_UNAVAILABLE;
    }
    bool listed = true;
    if (report->player_id[0]) {
        ranking_entry rung;
        int64_t player = players_row(db, report->player_id);
        listed = find_rung(db, report, player, &rung) && !players_is_banned(db, player);
        report->offset = listed ? ranking_centre(&ladder->order, rung, report->limit) : 0;
    }
    ranking_page page;
    ranking_read_page(&ladder->order, report->offset, listed ? report->limit : 0, &page);
    report->total = (int64_t)ladder->order.count;
    report->rungs = store_report_allocate(report, page.count * sizeof *report->rungs);
    report->count = 0;
    for (size_t i = 0; i < page.count; i++) {
        add_rung(db, report, page.entries[i].player, page.ranks[i]);
    }
    return STORE_OK;
}
