// Reading tournaments, their tables, and lists of them.
#include <stdlib.h>

#include "common/base/system.h"
#include "common/games/games.h"
#include "server/store/jobs/tournaments.h"

enum {
    PODIUMS_MAX = 20
};

static bool read_terms(database *db, int64_t tournament, tournament_record *record) {
    sql_rows *row =
        sql_row(&db->sql,
                "SELECT public_id, code, format, is_public, club, version, name, game, mode, level,"
                " rounds, minutes, is_auto, is_locked, phase, starts_at_ms, ends_at_ms,"
                " active_at_ms FROM tournaments WHERE id = ?",
                SQL_VALUES(sql_int(tournament)));
    if (!row) {
        return false;
    }
    const game_def *game = games_find(sql_column_text(row, 7));
    *record = (tournament_record){
        .format = tournament_format_named(sql_column_text(row, 2)),
        .is_public = sql_column_int(row, 3),
        .version = sql_column_int(row, 5),
        .game = game,
        .mode = game ? games_find_mode(game, sql_column_text(row, 8)) : NULL,
        .level = (int32_t)sql_column_int(row, 9),
        .rounds = (int32_t)sql_column_int(row, 10),
        .minutes = (int32_t)sql_column_int(row, 11),
        .is_auto = sql_column_int(row, 12),
        .is_locked = sql_column_int(row, 13),
        .phase = tournament_phase_named(sql_column_text(row, 14)),
        .starts_at_ms = sql_column_int(row, 15),
        .ends_at_ms = sql_column_int(row, 16),
        .active_at_ms = sql_column_int(row, 17),
    };
    sql_column_copy(row, 0, record->id, sizeof record->id);
    sql_column_copy(row, 1, record->code, sizeof record->code);
    sql_column_copy(row, 4, record->club_id, sizeof record->club_id);
    sql_column_copy(row, 6, record->name, sizeof record->name);
    if (record->club_id[0] && !clubs_read_name(db, record->club_id, record->club_name)) {
        record->club_id[0] = '\0';
    }
    return record->mode && record->format < FORMAT_COUNT && record->phase < TOURNAMENT_PHASE_COUNT;
}

static void read_hosts(database *db, int64_t tournament, tournament_record *record) {
    sql_rows *rows = sql_query(&db->sql,
                               "SELECT public_id, name, bot, house FROM tournament_hosts"
                               " JOIN players ON players.id = player"
                               " WHERE tournament = ? AND player NOT" IN_BANS " ORDER BY position",
                               SQL_VALUES(sql_int(tournament)));
    while (record->cohost_count < TOURNAMENT_COHOSTS_MAX && sql_next(&db->sql, rows)) {
        if (record->host.id[0]) {
            sql_column_copy(rows, 0, record->cohost_ids[record->cohost_count++], ID_SIZE);
        } else {
            record->host = players_read(rows, 0);
        }
    }
}

bool tournaments_read_record(database *db, int64_t tournament, tournament_record *record) {
    if (!read_terms(db, tournament, record)) {
        return false;
    }
    read_hosts(db, tournament, record);
    sql_rows *row = sql_row(
        &db->sql,
        "SELECT round, players, seed FROM tournament_rounds WHERE tournament = ? ORDER BY round DESC LIMIT 1",
        SQL_VALUES(sql_int(tournament)));
    if (row) {
        record->round = (int32_t)sql_column_int(row, 0);
        record->round_players = (int32_t)sql_column_int(row, 1);
        seed_parse(sql_column_text(row, 2), &record->round_seed);
    }
    return true;
}

static entrant_record read_entrant(sql_rows *row, tournament_format format) {
    entrant_record entrant = {
        .player = players_read(row, 0),
        .is_banned = sql_column_int(row, 5),
        .has_alias = sql_column_int(row, 20),
        .is_renamed = sql_column_int(row, 6),
        .state = (entry_state)sql_column_int(row, 7),
        .arrival = sql_column_int(row, 8),
        .points = (int32_t)sql_column_int(row, 9),
        .games = (int32_t)sql_column_int(row, 10),
        .wins = (int32_t)sql_column_int(row, 11),
        .streak = (int32_t)sql_column_int(row, 12),
        .last = {.round = format == FORMAT_ROUNDS ? (int32_t)sql_column_int(row, 13) : 0,
                 .place = (int32_t)sql_column_int(row, 14),
                 .score = sql_column_int(row, 15),
                 .points = (int32_t)sql_column_int(row, 16),
                 .is_win = sql_column_int(row, 17),
                 .forfeit = sql_column_int(row, 18)},
    };
    entrant.player.moved = sql_column_int(row, 4);
    entrant.player.name_locked = sql_column_int(row, 21);
    sql_column_copy(row, 19, entrant.last.run_id, sizeof entrant.last.run_id);
    return entrant;
}

