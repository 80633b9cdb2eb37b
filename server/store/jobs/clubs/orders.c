#include "server/store/jobs/clubs/orders.h"

#include <stdlib.h>

#include "common/base/system.h"
#include "server/store/jobs/clubs/membership.h"

#define OF_MEMBERS "player IN (SELECT player FROM" SEEN_MEMBERS ")"

// With no time, the rows are a leaderboard's.
static ranking read_order(database *db, sql_rows *rows, const int64_t *rungs_at_ms) {
    ranking_entry *entries = NULL;
    size_t count = 0;
    size_t capacity = 0;
    while (sql_next(&db->sql, rows)) {
        entries = system_grow(entries, count, &capacity, sizeof *entries);
        entries[count++] = rungs_at_ms ? standing_rung(rows, *rungs_at_ms) : standing_entry(rows);
    }
    ranking order = ranking_build(entries, count);
    free(entries);
    return order;
}

ranking clubs_board_order(database *db, int64_t club, int64_t board) {
    const char *query = "SELECT score, at_ms, run, player FROM bests WHERE board = ?2 AND " OF_MEMBERS;
    return read_order(db, sql_query(&db->sql, query, SQL_VALUES(sql_int(club), sql_int(board))), NULL);
}

// The sum keeps the planner off the index of the whole ladder.
ranking clubs_ladder_order(database *db, int64_t club, const game_def *game, bool bots, int64_t at_ms) {
    const char *query =
        "SELECT " LADDER_RUNG " FROM ratings WHERE game = ?2 AND bots + 0 = ?3 AND " OF_MEMBERS;
    return read_order(
        db, sql_query(&db->sql, query, SQL_VALUES(sql_int(club), sql_text(game->id), sql_int(bots))), &at_ms);
}
