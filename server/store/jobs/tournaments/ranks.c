// The ranks and podiums of finished tournaments, and what bans and erasures do to them.
#include <stdlib.h>

#include "server/store/jobs/tournaments.h"

enum {
    PODIUM_RANKS = 3,
    PODIUM_PLAYERS_MIN = 2,
    RESETTLED_MAX = 20, // Of a player's tournaments, so that a long career costs no more.
};

static bool may_take_podium(const tournament_record *record, const entrant_record *entrant) {
    return entrant->games > 0 && !(record->is_public && player_is_among_bots(&entrant->player));
}

static void store_ranks(database *db, int64_t tournament, const tournament_table *table) {
    size_t played = 0;
    for (size_t i = 0; i < table->count; i++) {
        played += may_take_podium(&table->record, &table->entrants[i]);
    }
    for (size_t i = 0; i < table->count; i++) {
        const entrant_record *each = &table->entrants[i];
        bool on_podium = played >= PODIUM_PLAYERS_MIN && each->rank <= PODIUM_RANKS && each->points > 0 &&
                         may_take_podium(&table->record, each);
        sql_run(&db->sql, "UPDATE entrants SET rank = ?, on_podium = ? WHERE tournament = ? AND player = ?",
                SQL_VALUES(sql_int(each->rank), sql_int(on_podium), sql_int(tournament),
                           sql_int(players_row(db, each->player.id))));
    }
}

void tournaments_settle(database *db, int64_t tournament) {
    tournament_table table = {0};
    if (!tournaments_read_record(db, tournament, &table.record) ||
        table.record.phase != TOURNAMENT_FINISHED) {
        return;
    }
    tournaments_read_table(db, tournament, &table);
    const sql_value *listed = SQL_VALUES(sql_int(table.record.ends_at_ms), sql_int(tournament));
    sql_run(&db->sql, "UPDATE tournament_hosts SET listed_ms = ? WHERE tournament = ?", listed);
    sql_run(&db->sql, "UPDATE entrants SET listed_ms = ?, rank = 0, on_podium = 0 WHERE tournament = ?",
            listed);
    sql_run(&db->sql, "UPDATE tournaments SET total = ? WHERE id = ?",
            SQL_VALUES(sql_int((int64_t)table.count), sql_int(tournament)));
    store_ranks(db, tournament, &table);
    free(table.entrants);
}

static size_t latest_finished(database *db, int64_t player, int64_t tournaments[RESETTLED_MAX]) {
    size_t count =
        sql_integers(&db->sql,
                     "SELECT tournament FROM entrants WHERE player = ? AND listed_ms < ?"
                     " ORDER BY listed_ms DESC",
                     SQL_VALUES(sql_int(player), sql_int(LISTED_UNFINISHED)), tournaments, RESETTLED_MAX);
    sql_rest(&db->sql);
    return count;
}

void tournaments_follow_ban(database *db, int64_t player) {
    int64_t tournaments[RESETTLED_MAX];
    for (size_t i = latest_finished(db, player, tournaments); i > 0; i--) {
        tournaments_settle(db, tournaments[i - 1]);
    }
}

void tournaments_forget_aliases(database *db, int64_t player) {
    sql_run(&db->sql, "UPDATE entrants SET alias = '' WHERE player = ? AND alias != ''",
            SQL_VALUES(sql_int(player)));
}

void tournaments_forget_player(database *db, int64_t player) {
    tournaments_forget_aliases(db, player);
    int64_t tournaments[RESETTLED_MAX];
    for (size_t i = latest_finished(db, player, tournaments); i > 0; i--) {
        sql_run(&db->sql, "DELETE FROM entrants WHERE tournament = ? AND player = ?",
                SQL_VALUES(sql_int(tournaments[i - 1]), sql_int(player)));
        tournaments_settle(db, tournaments[i - 1]);
    }
    sql_rest(&db->sql);
}
