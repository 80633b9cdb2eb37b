// Making, changing and deleting tournaments, and their points.
#include <string.h>

#include "server/store/jobs/blocklist.h"
#include "server/store/jobs/races.h"
#include "server/store/jobs/tournaments.h"

static int64_t find(database *db, const tournament_record *record) {
    return sql_scalar(&db->sql, "SELECT id FROM tournaments WHERE public_id = ?",
                      SQL_VALUES(sql_text(record->id)));
}

// With no terms yet, and a version below any. Gives 0 if the code is taken.
static int64_t insert(database *db, const tournament_record *record, const char *code) {
    return sql_insert(
        &db->sql,
        "INSERT INTO tournaments (public_id, code, format, is_public, club, version, name, game,"
        " mode, level, rounds, minutes, is_auto, is_locked, phase, starts_at_ms, ends_at_ms,"
        " active_at_ms) VALUES (?, ?, ?, ?, ?, -1, '', '', '', 0, 0, 0, 0, 0, '', 0, 0, 0)"
        " ON CONFLICT DO NOTHING",
        SQL_VALUES(sql_text(record->id), sql_text(code), sql_text(tournament_format_name(record->format)),
                   sql_int(record->is_public), sql_text(record->club_id)));
}

// The server's arena is announced before it is stored. Should an old tournament have its code, its points are
// kept under the same characters in another order.
static int64_t insert_public(database *db, const tournament_record *record) {
    char code[TOURNAMENT_CODE_SIZE];
    size_t length = strlen(record->code);
    int64_t tournament = 0;
    for (size_t turn = 0; turn < length && !tournament; turn++) {
        for (size_t i = 0; i < length; i++) {
            code[i] = record->code[(i + turn) % length];
        }
        code[length] = '\0';
        tournament = insert(db, record, code);
    }
    return tournament;
}

static void save_host(database *db, int64_t tournament, const char *player_id, size_t position) {
    int64_t player = players_row(db, player_id);
    if (player) {
        sql_run(&db->sql, "INSERT INTO tournament_hosts VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
                SQL_VALUES(sql_int(tournament), sql_int(player), sql_int((int64_t)position),
                           sql_int(LISTED_UNFINISHED)));
    }
}

// A last round finishes it here, a moment before the lobby knows; what is saved meanwhile must not undo that.
static void save_record(database *db, int64_t tournament, const tournament_record *record) {
    bool is_newer = sql_run(
        &db->sql,
        "UPDATE tournaments SET version = ?2, name = ?3, game = ?4, mode = ?5, level = ?6, rounds = ?7,"
        " minutes = ?8, is_auto = ?9, is_locked = ?10, phase = ?11, starts_at_ms = ?12, ends_at_ms = ?13,"
        " active_at_ms = ?14 WHERE id = ?1 AND version < ?2"
        " AND (phase != 'finished' OR ?11 = 'finished')",
        SQL_VALUES(sql_int(tournament), sql_int(record->version), sql_text(record->name),
                   sql_text(record->game->id), sql_text(record->mode->id), sql_int(record->level),
                   sql_int(record->rounds), sql_int(record->minutes), sql_int(record->is_auto),
                   sql_int(record->is_locked), sql_text(tournament_phase_name(record->phase)),
                   sql_int(record->starts_at_ms), sql_int(record->ends_at_ms),
                   sql_int(record->active_at_ms)));
    if (!is_newer) {
        return;
    }
    sql_run(&db->sql, "DELETE FROM tournament_hosts WHERE tournament = ?", SQL_VALUES(sql_int(tournament)));
    save_host(db, tournament, record->host.id, 0);
    for (size_t i = 0; i < record->cohost_count; i++) {
        save_host(db, tournament, record->cohost_ids[i], i + 1);
    }
}

store_status tournaments_create(database *db, store_job *job) {
    tournament_record *record = &job->tournament.table.record;
    if (record->club_id[0] && !clubs_read_name(db, record->club_id, record->club_name)) {
        return STORE_NOT_FOUND;
    }
    // A commit that reported a failure may have reached the disk.
    if (find(db, record)) {
        return STORE_OK;
    }
    if (record->club_id[0] && clubs_role(db, record->club_id, record->host.id) != CLUB_ADMIN) {
        return STORE_REFUSED;
    }
    if (record->name[0] && blocklist_refuses(&db->sql, record->name)) {
        return STORE_NAME_BLOCKED;
    }
    int64_t tournament = insert(db, record, record->code);
    if (!tournament) {
        return STORE_NAME_TAKEN;
    }
    save_record(db, tournament, record);
    return STORE_OK;
}