// In order of arrival, and whether or not they are in the table.
static void read_entrants(database *db, int64_t tournament, tournament_table *table) {
    sql_rows *rows = sql_query(
        &db->sql,
        "SELECT public_id, CASE WHEN alias = '' THEN name ELSE alias END, bot, house, moved, "
        "entry.player" IN_BANS ", is_renamed, state, arrival, entry.points, games, wins,"
        " streak, number, place, score, latest.points, is_win, forfeit, coalesce(run, ''), alias != '',"
        " name_locked"
        " FROM entrants AS entry JOIN players ON players.id = entry.player"
        " LEFT JOIN entrant_games AS latest ON latest.tournament = ?1 AND latest.player = entry.player"
        "  AND number = (SELECT max(number) FROM entrant_games WHERE tournament = ?1 AND player = "
        "entry.player)"
        " WHERE entry.tournament = ?1 AND state != ?2 ORDER BY arrival",
        SQL_VALUES(sql_int(tournament), sql_int(ENTRY_DELETED)));
    size_t capacity = 0;
    table->count = 0;
    while (sql_next(&db->sql, rows)) {
        table->entrants = system_grow(table->entrants, table->count, &capacity, sizeof *table->entrants);
        table->entrants[table->count++] = read_entrant(rows, table->record.format);
    }
}

void tournaments_read_table(database *db, int64_t tournament, tournament_table *table) {
    read_entrants(db, tournament, table);
    entrant_record **order = system_allocate(table->count * sizeof(entrant_record *));
    size_t count = 0;
    for (entrant_record *each = table->entrants; each && each < table->entrants + table->count; each++) {
        if (each->state != ENTRY_REMOVED && !each->is_banned) {
            order[count++] = each;
        }
    }
    tournament_rank(&table->record, order, count);
    entrant_record *sorted = system_allocate(count * sizeof *sorted);
    for (size_t i = 0; i < count; i++) {
        sorted[i] = *order[i];
    }
    free(order);
    free(table->entrants);
    table->entrants = sorted;
    table->count = count;
}

static void read_round_points(database *db, int64_t tournament, const char *player_id, int32_t *points) {
    for (int round = 0; round < TOURNAMENT_ROUNDS_MAX; round++) {
        points[round] = -1;
    }
    sql_rows *rows = sql_query(
        &db->sql,
        "SELECT number, points FROM entrant_games"
        " WHERE tournament = ? AND player = ? AND number BETWEEN 1 AND ?",
        SQL_VALUES(sql_int(tournament), sql_int(players_row(db, player_id)), sql_int(TOURNAMENT_ROUNDS_MAX)));
    while (sql_next(&db->sql, rows)) {
        points[sql_column_int(rows, 0) - 1] = (int32_t)sql_column_int(rows, 1);
    }
}

store_status tournaments_read(database *db, store_job *job) {
    store_tournament *wanted = &job->tournament;
    tournament_table *table = &wanted->table;
    int64_t tournament = sql_scalar(&db->sql, "SELECT id FROM tournaments WHERE code = ?",
                                    SQL_VALUES(sql_text(table->record.code)));
    if (!tournaments_read_record(db, tournament, &table->record)) {
        return STORE_NOT_FOUND;
    }
    tournaments_read_table(db, tournament, table);
    if (wanted->wants_rounds && table->record.format == FORMAT_ROUNDS) {
        free(wanted->round_points);
        wanted->round_points = system_allocate(table->count * sizeof *wanted->round_points);
        for (size_t i = 0; i < table->count; i++) {
            read_round_points(db, tournament, table->entrants[i].player.id, wanted->round_points[i]);
        }
    }
    return STORE_OK;
}

void tournaments_load(database *db, tournament_tables *tables) {
    size_t capacity = 0;
    sql_rows *rows =
        sql_query(&db->sql, "SELECT id FROM tournaments WHERE phase != 'finished' ORDER BY id", NULL);
    while (sql_next(&db->sql, rows)) {
        tournament_table table = {0};
        if (tournaments_read_record(db, sql_column_int(rows, 0), &table.record)) {
            read_entrants(db, sql_column_int(rows, 0), &table);
            tables->items = system_grow(tables->items, tables->count, &capacity, sizeof table);
            tables->items[tables->count++] = table;
        }
    }
    sql_rest(&db->sql);
}

