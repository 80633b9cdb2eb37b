// Leaderboards. The table `bests` is the truth; a board's order is loaded from it when first needed, and
// then kept in step. Banned players are in the table but never in the order.
#include <stdlib.h>
#include <string.h>

#include "common/engine/rules.h"
#include "server/store/moderation_parts.h"
#include "server/system.h"

enum {
    RULES_TEXT_SIZE = 1024
};

static void evict(database *db, size_t index) {
    ranking_free(&db->boards[index].order);
    db->boards[index] = db->boards[--db->board_count];
}

void boards_forget(database *db, bool only_changed) {
    for (size_t i = db->board_count; i-- > 0;) {
        if (!only_changed || (db->boards[i].changed && db->boards[i].used_in == db->transaction_count)) {
            evict(db, i);
        }
    }
}

static void make_room(database *db) {
    size_t oldest = 0;
    for (size_t i = 1; i < db->board_count; i++) {
        if (db->boards[i].used_in < db->boards[oldest].used_in) {
            oldest = i;
        }
    }
    evict(db, oldest);
}

static bool same_board(const board_key *a, const board_key *b) {
    return a->mode == b->mode && a->level == b->level && a->bots == b->bots && a->period == b->period &&
           board_period_number(a) == board_period_number(b) &&
           memcmp(&a->rules, &b->rules, sizeof a->rules) == 0;
}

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

static ranking_entry entry_of(sqlite3_stmt *row) {
    return (ranking_entry){sqlite3_column_int64(row, 0), sqlite3_column_int64(row, 1),
                           sqlite3_column_int64(row, 2)};
}

static cached_board *load(database *db, const board_key *key, bool create) {
    cached_board board = {.key = *key, .id = boards_row(db, key, create)};
    sqlite3_stmt *rows =
        sql_query(&db->sql, "SELECT score, at_ms, run FROM bests WHERE board = ? AND player NOT IN bans",
                  SQL_VALUES(sql_int(board.id)));
    while (sql_next(&db->sql, rows)) {
        ranking_insert(&board.order, entry_of(rows));
    }
    if (db->sql.error || !board.id) {
        ranking_free(&board.order);
        return NULL;
    }
    if (db->board_count == BOARDS_CACHED_MAX) {
        make_room(db);
    }
    // It may hold rows that this transaction has written, so it goes if that is undone.
    board.used_in = db->transaction_count;
    board.changed = true;
    db->boards[db->board_count] = board;
    return &db->boards[db->board_count++];
}

// Null if there is no such board, or on a failure. It lasts until the next call.
static cached_board *open_board(database *db, const board_key *key, bool create) {
    for (size_t i = 0; i < db->board_count; i++) {
        cached_board *board = &db->boards[i];
        if (same_board(&board->key, key)) {
            board->changed &= board->used_in == db->transaction_count;
            board->used_in = db->transaction_count;
            return board;
        }
    }
    return load(db, key, create);
}

static bool find_best(database *db, const cached_board *board, int64_t player, ranking_entry *best) {
    sqlite3_stmt *row =
        sql_row(&db->sql, "SELECT score, at_ms, run FROM bests WHERE board = ? AND player = ?",
                SQL_VALUES(sql_int(board->id), sql_int(player)));
    if (row) {
        *best = entry_of(row);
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
            "INSERT OR REPLACE INTO bests (board, player, score, at_ms, run) VALUES (?, ?, ?, ?, ?)",
            SQL_VALUES(sql_int(board->id), sql_int(player), sql_int(entry.score), sql_int(entry.at_ms),
                       sql_int(entry.run)));
    if (players_is_banned(db, player)) {
        return entry;
    }
    board->changed = true;
    if (had_one) {
        ranking_remove(&board->order, best);
    }
    ranking_insert(&board->order, entry);
    return entry;
}

void boards_enter(database *db, store_result *result, int64_t player, int64_t run) {
    run_outcome *outcome = &result->outcome;
    board_key key = result->board;
    for (int period = 0; period < PERIOD_COUNT; period++) {
        key.period = (board_period)period;
        cached_board *board = open_board(db, &key, true);
        if (!board) {
            return;
        }
        ranking_entry best =
            offer(db, board, player, (ranking_entry){outcome->score, result->ended_at_ms, run});
        result->improved[period] = best.run == run;
        if (key.period == result->board.period) {
            outcome->has_best = true;
            outcome->best = best.score;
            outcome->new_best = best.run == run;
            outcome->rank = ranking_rank(&board->order, best.score);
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
    int64_t rank = page->count ? ranking_rank(order, ranked[0].score) : 0;
    for (size_t i = 0; i < page->count; i++) {
        if (i > 0 && ranked[i].score != ranked[i - 1].score) {
            rank = page->offset + (int64_t)i + 1;
        }
        page->entries[i].rank = rank;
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
