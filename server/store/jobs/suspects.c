// Grounds for suspicion, each weighed over a player's latest games. docs/suspects.md has what they catch.
#include "server/store/jobs/suspects.h"

enum {
    LATEST_RUNS = 20,
    LATER_RUNS = 3,
    EVIDENCE_MAX = 20, // For one player, on one ground.

    FAST_THINK_MS = 800,
    ACCURATE_FROM = 65,
    ACCURATE_MOVES_MIN = 60,

    // The same, sooner, for those who hardly look.
    INSTANT_THINK_MS = 450,
    INSTANT_ACCURATE_FROM = 70,
    INSTANT_MOVES_MIN = 30,

    EVEN_SPREAD = 10,
    EVEN_MOVES_MIN = 30,

    LATEST_DUELS = 40,
    NEWCOMER_DUELS = RATED_DUELS_A_DAY, // As many as one rival can take from a new player at once.
    NEWCOMER_WINS_MIN = 8,
    NEWCOMER_WINS_PERCENT = 75,
};

typedef struct exhibit {
    int64_t run;
    int64_t rival_age_ms;
} exhibit;

// A player who is banned or moved has been dealt with.
static void enqueue(database *db, int64_t player, const char *ground, int64_t latest_run) {
    bool is_open = !players_is_banned(db, player) && !players_is_moved(db, player);
    sql_run(&db->sql,
            "INSERT INTO suspects (player, ground, run, is_open) VALUES (?1, ?2, ?3, ?4)"
            " ON CONFLICT (player, ground) DO UPDATE SET run = ?3, is_open = ?4 WHERE suspects.run < ?3",
            SQL_VALUES(sql_int(player), sql_text(ground), sql_int(latest_run), sql_int(is_open)));
}

// The exhibits have the latest first.
static void record(database *db, int64_t player, const char *ground, const exhibit *exhibits, size_t count,
                   int64_t wins) {
    for (size_t i = 0; i < count; i++) {
        sql_run(&db->sql,
                "INSERT INTO suspicions VALUES (?1, ?2, ?3, nullif(?4, ?6), nullif(?5, ?6))"
                " ON CONFLICT (run, ground) DO UPDATE SET wins = excluded.wins",
                SQL_VALUES(sql_int(exhibits[i].run), sql_text(ground), sql_int(player),
                           sql_int(exhibits[i].rival_age_ms), sql_int(wins), sql_int(NO_FIGURE)));
    }
    sql_run(&db->sql,
            "DELETE FROM suspicions WHERE player = ?1 AND ground = ?2 AND run <= (SELECT run FROM suspicions"
            " WHERE player = ?1 AND ground = ?2 ORDER BY run DESC LIMIT 1 OFFSET ?3)",
            SQL_VALUES(sql_int(player), sql_text(ground), sql_int(EVIDENCE_MAX)));
    if (count > 0) {
        enqueue(db, player, ground, exhibits[0].run);
    }
}

// The columns that read_figures reads.
#define FIGURES "coalesce(moves, 0), coalesce(accuracy, -1), coalesce(think_ms, -1), coalesce(spread, -1)"

static run_figures read_figures(sql_rows *row, int column) {
    return (run_figures){sql_column_int(row, column), sql_column_int(row, column + 1),
                         sql_column_int(row, column + 2), sql_column_int(row, column + 3)};
}

static bool is_fast(const run_figures *figures) {
    return figures->accuracy != NO_FIGURE && figures->think_ms <= FAST_THINK_MS;
}

static bool is_instant(const run_figures *figures) {
    return is_fast(figures) && figures->think_ms <= INSTANT_THINK_MS;
}

static bool is_even(const run_figures *figures) {
    return figures->spread != NO_FIGURE && figures->spread <= EVEN_SPREAD;
}