store_status tournaments_vet(database *db, store_job *job) {
    store_tournament *asked = &job->tournament;
    tournament_record *record = &asked->table.record;
    if (record->club_id[0] && !clubs_read_name(db, record->club_id, record->club_name)) {
        record->club_id[0] = '\0';
    }
    asked->is_member = record->club_id[0] && clubs_has_member(db, record->club_id, asked->player_id);
    asked->is_admin = asked->is_member && clubs_role(db, record->club_id, asked->player_id) == CLUB_ADMIN;
    return asked->name[0] && blocklist_refuses(&db->sql, asked->name) ? STORE_NAME_BLOCKED : STORE_OK;
}

// A name that is the player's own is not copied, so that it follows theirs. A rescued entry has none,
// and keeps what is stored.
static void save_entry(database *db, int64_t tournament, int64_t version, int64_t player,
                       const entrant_record *entrant) {
    bool keeps_name = !entrant->player.name[0] && entrant->state != ENTRY_DELETED;
    sql_run(&db->sql,
            "INSERT INTO entrants (tournament, player, version, state, arrival, alias, is_renamed, listed_ms)"
            " SELECT ?1, id, ?3, ?4, ?5, CASE WHEN name = ?6 THEN '' ELSE ?6 END, ?7, ?8"
            " FROM players WHERE id = ?2"
            " ON CONFLICT (tournament, player) DO UPDATE SET version = ?3, state = ?4, arrival = ?5,"
            " alias = CASE WHEN ?9 = 1 THEN entrants.alias ELSE excluded.alias END,"
            " is_renamed = CASE WHEN ?9 = 1 THEN entrants.is_renamed ELSE ?7 END WHERE entrants.version < ?3",
            SQL_VALUES(sql_int(tournament), sql_int(player), sql_int(version), sql_int(entrant->state),
                       sql_int(entrant->arrival),
                       sql_text(entrant->state == ENTRY_DELETED ? "" : entrant->player.name),
                       sql_int(entrant->is_renamed), sql_int(LISTED_UNFINISHED), sql_int(keeps_name)));
}

static void count_game(database *db, int64_t tournament, int64_t number, int64_t player,
                       const entrant_record *entrant) {
    const entrant_game *game = &entrant->last;
    if (sql_run(&db->sql,
                "INSERT INTO entrant_games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                SQL_VALUES(sql_int(tournament), sql_int(player), sql_int(number), sql_int(game->place),
                           sql_int(game->score), sql_int(game->points), sql_int(entrant->streak),
                           sql_int(game->is_win), sql_int(game->forfeit), sql_text(game->run_id)))) {
        sql_run(
            &db->sql,
            "UPDATE entrants SET points = points + ?, games = games + 1, wins = wins + ?"
            " WHERE tournament = ? AND player = ?",
            SQL_VALUES(sql_int(game->points), sql_int(game->is_win), sql_int(tournament), sql_int(player)));
    }
}

// Stores the round or race that the job's points are for. Gives the number of its games; or 0 if it has none,
// or they have been counted.
static int64_t save_occasion(database *db, int64_t tournament, store_job *job) {
    const tournament_record *record = &job->tournament.table.record;
    if (job->kind == STORE_SAVE_ARENA_GAME) {
        return races_insert(db, job->tournament.race) ? record->version : 0;
    }
    if (job->kind != STORE_SAVE_ROUND || !tournament) {
        return 0;
    }
    char seed[SEED_TEXT_SIZE];
    seed_format(&record->round_seed, seed);
    bool is_new =
        sql_run(&db->sql, "INSERT INTO tournament_rounds VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
                SQL_VALUES(sql_int(tournament), sql_int(record->round), sql_int(record->round_players),
                           sql_text(seed)));
    return is_new ? record->round : 0;
}

// One that has been deleted counts as saved.
store_status tournaments_save(database *db, store_job *job) {
    const tournament_table *table = &job->tournament.table;
    int64_t tournament = find(db, &table->record);
    if (!tournament && table->record.is_public) {
        tournament = insert_public(db, &table->record);
    }
    int64_t number = save_occasion(db, tournament, job);
    if (!tournament) {
        return STORE_OK;
    }
    save_record(db, tournament, &table->record);
    for (size_t i = 0; i < table->count; i++) {
        const entrant_record *entrant = &table->entrants[i];
        int64_t player = players_row(db, entrant->player.id);
        save_entry(db, tournament, table->record.version, player, entrant);
        if (player && number && entrant->last.place) {
            count_game(db, tournament, number, player, entrant);
        }
    }
    tournaments_settle(db, tournament);
    return STORE_OK;
}

store_status tournaments_delete(database *db, store_job *job) {
    sql_run(&db->sql, "DELETE FROM tournaments WHERE public_id = ?",
            SQL_VALUES(sql_text(job->tournament.table.record.id)));
    return STORE_OK;
}
