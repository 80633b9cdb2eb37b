#include "server/store/jobs/leftovers.h"

#include "common/engine/base.h"

enum {
    STEP_ROWS = 16,
    BATCH_BYTES = 512 * 1024, // What is freed is overwritten, so long replays make for fewer rows.
    PLAYERS_AT_ONCE = 256,
};

// Bests go before the runs that they name. A race goes with the last of its players.
#define FIRST_RACES "(SELECT race FROM places WHERE player = ?1 ORDER BY race LIMIT ?2)"
static const struct {
    const char *first;
    const char *remove;
} tables[] = {
    {.remove = "DELETE FROM bests WHERE player = ?1"
               " AND board IN (SELECT board FROM bests WHERE player = ?1 LIMIT ?2)"},
    {.remove = "DELETE FROM runs WHERE id IN (SELECT id FROM runs WHERE player = ? LIMIT ?)"},
    {.remove = "DELETE FROM rated_places WHERE (player, game, race) IN"
               " (SELECT player, game, race FROM rated_places WHERE player = ? LIMIT ?)"},
    {.first = "DELETE FROM races WHERE id IN " FIRST_RACES
              " AND NOT EXISTS (SELECT 1 FROM places WHERE race = races.id AND player != ?1)",
     .remove = "DELETE FROM places WHERE player = ?1 AND race IN " FIRST_RACES},
    {.remove = "DELETE FROM progress WHERE (player, game, level) IN"
               " (SELECT player, game, level FROM progress WHERE player = ? LIMIT ?)"},
    {.remove = "DELETE FROM events WHERE id IN (SELECT id FROM events WHERE player = ? LIMIT ?)"},
    {.remove = "DELETE FROM reports WHERE id IN (SELECT id FROM reports WHERE player = ? LIMIT ?)"},
    {.remove = "DELETE FROM reports WHERE id IN (SELECT id FROM reports WHERE reporter = ? LIMIT ?)"},
    {.remove = "DELETE FROM entrants WHERE (tournament, player) IN"
               " (SELECT tournament, player FROM entrants WHERE player = ? LIMIT ?)"},
    {.remove = "DELETE FROM tournament_hosts WHERE (tournament, player) IN"
               " (SELECT tournament, player FROM tournament_hosts WHERE player = ? LIMIT ?)"},
};

// A race takes its places with it, and the next step must then look at the same races first.
static int64_t remove_step(sql *db, size_t table, int64_t player) {
    const sql_value *values = SQL_VALUES(sql_int(player), sql_int(STEP_ROWS));
    int64_t removed = tables[table].first ? sql_run(db, tables[table].first, values) : 0;
    return removed ? removed : sql_run(db, tables[table].remove, values);
}

bool leftovers_remove_batch(sql *db, int64_t player) {
    int64_t bytes_min = db->driver->bytes_in_use(db) - BATCH_BYTES;
    size_t table = 0;
    for (int64_t rows = 0; table < COUNT_OF(tables) && rows < LEFTOVER_BATCH_ROWS &&
                           db->driver->bytes_in_use(db) > bytes_min;) {
        int64_t removed = remove_step(db, table, player);
        rows += removed;
        table += removed == 0;
    }
    return table == COUNT_OF(tables);
}

// A batch that a power cut undoes is done again, so no lock is held for a sync.
static bool remove_rows(sql *db, int64_t player, leftovers_pause *pause, void *context) {
    bool gone = false;
    do {
        sql_begin(db, SQL_WRITE_UNSYNCED);
        gone = leftovers_remove_batch(db, player);
        sql_commit(db);
    } while (!gone && !db->error && pause(context));
    return gone && !db->error;
}

static void strike_off(sql *db, const int64_t *players, size_t count) {
    sql_begin(db, SQL_WRITE_UNSYNCED);
    for (size_t i = 0; i < count; i++) {
        sql_run(db, "DELETE FROM erasures WHERE player = ?", SQL_VALUES(sql_int(players[i])));
    }
    sql_commit(db);
}

void leftovers_clear(sql *db, leftovers_pause *pause, void *context) {
    int64_t players[PLAYERS_AT_ONCE];
    const char *listed = "SELECT player FROM erasures WHERE player > 0";
    for (size_t count; (count = sql_integers(db, listed, NULL, players, PLAYERS_AT_ONCE)) > 0;) {
        bool gone = true;
        for (size_t i = 0; i < count && gone; i++) {
            gone = remove_rows(db, players[i], pause, context);
        }
        if (!gone || !db->driver->empty_log(db)) {
            return;
        }
        strike_off(db, players, count);
    }
}