static const struct {
    const char *name;
    bool (*counts)(const run_figures *figures);
    int64_t moves_min;
    int64_t accuracy_min; // Over all those moves.
} GROUNDS[] = {
    {"accuracy", is_fast, ACCURATE_MOVES_MIN, ACCURATE_FROM},
    {"accuracy", is_instant, INSTANT_MOVES_MIN, INSTANT_ACCURATE_FROM},
    {"timing", is_even, EVEN_MOVES_MIN, NO_FIGURE},
};

// The player's reviewed runs that were played among people for a rank or a place, from this one back. Those
// with an accuracy and those without are kept apart, as in the index.
static sql_rows *runs_back_from(database *db, int64_t player, int64_t run, const run_figures *figures) {
    return sql_query(
        &db->sql,
        "SELECT run, " FIGURES " FROM (SELECT * FROM reviews"
        "  WHERE player = ? AND (accuracy IS NULL) = ? AND run <= ? ORDER BY run DESC LIMIT ?)"
        " CROSS JOIN runs WHERE id = run AND NOT bots AND (ranked OR race != '') ORDER BY run DESC",
        SQL_VALUES(sql_int(player), sql_int(figures->accuracy == NO_FIGURE), sql_int(run),
                   sql_int(LATEST_RUNS)));
}

// It takes as few runs as make up enough moves, so that a long innocent past hides nothing.
static void weigh_on_ground(database *db, size_t ground, int64_t player, sql_rows *rows) {
    exhibit exhibits[LATEST_RUNS];
    size_t count = 0;
    int64_t moves = 0;
    int64_t accuracy_sum = 0;
    while (moves < GROUNDS[ground].moves_min && count < LATEST_RUNS && sql_next(&db->sql, rows)) {
        run_figures figures = read_figures(rows, 1);
        if (GROUNDS[ground].counts(&figures)) {
            exhibits[count++] = (exhibit){sql_column_int(rows, 0), NO_FIGURE};
            moves += figures.moves;
            accuracy_sum += figures.moves * figures.accuracy;
        }
    }
    if (moves >= GROUNDS[ground].moves_min && accuracy_sum >= moves * GROUNDS[ground].accuracy_min) {
        record(db, player, GROUNDS[ground].name, exhibits, count, NO_FIGURE);
    }
}

// A top run is reviewed before earlier ones, so each is also weighed with those that follow it.
void suspects_weigh_run(database *db, int64_t player, int64_t run, const run_figures *figures) {
    int64_t ends[1 + LATER_RUNS];
    size_t count = sql_integers(
        &db->sql,
        "SELECT run FROM reviews WHERE player = ? AND (accuracy IS NULL) = ? AND run >= ? ORDER BY run",
        SQL_VALUES(sql_int(player), sql_int(figures->accuracy == NO_FIGURE), sql_int(run)), ends,
        COUNT_OF(ends));
    for (size_t ground = 0; ground < COUNT_OF(GROUNDS); ground++) {
        for (size_t i = 0; i < count && GROUNDS[ground].counts(figures); i++) {
            weigh_on_ground(db, ground, player, runs_back_from(db, player, ends[i], figures));
        }
    }
}

// An erased player has no past, and so counts as new.
static bool was_newcomer(database *db, int64_t player, const game_def *game, int64_t race) {
    return !sql_scalar(
        &db->sql, "SELECT 1 FROM rated_places WHERE player = ? AND game = ? AND race < ? LIMIT 1 OFFSET ?",
        SQL_VALUES(sql_int(player), sql_text(game->id), sql_int(race), sql_int(NEWCOMER_DUELS - 1)));
}

