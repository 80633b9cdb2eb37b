// What players ask of clubs: making, joining and leaving them, and what their admins do.
#include "common/base/system.h"
#include "server/store/jobs/clubs/access.h"
#include "server/store/jobs/clubs/membership.h"

static int64_t find_by_code(const club_visit *visit) {
    return sql_scalar(&visit->db->sql, "SELECT id FROM clubs WHERE code = ?",
                      SQL_VALUES(sql_text(visit->asked->code)));
}

// The lobby hears of a ban or an erasure a moment after the store.
static error_code why_no_more_clubs(const club_visit *visit) {
    if (!visit->player || players_is_banned(visit->db, visit->player)) {
        return visit->player ? ERROR_BANNED : ERROR_NO_SUCH_PLAYER;
    }
    int64_t count = sql_scalar(&visit->db->sql, "SELECT count(*) FROM club_members WHERE player = ?",
                               SQL_VALUES(sql_int(visit->player)));
    return count >= CLUBS_A_PLAYER_MAX ? ERROR_TOO_MANY_CLUBS : ERROR_NONE;
}

store_status clubs_create(database *db, store_job *job) {
    club_visit visit = visit_begin(db, job);
    const club_request *asked = visit.asked;
    error_code error = why_no_more_clubs(&visit);
    if (error) {
        return visit_refuse(&visit, error);
    }
    if (visit_has_blocked_name(&visit)) {
        return STORE_REFUSED;
    }
    visit.club = sql_insert(&db->sql,
                            "INSERT INTO clubs (public_id, code, name, created_at_ms, changed_at_ms)"
                            " VALUES (?1, ?2, ?3, ?4, ?4) ON CONFLICT DO NOTHING",
                            SQL_VALUES(sql_text(asked->new_id), sql_text(asked->code), sql_text(asked->name),
                                       sql_int(asked->at_ms)));
    if (!visit.club) {
        return STORE_NAME_TAKEN;
    }
    membership_add(db, visit.club, visit.player, asked->at_ms);
    return visit_answer(&visit);
}

store_status clubs_preview(database *db, store_job *job) {
    club_visit visit = visit_begin(db, job);
    visit.club = find_by_code(&visit);
    return visit.club ? visit_answer(&visit) : visit_refuse(&visit, ERROR_NO_CLUB);
}

// A banned member keeps their seat.
static error_code why_no_seat(const club_visit *visit) {
    sql *db = &visit->db->sql;
    if (sql_scalar(db, "SELECT 1 FROM club_removals WHERE club = ? AND player = ?",
                   SQL_VALUES(sql_int(visit->club), sql_int(visit->player)))) {
        return ERROR_MEMBER_REMOVED;
    }
    int64_t seats =
        sql_scalar(db, "SELECT count(*) FROM club_members WHERE club = ?", SQL_VALUES(sql_int(visit->club)));
    return seats >= CLUB_MEMBERS_MAX ? ERROR_CLUB_FULL : why_no_more_clubs(visit);
}

store_status clubs_join(database *db, store_job *job) {
    club_visit visit = visit_begin(db, job);
    visit.club = find_by_code(&visit);
    if (membership_role(db, visit.club, visit.player)) {
        return visit_answer(&visit);
    }
    error_code error = visit.club ? why_no_seat(&visit) : ERROR_NO_CLUB;
    if (error) {
        return visit_refuse(&visit, error);
    }
    membership_add(db, visit.club, visit.player, visit.asked->at_ms);
    visit.job->members_changed = true;
    return visit_answer_changed(&visit);
}

store_status clubs_find(database *db, store_job *job) {
    club_visit visit = visit_begin(db, job);
    return visit_enter(&visit, CLUB_MEMBER) ? visit_answer(&visit) : STORE_REFUSED;
}

