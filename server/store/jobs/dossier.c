// Players as the console finds them, and all that it shows of one.
#include <stdlib.h>

#include "common/base/system.h"
#include "server/store/jobs/complaints.h"
#include "server/store/jobs/staff.h"

store_status dossier_read_actor(database *db, store_job *job) {
    player_file file = {0};
    staff_read_file(db, players_row(db, job->actor.id), &file);
    job->staff.actor = file.player;
    job->staff.waiting = complaints_waiting(db, job);
    return STORE_OK;
}

static void add_player(database *db, int64_t player, store_staff *found) {
    player_file *file = &found->players[found->player_count];
    if (found->player_count == PLAYERS_FOUND_MAX || !staff_read_file(db, player, file) ||
        file->player.house) {
        return;
    }
    for (const player_file *earlier = found->players; earlier < file; earlier++) {
        if (text_equal(earlier->player.id, file->player.id)) {
            return;
        }
    }
    found->player_count++;
}

static void add_players(database *db, const char *query, const sql_value *values, store_staff *found) {
    int64_t players[PLAYERS_FOUND_MAX];
    size_t count = sql_integers(&db->sql, query, values, players, PLAYERS_FOUND_MAX);
    for (size_t i = 0; i < count; i++) {
        add_player(db, players[i], found);
    }
}

// Whoever has just that id or name comes first.
store_status dossier_search(database *db, store_job *job) {
    store_staff *found = &job->staff;
    found->players = system_reallocate(found->players, PLAYERS_FOUND_MAX * sizeof *found->players);
    found->player_count = 0;
    if (!found->text[0]) {
        add_players(db, "SELECT id FROM players WHERE role != 0 ORDER BY role DESC", NULL, found);
        add_players(db, "SELECT player FROM bans ORDER BY at_ms DESC", NULL, found);
        return STORE_OK;
    }
    char *key = name_key(found->text);
    add_player(db, players_identify(db, found->text), found);
    add_players(db, "SELECT id FROM players WHERE instr(name_key, ?) > 0 ORDER BY name_key",
                SQL_VALUES(sql_text(key)), found);
    free(key);
    return STORE_OK;
}

static void read_names(database *db, int64_t player, store_staff *dossier) {
    dossier->names = system_reallocate(dossier->names, PAST_NAMES_MAX * sizeof *dossier->names);
    sql_rows *rows = sql_query(
        &db->sql, "SELECT name, until_ms, imposed FROM past_names WHERE player = ? ORDER BY id DESC LIMIT ?",
        SQL_VALUES(sql_int(player), sql_int(PAST_NAMES_MAX)));
    for (dossier->name_count = 0; sql_next(&db->sql, rows);) {
        past_name *past = &dossier->names[dossier->name_count++];
        *past = (past_name){.until_ms = sql_column_int(rows, 1), .imposed = sql_column_int(rows, 2)};
        sql_column_copy(rows, 0, past->name, sizeof past->name);
    }
}

static void read_clubs(database *db, int64_t player, store_staff *dossier) {
    dossier->clubs = system_reallocate(dossier->clubs, CLUBS_A_PLAYER_MAX * sizeof *dossier->clubs);
    sql_rows *rows = sql_query(&db->sql,
                               "SELECT public_id, name, role,"
                               " (SELECT count(*) FROM club_members WHERE club = clubs.id)"
                               " FROM club_members AS own JOIN clubs ON clubs.id = own.club"
                               " WHERE own.player = ? ORDER BY own.id DESC LIMIT ?",
                               SQL_VALUES(sql_int(player), sql_int(CLUBS_A_PLAYER_MAX)));
    for (dossier->club_count = 0; sql_next(&db->sql, rows);) {
        club_record *club = &dossier->clubs[dossier->club_count++];
        *club = (club_record){.role = (club_role)sql_column_int(rows, 2), .total = sql_column_int(rows, 3)};
        sql_column_copy(rows, 0, club->id, sizeof club->id);
        sql_column_copy(rows, 1, club->name, sizeof club->name);
    }
}

store_status dossier_read(database *db, store_job *job) {
    store_staff *dossier = &job->staff;
    int64_t player = players_row(db, dossier->text);
    dossier->players = system_reallocate(dossier->players, sizeof *dossier->players);
    if (!staff_read_file(db, player, dossier->players)) {
        return STORE_NOT_FOUND;
    }
    read_names(db, player, dossier);
    read_clubs(db, player, dossier);
    complaints_list(db, job, player, &dossier->reports);
    free(dossier->deeds);
    dossier->deeds = audit_list(db, dossier->text, 0, DOSSIER_DEEDS_MAX, &dossier->deed_count);
    return STORE_OK;
}
