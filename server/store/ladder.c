// The ratings ladder. Its order is a leaderboard's, with the rating for a score and the player for a run.
#include "server/store/moderation_parts.h"
#include "server/store/rows.h"

static bool find_rung(database *db, const store_report *report, int64_t player, ranking_entry *rung) {
    sqlite3_stmt *row =
        sql_row(&db->sql, "SELECT " LADDER_RUNG " FROM ratings WHERE player = ? AND game = ? AND bots = ?",
                SQL_VALUES(sql_int(player), sql_text(report->game->id), sql_int(report->bots)));
    if (row) {
        *rung = board_cache_entry(row);
    }
    return row != NULL;
}

void ladder_move(database *db, const game_def *game, bool bots, int64_t player, int64_t shown) {
    // A rating stays on the ladder where it began.
    sqlite3_stmt *row =
        sql_row(&db->sql, "SELECT " LADDER_RUNG ", bots FROM ratings WHERE player = ? AND game = ?",
                SQL_VALUES(sql_int(player), sql_text(game->id)));
    board_key key = {.game = game, .bots = row ? sqlite3_column_int(row, 4) : bots};
    cached_board *ladder = board_cache_find(&db->cache, &key);
    if (ladder && !players_is_banned(db, player)) {
        ranking_entry before = row ? board_cache_entry(row) : (ranking_entry){0};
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
    sqlite3_stmt *rows = sql_query(
        &db->sql, "SELECT " LADDER_RUNG " FROM ratings WHERE game = ? AND bots = ? AND player NOT IN bans",
        SQL_VALUES(sql_text(key.game->id), sql_int(key.bots)));
    return board_cache_load(&db->cache, &db->sql, &key, 0, rows);
}

static void write_rung(database *db, const game_def *game, int64_t player, int64_t rank, json_writer *out) {
    sqlite3_stmt *row = sql_row(
        &db->sql,
        "SELECT ? AS rank, public_id AS playerId, name, shown AS rating,"
        " CAST(round(deviation) AS INTEGER) AS deviation, deviation > ? AS 'provisional:bool', races"
        " FROM ratings JOIN players ON id = player WHERE player = ? AND game = ?",
        SQL_VALUES(sql_int(rank), sql_int(PROVISIONAL_DEVIATION), sql_int(player), sql_text(game->id)));
    if (row) {
        json_open(out, '{');
        rows_write_fields(out, row);
        json_close(out, '}');
    }
}

static void write_page(database *db, const game_def *game, const cached_board *ladder, size_t offset,
                       size_t limit, json_writer *out) {
    ranking_entry rungs[BOARD_PAGE_MAX];
    int64_t ranks[BOARD_PAGE_MAX];
    size_t count = ranking_read(&ladder->order, offset, limit, rungs);
    ranking_rank_page(&ladder->order, offset, rungs, count, ranks);
    json_open_field(out, "entries", '[');
    for (size_t i = 0; i < count; i++) {
        write_rung(db, game, rungs[i].run, ranks[i], out);
    }
    json_close(out, ']');
}

store_status ladder_read(database *db, store_job *job) {
    store_report *report = &job->report;
    const cached_board *ladder = open_ladder(db, report);
    if (!ladder) {
        return STORE_UNAVAILABLE;
    }
    int64_t total = (int64_t)ladder->order.count;
    int64_t offset = report->offset;
    int64_t limit = min_i64(report->limit, BOARD_PAGE_MAX);
    if (report->player_id[0]) {
        ranking_entry rung;
        int64_t player = players_row(db, report->player_id);
        bool listed = find_rung(db, report, player, &rung) && !players_is_banned(db, player);
        offset = listed ? centred_offset((int64_t)ranking_position(&ladder->order, rung), limit, total) : 0;
        limit = listed ? limit : 0;
    }
    json_writer out = reports_begin(report);
    json_string_field(&out, "game", report->game->id);
    json_string_field(&out, "board", report->bots ? "bots" : "people");
    json_int_field(&out, "total", total);
    json_int_field(&out, "offset", offset);
    write_page(db, report->game, ladder, (size_t)offset, (size_t)limit, &out);
    return reports_end(&out);
}