static store_status answer_with_list(const club_visit *visit) {
    int64_t clubs[CLUBS_A_PLAYER_MAX];
    store_club *job = visit->job;
    job->count = sql_integers(&visit->db->sql, "SELECT club FROM club_members WHERE player = ? ORDER BY id",
                              SQL_VALUES(sql_int(visit->player)), clubs, CLUBS_A_PLAYER_MAX);
    job->clubs = system_allocate(job->count * sizeof *job->clubs);
    for (size_t i = 0; i < job->count; i++) {
        job->clubs[i] = visit_read_club(visit, clubs[i]);
    }
    return STORE_OK;
}

store_status clubs_list(database *db, store_job *job) {
    club_visit visit = visit_begin(db, job);
    return answer_with_list(&visit);
}

store_status clubs_leave(database *db, store_job *job) {
    club_visit visit = visit_begin(db, job);
    if (!visit_enter(&visit, CLUB_MEMBER)) {
        return STORE_REFUSED;
    }
    membership_remove(db, visit.club, visit.player, visit.asked->at_ms);
    visit.job->members_changed = true;
    return answer_with_list(&visit);
}

store_status clubs_change(database *db, store_job *job) {
    club_visit visit = visit_begin(db, job);
    const club_request *asked = visit.asked;
    if (!visit_enter(&visit, CLUB_ADMIN) || visit_has_blocked_name(&visit)) {
        return STORE_REFUSED;
    }
    if (asked->code[0]) {
        if (find_by_code(&visit)) {
            return STORE_NAME_TAKEN;
        }
        sql_run(&db->sql, "UPDATE clubs SET code = ? WHERE id = ?",
                SQL_VALUES(sql_text(asked->code), sql_int(visit.club)));
        sql_run(&db->sql, "DELETE FROM club_removals WHERE club = ?", SQL_VALUES(sql_int(visit.club)));
    }
    if (asked->name[0]) {
        sql_run(&db->sql, "UPDATE clubs SET name = ? WHERE id = ?",
                SQL_VALUES(sql_text(asked->name), sql_int(visit.club)));
    }
    return visit_answer_changed(&visit);
}

store_status clubs_close(database *db, store_job *job) {
    club_visit visit = visit_begin(db, job);
    if (!visit_enter(&visit, CLUB_ADMIN)) {
        return STORE_REFUSED;
    }
    sql_run(&db->sql, "DELETE FROM clubs WHERE id = ?", SQL_VALUES(sql_int(visit.club)));
    visit.job->members_changed = true;
    return answer_with_list(&visit);
}

// The row of the member whom an admin names, to give them that role; or 0, with the job's refusal.
static int64_t find_member(club_visit *visit, club_role to_be) {
    if (!visit_enter(visit, CLUB_ADMIN)) {
        return 0;
    }
    int64_t member = players_row(visit->db, visit->asked->member_id);
    if (!membership_role(visit->db, visit->club, member)) {
        visit_refuse(visit, ERROR_NO_SUCH_MEMBER);
    } else if (to_be != CLUB_ADMIN && !membership_has_other_admin(visit->db, visit->club, member)) {
        visit_refuse(visit, ERROR_LAST_ADMIN);
    }
    return visit->job->refusal.reason ? 0 : member;
}

store_status clubs_set_member(database *db, store_job *job) {
    club_visit visit = visit_begin(db, job);
    int64_t member = find_member(&visit, visit.asked->role);
    if (!member) {
        return STORE_REFUSED;
    }
    sql_run(&db->sql, "UPDATE club_members SET role = ? WHERE club = ? AND player = ?",
            SQL_VALUES(sql_int(visit.asked->role), sql_int(visit.club), sql_int(member)));
    return visit_answer_changed(&visit);
}

store_status clubs_remove_member(database *db, store_job *job) {
    club_visit visit = visit_begin(db, job);
    int64_t member = find_member(&visit, CLUB_OUTSIDER);
    if (!member) {
        return STORE_REFUSED;
    }
    membership_remove(db, visit.club, member, visit.asked->at_ms);
    sql_run(&db->sql, "INSERT INTO club_removals (club, player) VALUES (?, ?)",
            SQL_VALUES(sql_int(visit.club), sql_int(member)));
    visit.job->members_changed = true;
    return visit_answer_changed(&visit);
}