// Rows of race, run, loser and the loser's age, latest first.
static sql_rows *latest_wins(database *db, int64_t player, const game_def *game) {
    return sql_query(&db->sql,
                     "SELECT latest.race, runs.id, loser.id, coalesce(races.ended_at_ms - created_at_ms, -1)"
                     " FROM (SELECT race FROM rated_places WHERE player = ?1 AND game = ?2"
                     "       ORDER BY race DESC LIMIT ?3) AS latest"
                     " CROSS JOIN places AS mine CROSS JOIN races CROSS JOIN runs"
                     " LEFT JOIN places AS theirs ON theirs.race = latest.race AND theirs.position = 1"
                     " LEFT JOIN players AS loser ON loser.id = theirs.player"
                     " WHERE mine.race = latest.race AND mine.position = 0 AND mine.player = ?1"
                     " AND races.id = latest.race AND runs.public_id = mine.run AND theirs.place IS NOT 1"
                     " ORDER BY latest.race DESC",
                     SQL_VALUES(sql_int(player), sql_text(game->id), sql_int(LATEST_DUELS)));
}

void suspects_weigh_duel(database *db, const store_race *race, int64_t row, const int64_t players[]) {
    if (!race->was_rated || race->places[0].player.bot || !was_newcomer(db, players[1], race->game, row)) {
        return;
    }
    exhibit exhibits[LATEST_DUELS];
    size_t count = 0;
    int64_t wins = 0;
    for (sql_rows *rows = latest_wins(db, players[0], race->game); sql_next(&db->sql, rows); wins++) {
        if (count < LATEST_DUELS &&
            was_newcomer(db, sql_column_int(rows, 2), race->game, sql_column_int(rows, 0))) {
            exhibits[count++] = (exhibit){sql_column_int(rows, 1), sql_column_int(rows, 3)};
        }
    }
    if (count >= NEWCOMER_WINS_MIN && 100 * (int64_t)count >= NEWCOMER_WINS_PERCENT * wins) {
        record(db, players[0], "newcomers", exhibits, count, wins);
    }
}

void suspects_read_evidence(database *db, int64_t run, queue_item *item) {
    sql_rows *row = sql_row(&db->sql,
                            "SELECT public_id, ended_at_ms, coalesce(wins, -1), " FIGURES " FROM runs"
                            " LEFT JOIN suspicions ON suspicions.run = id AND ground = ?"
                            " LEFT JOIN reviews ON reviews.run = id WHERE id = ?",
                            SQL_VALUES(sql_text(item->ground), sql_int(run)));
    if (row) {
        sql_column_copy(row, 0, item->report.run_id, sizeof item->report.run_id);
        item->report.at_ms = sql_column_int(row, 1);
        item->wins = sql_column_int(row, 2);
        item->figures = read_figures(row, 3);
    }
}

store_status suspects_list(database *db, store_job *job) {
    sql_rows *rows = sql_query(
        &db->sql,
        "SELECT players.public_id, name, bot, house, ground, runs.public_id, game, mode, score, ended_at_ms,"
        " coalesce(rival_age_ms, -1), wins, " FIGURES ","
        " row_number() OVER (PARTITION BY players.id, ground ORDER BY runs.id DESC)"
        " FROM suspicions JOIN players ON players.id = suspicions.player"
        " JOIN runs ON runs.id = suspicions.run LEFT JOIN reviews ON reviews.run = runs.id"
        " WHERE NOT moved AND players.id NOT" IN_BANS
        " ORDER BY max(runs.id) OVER (PARTITION BY players.id) DESC, ground, runs.id DESC",
        NULL);
    while (sql_next(&db->sql, rows)) {
        suspect_evidence evidence = {.player = players_read(rows, 0),
                                     .ground = sql_column_text(rows, 4),
                                     .run_id = sql_column_text(rows, 5),
                                     .game = sql_column_text(rows, 6),
                                     .mode = sql_column_text(rows, 7),
                                     .score = sql_column_int(rows, 8),
                                     .at_ms = sql_column_int(rows, 9),
                                     .rival_age_ms = sql_column_int(rows, 10),
                                     .wins = sql_column_int(rows, 11),
                                     .figures = read_figures(rows, 12)};
        job->listing.visit.evidence(&evidence, sql_column_int(rows, 16) == 1);
        job->listing.player_count++;
    }
    return STORE_OK;
}
