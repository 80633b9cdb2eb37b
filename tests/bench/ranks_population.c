#include "tests/bench/ranks_population.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "common/engine/calendar.h"
#include "common/games/games.h"
#include "server/store/jobs/jobs.h"
#include "server/store/jobs/names.h"

enum {
    DAY = 20000,
    REPLAY_BYTES = 800,
    FIRST_ROW = 100, // Past the house bots.
};

board_key population_board(board_period period) {
    return (board_key){.game = games[0],
                       .mode = games[0]->modes,
                       .rules = games[0]->modes->rules,
                       .period = period,
                       .at_ms = (int64_t)DAY * CALENDAR_DAY_MS};
}

void population_player_id(int64_t number, char id[ID_SIZE]) {
    (void)snprintf(id, ID_SIZE, "%012" PRIx64, (uint64_t)(FIRST_ROW + number) & UINT64_C(0xffffffffffff));
}

char *population_replay(void) {
    static char replay[REPLAY_BYTES + 1];
    return memset(replay, ' ', REPLAY_BYTES);
}

// Keys rise with the row, so that the indexes fill quickly. The benchmark looks them up at random.
static void add_players(sql *db, int64_t players) {
    sql_run(db,
            "WITH RECURSIVE rows (id) AS (SELECT ?1 + 1 UNION ALL SELECT id + 1 FROM rows WHERE id < ?1 + ?2)"
            " INSERT INTO players (id, public_id, token_hash, name, name_key, bot, created_at_ms)"
            " SELECT id, printf('%012x', id), CAST(printf('%032x', id) AS BLOB), printf('Player %07d', id),"
            " printf('player %07d', id), 0, 0 FROM rows",
            SQL_VALUES(sql_int(FIRST_ROW), sql_int(players)));
}

// A product of three dice: most scores are low, a few are high, and nearly all are shared. Run ids spread
// over the whole range, as real ones do.
static void add_runs(sql *db, int64_t players) {
    board_key board = population_board(PERIOD_DAY);
    sql_run(
        db,
        "INSERT INTO runs (public_id, player, game, mode, level, ranked, bots, score, reason, ended_at_ms,"
        " replay) SELECT printf('%012x', (id - ?1) * (0xffffffffffff / ?2)), id, ?3, ?4, 0, 1, 0,"
        " ?5 * ((32 + (random() & 127)) * (32 + (random() & 127)) * (32 + (random() & 127)) / 1000),"
        " 'time', ?6 + (random() & 0x3ffffff), ?7 FROM players WHERE id > ?1",
        SQL_VALUES(sql_int(FIRST_ROW), sql_int(players), sql_text(board.game->id), sql_text(board.mode->id),
                   sql_int(POPULATION_SCORE_STEP), sql_int(board.at_ms), sql_text(population_replay())));
}

static void add_bests(database *db) {
    for (int period = 0; period < PERIOD_COUNT; period++) {
        board_key board = population_board((board_period)period);
        sql_run(&db->sql,
                "INSERT INTO bests (board, last_day, player, score, at_ms, run)"
                " SELECT ?, ?, player, score, ended_at_ms, id FROM runs",
                SQL_VALUES(sql_int(boards_row(db, &board, true)), sql_int(board_last_day(&board))));
    }
}

bool population_make(const char *path, int64_t players, char *fault, size_t fault_size) {
    database *db = database_open(path, fault, fault_size);
    if (!db) {
        return false;
    }
    sql_script(&db->sql, "PRAGMA journal_mode = OFF; PRAGMA foreign_keys = OFF; BEGIN");
    add_players(&db->sql, players);
    names_refresh(&db->sql);
    add_runs(&db->sql, players);
    add_bests(db);
    sql_script(&db->sql, "COMMIT; PRAGMA journal_mode = WAL");
    bool made = !db->sql.error;
    text_copy(fault, fault_size, database_message(db));
    database_close(db);
    return made;
}
