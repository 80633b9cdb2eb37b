// Leaderboards: entering a run, and reading a page.
#include <stdlib.h>

#include "common/engine/rules.h"
#include "server/base/system.h"
#include "server/store/moderation_parts.h"

enum {
    RULES_TEXT_SIZE = 1024
};

int64_t boards_row(database *db, const board_key *key, bool create) {
    char rules[RULES_TEXT_SIZE];
    json_writer out = json_writer_over(rules, sizeof rules);
    json_open(&out, '[');
    json_int(&out, key->game->rules_version);
    rules_write(key->game, &key->rules, &out);
    json_close(&out, ']');
    const sql_value *values = SQL_VALUES(
        sql_text(key->game->id), sql_text(key->mode->id), sql_int(key->level), sql_text(json_finish(&out)),
        sql_int(key->bots), sql_text(board_period_name(key->period)), sql_int(board_period_number(key)));
    if (create) {
        sql_run(&db->sql,
                "INSERT INTO boards (game, mode, level, rules, bots, period, number)"
                " VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                values);
    }
    return sql_scalar(&db->sql,
                      "SELECT id FROM boards"
                      " WHERE (game, mode, level, rules, bots, period, number) = (?, ?, ?, ?, ?, ?, ?)",
                      values);
}

// Null if there is no such board, or on a failure. It lasts until the next call.
static cached_board *open_board(database *db, const board_key *key, bool create) {
    cached_board *board = board_cache_find(&db->cache, key);
    int64_t id = board ? 0 : boards_row(db, key, create);
    if (!id) {
        return board;
    }
    sqlite3_stmt *rows = sql_query(&db->sql,
                                   "SELECT score, at_ms, run, player FROM bests"
                                   " WHERE board = ? AND player NOT IN bans AND player NOT IN erasures",
                                   SQL_VALUES(sql_int(id)));
    return board_cache_load(&db->cache, &db->sql, key, id, rows);
}

// Even if the player is banned.
static bool find_best(database *db, const cached_board *board, int64_t player, ranking_entry *best) {
    sqlite3_stmt *row =
        sql_row(&db->sql, "SELECT score, at_ms, run, player FROM bests WHERE board = ? AND player = ?",
                SQL_VALUES(sql_int(board->id), sql_int(player)));
    if (row) {
        *best = board_cache_entry(row);
    }
    return row != NULL;
}

// Returns the player's best on the board, after this entry.
static ranking_entry offer(database *db, cached_board *board, int64_t player, ranking_entry entry) {
    ranking_entry best;
    bool had_one = find_best(db, board, player, &best);
    if (had_one && best.score >= entry.score) {
        return best;
    }
    sql_run(&db->sql,
            had_one
                ? "UPDATE bests SET score = ?4, at_ms = ?5, run = ?6 WHERE board = ?1 AND player = ?2"
                : "INSERT INTO bests (board, player, last_day, score, at_ms, run) VALUES (?, ?, ?, ?, ?, ?)",
            SQL_VALUES(sql_int(board->id), sql_int(player), sql_int(board->last_day), sql_int(entry.score),
                       sql_int(entry.at_ms), sql_int(entry.run)));
    if (!players_is_banned(db, player)) {
        board_cache_replace(&db->cache, board, had_one ? &best : NULL, &entry);
    }
    return entry;
}

static void tell_standing(database *db, store_result *result, ranking_entry best, int64_t run) {
    const cached_board *board = open_board(db, &result->board, false);
    result->outcome.has_best = true;
    result->outcome.best = best.score;
    result->outcome.new_best = best.run == run;
    result->outcome.rank = board ? ranking_rank(&board->order, best.score) : 0;
}

void boards_enter(database *db, store_result *result, int64_t player, int64_t run) {
    ranking_entry entry = {result->outcome.score, result->ended_at_ms, (uint32_t)run, (uint32_t)player};
    board_key key = result->board;
    for (int period = 0; period < PERIOD_COUNT; period++) {
        key.period = (board_period)period;
        cached_board *board = open_board(db, &key, true);
        if (!board) {
            return;
        }
        ranking_entry best = offer(db, board, player, entry);
        result->improved[period] = best.run == run;
        if (key.period == result->board.period) {
            tell_standing(db, result, best, run);
        }
    }
}

// Returns whether the player is on the board.
static bool centre_page(database *db, const cached_board *board, store_page *page) {
    ranking_entry best;
    int64_t player = players_row(db, page->around);
    if (!find_best(db, board, player, &best) || players_is_banned(db, player)) {
        return false;
    }
    int64_t position = (int64_t)ranking_position(&board->order, best);
    page->offset = centred_offset(position, page->limit, page->total);
    return true;
}

static void describe(database *db, const ranking_entry *ranked, board_entry *entry) {
    entry->score = ranked->score;
    entry->at_ms = ranked->at_ms;
    sqlite3_stmt *row = sql_row(&db->sql,
                                "SELECT runs.public_id, players.public_id, name, bot, house"
                                " FROM runs JOIN players ON players.id = player WHERE runs.id = ?",
                                SQL_VALUES(sql_int(ranked->run)));
    if (row) {
        sql_column_copy(row, 0, entry->run_id, sizeof entry->run_id);
        players_read_columns(row, 1, &entry->player);
    }
}

static void fill_page(database *db, const ranking *order, store_page *page) {
    ranking_entry ranked[BOARD_PAGE_MAX];
    page->count = ranking_read(order, (size_t)page->offset, (size_t)page->limit, ranked);
    page->entries = system_allocate(page->count * sizeof *page->entries);
    int64_t ranks[BOARD_PAGE_MAX];
    ranking_rank_page(order, (size_t)page->offset, ranked, page->count, ranks);
    for (size_t i = 0; i < page->count; i++) {
        page->entries[i].rank = ranks[i];
        describe(db, &ranked[i], &page->entries[i]);
    }
}

store_status boards_read(database *db, store_job *job) {
    store_page *page = &job->page;
    free(page->entries);
    page->entries = NULL;
    page->count = 0;
    const cached_board *board = open_board(db, &page->board, false);
    page->total = board ? (int64_t)board->order.count : 0;
    if (board && (!page->around[0] || centre_page(db, board, page))) {
        fill_page(db, &board->order, page);
    }
    return STORE_OK;
}
