// Finished runs.
#include <stdlib.h>

#include "common/base/system.h"
#include "common/games/games.h"
#include "server/store/jobs/jobs.h"

static int64_t insert_run(database *db, const store_result *result, int64_t player) {
    const run_outcome *outcome = &result->outcome;
    bool began_ranked = solo_began_ranked(outcome);
    int64_t streak_from =
        outcome->day && began_ranked ? daily_streak_from(db, player, outcome->game, outcome->day) : 0;
    int64_t run =
        sql_insert(&db->sql,
                   "INSERT INTO runs (public_id, player, game, mode, level, ranked, bots, score, reason,"
                   " ended_at_ms, replay, race, day, streak_from, removed)"
                   " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
                   " ON CONFLICT DO NOTHING",
                   SQL_VALUES(sql_text(outcome->run_id), sql_int(player), sql_text(outcome->game->id),
                              sql_text(outcome->mode->id), sql_int(result->board.level),
                              sql_int(began_ranked), sql_int(outcome->bots), sql_int(outcome->score),
                              sql_text(end_reason_name(outcome->reason)), sql_int(result->ended_at_ms),
                              sql_text(result->replay), sql_text(result->race_id), sql_int(outcome->day),
                              sql_int(streak_from), sql_int(outcome->unranked ? REMOVED_AS_INELIGIBLE : 0)));
    // A commit that reported a failure may have reached the disk all the same.
    return run ? run
               : sql_scalar(&db->sql, "SELECT id FROM runs WHERE public_id = ?",
                            SQL_VALUES(sql_text(outcome->run_id)));
}

static void save_progress(database *db, int64_t player, const progress_entry *entry) {
    sql_run(&db->sql,
            "INSERT INTO progress (player, game, level, stars, best) VALUES (?1, ?2, ?3, ?4, ?5)"
            " ON CONFLICT (player, game, level) DO UPDATE"
            " SET stars = CASE WHEN progress.stars > ?4 THEN progress.stars ELSE ?4 END,"
            " best = CASE WHEN progress.best > ?5 THEN progress.best ELSE ?5 END",
            SQL_VALUES(sql_int(player), sql_text(entry->game->id), sql_int(entry->level),
                       sql_int(entry->stars), sql_int(entry->best)));
}

store_status results_save(database *db, store_job *job) {
    store_result *result = &job->result;
    int64_t player = players_row(db, result->player_id);
    if (!player) {
        return STORE_NOT_FOUND;
    }
    result->outcome.moved = players_is_moved(db, player);
    result->board.bots = result->outcome.bots || result->outcome.moved;
    int64_t run = insert_run(db, result, player);
    progress_entry earned;
    if (solo_earns(&result->outcome, &earned)) {
        save_progress(db, player, &earned);
    }
    if (result->outcome.day && !result->outcome.secret) {
        daily_publish(db, result->outcome.run_id);
    }
    if (solo_began_ranked(&result->outcome)) {
        boards_enter(db, result, player, run);
    }
    reviews_enqueue(db, result, player, run);
    return STORE_OK;
}

static void read_rival_run(database *db, store_replay *wanted, bool for_staff) {
    sql_rows *row =
        sql_row(&db->sql,
                "SELECT run FROM races JOIN places ON places.race = races.id"
                " JOIN runs ON runs.public_id = run WHERE races.public_id = ? AND run != ?"
                " AND (? = 1 OR runs.player NOT" IN_BANS ") AND runs.player NOT" IN_ERASURES,
                SQL_VALUES(sql_text(wanted->race_id), sql_text(wanted->run_id), sql_int(for_staff)));
    if (row) {
        sql_column_copy(row, 0, wanted->rival_run_id, sizeof wanted->rival_run_id);
    }
}

store_status results_read_replay(database *db, store_job *job) {
    store_replay *wanted = &job->replay;
    bool for_staff = job->actor.needs; // Who see a banned player's runs too.
    sql_rows *row = sql_row(&db->sql,
                            "SELECT replay, ended_at_ms, ranked AND NOT removed, race, day,"
                            " players.public_id, name, bot, house, game, mode, level, score"
                            " FROM runs JOIN players ON players.id = player"
                            " WHERE runs.public_id = ? AND (? = 1 OR player NOT" IN_BANS ")",
                            SQL_VALUES(sql_text(wanted->run_id), sql_int(for_staff)));
    if (!row) {
        return STORE_NOT_FOUND;
    }
    free(wanted->replay);
    wanted->replay = system_copy_text(sql_column_text(row, 0));
    wanted->ended_at_ms = sql_column_int(row, 1);
    wanted->ranked = sql_column_int(row, 2);
    sql_column_copy(row, 3, wanted->race_id, sizeof wanted->race_id);
    wanted->day = sql_column_int(row, 4);
    wanted->player = players_read(row, 5);
    wanted->published = daily_is_published(db, sql_column_text(row, 9), wanted->day);
    wanted->game = games_find(sql_column_text(row, 9));
    const game_mode *mode = wanted->game ? games_find_mode(wanted->game, sql_column_text(row, 10)) : NULL;
    wanted->mode = mode;
    wanted->level = sql_column_int(row, 11);
    wanted->score = sql_column_int(row, 12);
    if (mode && mode->kind == MODE_BATTLE) {
        read_rival_run(db, wanted, for_staff);
    }
    return STORE_OK;
}
