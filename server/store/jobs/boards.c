// Leaderboards: entering a run, and reading a page or the whole.
#include <stdlib.h>

#include "common/base/system.h"
#include "common/engine/json_lookup.h"
#include "common/engine/rules.h"
#include "server/store/jobs/clubs/orders.h"
#include "server/store/jobs/jobs.h"

enum {
    RULES_TEXT_SIZE = 1024
};

_Static_assert((int)BOARD_PAGE_MAX <= (int)RANKING_PAGE_MAX, "a page would be cut short");

int64_t boards_row(database *db, const board_key *key, bool create) {
    char rules[RULES_TEXT_SIZE];
    json_writer out = json_writer_over(rules, sizeof rules);
    json_open(&out, '[');
    json_int(&out, rules_version(&key->rules));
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

// The boards of a mode and level under one rules version, as a range of their index.
#define OF_VERSION                                                                                           \
    " FROM boards WHERE (game, mode, level) = (?1, ?2, ?3) AND rules > '[' || ?4 || ',' AND rules < '[' || " \
    "?4 || '-'"

static sql_rows *find_by_version(database *db, const char *query, const board_key *key, int32_t version) {
    return sql_row(
        &db->sql, query,
        SQL_VALUES(sql_text(key->game->id), sql_text(key->mode->id), sql_int(key->level), sql_int(version)));
}

static uint64_t earlier_versions(database *db, const board_key *key) {
    uint64_t versions = 0;
    for (int32_t version = 1; version < rules_version(&key->mode->rules); version++) {
        versions |= (uint64_t)(find_by_version(db, "SELECT 1" OF_VERSION, key, version) != NULL) << version;
    }
    return versions;
}

// Only the store still knows what a mode's or a level's rules were under an earlier version. Moving a
// player can make a new board for old rules, so rules are as old as their first board.
static void recall_rules(database *db, board_key *key) {
    int32_t version = rules_version(&key->rules);
    if (version == rules_version(&key->mode->rules)) {
        return;
    }
    sql_rows *row = find_by_version(
        db, "SELECT rules" OF_VERSION " AND period = 'all' GROUP BY rules ORDER BY min(id) DESC", key,
        version);
    if (row) {
        key->rules = (game_rules){.revision = key->rules.revision};
        rules_look_up(json_lookup(sql_column_text(row, 0), "1"), key->game, &key->rules);
    }
}

// Null if there is no such board, or on a failure. It lasts until the next call.
static cached_board *open_board(database *db, const board_key *key, bool create) {
    cached_board *board = board_cache_find(&db->cache, key);
    int64_t id = board ? 0 : boards_row(db, key, create);
    if (!id) {
        return board;
    }
    sql_rows *rows = sql_query(&db->sql,
                               "SELECT score, at_ms, run, player FROM bests"
                               " WHERE board = ? AND player NOT" IN_BANS " AND player NOT" IN_ERASURES,
                               SQL_VALUES(sql_int(id)));
    return standing_load(db, key, id, rows);
}

// Even if the player is banned.
static bool find_best(database *db, const cached_board *board, int64_t player, ranking_entry *best) {
    sql_rows *row =
        sql_row(&db->sql, "SELECT score, at_ms, run, player FROM bests WHERE board = ? AND player = ?",
                SQL_VALUES(sql_int(board->id), sql_int(player)));
    if (row) {
        *best = standing_entry(row);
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

// For a run that does not rank after all.
static void tell_earlier_best(database *db, store_result *result, int64_t player) {
    const cached_board *board = open_board(db, &result->board, false);
    ranking_entry best = {0};
    result->outcome.has_best = board && find_best(db, board, player, &best);
    result->outcome.best = best.score;
}

void boards_enter(database *db, store_result *result, int64_t player, int64_t run) {
    if (result->outcome.unranked) {
        tell_earlier_best(db, result, player);
        return;
    }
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
    // What is a best of any period is also its day's.
    if (result->improved[PERIOD_DAY]) {
        clubs_of_player(db, player, &result->clubs);
    }
}

// False if its player has been erased since the order was frozen.
static bool describe(database *db, const ranking_entry *ranked, int64_t rank, board_entry *entry) {
    sql_rows *row = sql_row(&db->sql,
                            "SELECT runs.public_id, players.public_id, name, bot, house"
                            " FROM runs JOIN players ON players.id = player WHERE runs.id = ? AND player = ?",
                            SQL_VALUES(sql_int(ranked->run), sql_int(ranked->player)));
    if (row) {
        *entry = (board_entry){.rank = rank, .score = ranked->score, .at_ms = ranked->at_ms};
        sql_column_copy(row, 0, entry->run_id, sizeof entry->run_id);
        entry->player = players_read(row, 1);
    }
    return row != NULL;
}

// `centre` is null around a player who is not on the board, and the page then empty.
static void fill_page(database *db, const ranking *order, const ranking_entry *centre, store_page *page) {
    if (centre) {
        page->offset = ranking_centre(order, *centre, page->limit);
    }
    ranking_page cut;
    page->total =
        standing_cut(order, &page->cut, page->offset, centre || !page->around[0] ? page->limit : 0, &cut);
    free(page->entries);
    page->entries = cut.count ? system_allocate(cut.count * sizeof *page->entries) : NULL;
    page->count = 0;
    for (size_t i = 0; i < cut.count; i++) {
        page->count += describe(db, &cut.entries[i], cut.ranks[i], &page->entries[page->count]);
    }
}

static void read_everyone(database *db, store_page *page, int64_t around) {
    static const ranking nobody;
    int64_t loads = db->cache.load_count;
    const cached_board *board = open_board(db, &page->board, false);
    if (board && page->is_past && db->cache.load_count != loads) {
        board_cache_mark_past(&db->cache, board);
    }
    ranking_entry best;
    bool is_listed = board && around && find_best(db, board, around, &best) && !players_is_banned(db, around);
    fill_page(db, board ? &board->order : &nobody, is_listed ? &best : NULL, page);
}

static store_status read_club(database *db, store_page *page, int64_t around) {
    int64_t club = clubs_row(db, page->cut.club_id);
    if (!club) {
        return STORE_NOT_FOUND;
    }
    ranking order = clubs_board_order(db, club, boards_row(db, &page->board, false));
    fill_page(db, &order, ranking_find_player(&order, around), page);
    ranking_free(&order);
    return STORE_OK;
}

store_status boards_read(database *db, store_job *job) {
    store_page *page = &job->page;
    page->earlier_versions = earlier_versions(db, &page->board);
    recall_rules(db, &page->board);
    int64_t around = page->around[0] ? players_row(db, page->around) : 0;
    if (page->cut.club_id[0]) {
        return read_club(db, page, around);
    }
    read_everyone(db, page, around);
    return STORE_OK;
}

store_status boards_list(database *db, store_job *job) {
    recall_rules(db, &job->listing.board);
    sql_rows *rows =
        sql_query(&db->sql,
                  "SELECT rank() OVER (ORDER BY bests.score DESC), bests.score, at_ms, runs.public_id,"
                  " players.public_id, name, bot, house"
                  " FROM bests JOIN runs ON runs.id = run JOIN players ON players.id = bests.player"
                  " WHERE board = ? AND bests.player NOT" IN_BANS " ORDER BY bests.score DESC, at_ms, run",
                  SQL_VALUES(sql_int(boards_row(db, &job->listing.board, false))));
    while (sql_next(&db->sql, rows)) {
        board_entry entry = {.rank = sql_column_int(rows, 0),
                             .score = sql_column_int(rows, 1),
                             .at_ms = sql_column_int(rows, 2)};
        sql_column_copy(rows, 3, entry.run_id, sizeof entry.run_id);
        entry.player = players_read(rows, 4);
        job->listing.visit.entry(&entry);
    }
    return STORE_OK;
}
