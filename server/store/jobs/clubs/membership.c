#include "server/store/jobs/clubs/membership.h"

#include <stdlib.h>

#include "common/base/system.h"
#include "common/engine/calendar.h"

int64_t clubs_row(database *db, const char *club_id) {
    return sql_scalar(&db->sql, "SELECT id FROM clubs WHERE public_id = ?", SQL_VALUES(sql_text(club_id)));
}

bool clubs_read_name(database *db, const char *club_id, char name[NAME_SIZE]) {
    sql_rows *row =
        sql_row(&db->sql, "SELECT name FROM clubs WHERE public_id = ?", SQL_VALUES(sql_text(club_id)));
    if (row) {
        sql_column_copy(row, 0, name, NAME_SIZE);
    }
    return row != NULL;
}

club_role membership_role(database *db, int64_t club, int64_t player) {
    return (club_role)sql_scalar(&db->sql, "SELECT role FROM" SEEN_MEMBERS " AND player = ?2",
                                 SQL_VALUES(sql_int(club), sql_int(player)));
}

club_role clubs_role(database *db, const char *club_id, const char *player_id) {
    return membership_role(db, clubs_row(db, club_id), players_row(db, player_id));
}

bool clubs_has_member(database *db, const char *club_id, const char *player_id) {
    return clubs_role(db, club_id, player_id) != CLUB_OUTSIDER;
}

int64_t membership_total(database *db, int64_t club) {
    return sql_scalar(&db->sql, "SELECT count(*) FROM" SEEN_MEMBERS, SQL_VALUES(sql_int(club)));
}

void clubs_of_player(database *db, int64_t player, club_ids *found) {
    free(found->ids);
    *found = (club_ids){0};
    size_t capacity = 0;
    sql_rows *rows = sql_query(
        &db->sql, "SELECT public_id FROM club_members JOIN clubs ON clubs.id = club WHERE player = ?",
        SQL_VALUES(sql_int(player)));
    while (sql_next(&db->sql, rows)) {
        found->ids = system_grow(found->ids, found->count, &capacity, sizeof *found->ids);
        sql_column_copy(rows, 0, found->ids[found->count++], ID_SIZE);
    }
}

bool membership_has_other_admin(database *db, int64_t club, int64_t player) {
    return sql_scalar(&db->sql, "SELECT 1 FROM" SEEN_MEMBERS " AND role = ?2 AND player != ?3",
                      SQL_VALUES(sql_int(club), sql_int(CLUB_ADMIN), sql_int(player)));
}

static void keep_an_admin(database *db, int64_t club) {
    if (!membership_has_other_admin(db, club, 0)) {
        sql_run(&db->sql,
                "UPDATE club_members SET role = ?2 WHERE id = (SELECT min(id) FROM" SEEN_MEMBERS ")",
                SQL_VALUES(sql_int(club), sql_int(CLUB_ADMIN)));
    }
}

// Until someone comes or goes, the members are still those who were there as a season ended.
static void close_rosters(database *db, int64_t club, int64_t at_ms) {
    const sql_value *values = SQL_VALUES(sql_int(club), sql_int(calendar_day(at_ms)));
    sql_run(&db->sql,
            "INSERT INTO rosters (season, player)"
            " SELECT seasons.id, player FROM seasons JOIN club_members USING (club)"
            " WHERE club = ?1 AND last_day < ?2 AND has_roster = 0",
            values);
    sql_run(&db->sql,
            "UPDATE seasons SET has_roster = 1 WHERE club = ?1 AND last_day < ?2 AND has_roster = 0", values);
}

void membership_add(database *db, int64_t club, int64_t player, int64_t at_ms) {
    close_rosters(db, club, at_ms);
    sql_run(&db->sql, "INSERT INTO club_members (club, player, role, joined_at_ms) VALUES (?, ?, ?, ?)",
            SQL_VALUES(sql_int(club), sql_int(player), sql_int(CLUB_MEMBER), sql_int(at_ms)));
    keep_an_admin(db, club);
}

static void drop_member(database *db, int64_t club, int64_t player) {
    sql_run(&db->sql, "DELETE FROM club_members WHERE club = ? AND player = ?",
            SQL_VALUES(sql_int(club), sql_int(player)));
    sql_run(&db->sql,
            "DELETE FROM clubs WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM club_members WHERE club = ?1)",
            SQL_VALUES(sql_int(club)));
    keep_an_admin(db, club);
}

void membership_remove(database *db, int64_t club, int64_t player, int64_t at_ms) {
    close_rosters(db, club, at_ms);
    drop_member(db, club, player);
}

static size_t read_clubs(database *db, int64_t player, int64_t clubs[CLUBS_A_PLAYER_MAX]) {
    return sql_integers(&db->sql, "SELECT club FROM club_members WHERE player = ?",
                        SQL_VALUES(sql_int(player)), clubs, CLUBS_A_PLAYER_MAX);
}

void clubs_follow_ban(database *db, int64_t player) {
    int64_t clubs[CLUBS_A_PLAYER_MAX];
    for (size_t left = read_clubs(db, player, clubs); left > 0; left--) {
        keep_an_admin(db, clubs[left - 1]);
    }
}

void clubs_forget_player(database *db, int64_t player) {
    int64_t clubs[CLUBS_A_PLAYER_MAX];
    for (size_t left = read_clubs(db, player, clubs); left > 0; left--) {
        drop_member(db, clubs[left - 1], player);
    }
    sql_run(&db->sql, "DELETE FROM club_removals WHERE player = ?", SQL_VALUES(sql_int(player)));
    sql_run(&db->sql, "DELETE FROM rosters WHERE player = ?", SQL_VALUES(sql_int(player)));
}