static int32_t read_total(database *db, int64_t tournament) {
    return (int32_t)sql_scalar(&db->sql,
                               "SELECT CASE WHEN phase = 'finished' THEN total ELSE"
                               " (SELECT count(*) FROM entrants JOIN players ON players.id = player"
                               "  WHERE tournament = ?1 AND state < ?2 AND player NOT" IN_BANS ") END"
                               " FROM tournaments WHERE id = ?1",
                               SQL_VALUES(sql_int(tournament), sql_int(ENTRY_REMOVED)));
}

static void read_part(database *db, int64_t tournament, int64_t player, const char *player_id,
                      tournament_listed *listed) {
    const tournament_record *record = &listed->record;
    listed->role = text_equal(record->host.id, player_id) ? ROLE_HOST : ROLE_NONE;
    for (size_t i = 0; i < record->cohost_count; i++) {
        listed->role = text_equal(record->cohost_ids[i], player_id) ? ROLE_COHOST : listed->role;
    }
    sql_rows *row = sql_row(&db->sql, "SELECT state, rank FROM entrants WHERE tournament = ? AND player = ?",
                            SQL_VALUES(sql_int(tournament), sql_int(player)));
    listed->entered = row && sql_column_int(row, 0) == ENTRY_IN;
    listed->rank = row ? (int32_t)sql_column_int(row, 1) : 0;
}

// The first column of `rows` is a tournament. `player_id` may be null.
static size_t read_list(database *db, sql_rows *rows, const char *player_id, tournament_listed **listed) {
    int64_t player = player_id ? players_row(db, player_id) : 0;
    size_t count = 0;
    free(*listed);
    *listed = system_allocate(TOURNAMENT_LIST_MAX * sizeof **listed);
    while (count < TOURNAMENT_LIST_MAX && sql_next(&db->sql, rows)) {
        int64_t tournament = sql_column_int(rows, 0);
        tournament_listed *next = &(*listed)[count];
        if (tournaments_read_record(db, tournament, &next->record)) {
            next->total = read_total(db, tournament);
            if (player_id) {
                read_part(db, tournament, player, player_id, next);
            }
            count++;
        }
    }
    return count;
}

store_status tournaments_list(database *db, store_job *job) {
    store_tournament *wanted = &job->tournament;
    sql_rows *rows =
        sql_query(&db->sql,
                  "SELECT * FROM (SELECT tournament, listed_ms FROM entrants WHERE player = ?1 AND state < ?2"
                  "               ORDER BY listed_ms DESC, tournament DESC LIMIT ?3) AS entered"
                  " UNION SELECT * FROM (SELECT tournament, listed_ms FROM tournament_hosts WHERE player = ?1"
                  "                      ORDER BY listed_ms DESC, tournament DESC LIMIT ?3) AS hosted"
                  " ORDER BY 2 DESC, 1 DESC",
                  SQL_VALUES(sql_int(players_row(db, wanted->player_id)), sql_int(ENTRY_REMOVED),
                             sql_int(TOURNAMENT_LIST_MAX)));
    wanted->listed_count = read_list(db, rows, wanted->player_id, &wanted->listed);
    return STORE_OK;
}

size_t tournaments_of_club(database *db, const char *club_id, tournament_listed **listed) {
    sql_rows *rows =
        sql_query(&db->sql, "SELECT id FROM tournaments WHERE club = ? AND club != '' ORDER BY id DESC",
                  SQL_VALUES(sql_text(club_id)));
    return read_list(db, rows, NULL, listed);
}

profile_podium *tournaments_podiums(database *db, store_report *report, int64_t player) {
    sql_rows *rows = sql_query(&db->sql,
                               "SELECT rank, nullif(name, ''), format, game, mode, total, ends_at_ms,"
                               " CASE WHEN is_public = 1 THEN code END"
                               " FROM entrants JOIN tournaments ON id = tournament"
                               " WHERE player = ? AND on_podium = 1 ORDER BY listed_ms DESC LIMIT ?",
                               SQL_VALUES(sql_int(player), sql_int(PODIUMS_MAX)));
    profile_podium *first = NULL;
    for (profile_podium **next = &first; sql_next(&db->sql, rows); next = &(*next)->next) {
        *next = store_report_allocate(report, sizeof **next);
        **next = (profile_podium){
            .rank = sql_column_int(rows, 0),
            .name = store_report_keep(report, sql_column_text(rows, 1)),
            .format = store_report_keep(report, sql_column_text(rows, 2)),
            .game = store_report_keep(report, sql_column_text(rows, 3)),
            .mode = store_report_keep(report, sql_column_text(rows, 4)),
            .total = sql_column_int(rows, 5),
            .at_ms = sql_column_int(rows, 6),
            .code = store_report_keep(report, sql_column_text(rows, 7)),
        };
    }
    return first;
}
