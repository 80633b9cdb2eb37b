#include "server/store/jobs/clubs/access.h"

#include "server/store/jobs/blocklist.h"
#include "server/store/jobs/clubs/membership.h"

club_visit visit_begin(database *db, store_job *job) {
    store_club_release(&job->club);
    const club_request *asked = &job->club.asked;
    return (club_visit){
        .db = db, .job = &job->club, .asked = asked, .player = players_row(db, asked->player_id)};
}

store_status visit_refuse(const club_visit *visit, error_code error) {
    visit->job->refusal = (error_cause){.reason = error};
    return STORE_REFUSED;
}

bool visit_enter(club_visit *visit, club_role needed) {
    visit->club = clubs_row(visit->db, visit->asked->club_id);
    club_role role = membership_role(visit->db, visit->club, visit->player);
    if (!visit->club) {
        visit_refuse(visit, ERROR_NO_CLUB);
    } else if (role < needed) {
        visit_refuse(visit, needed == CLUB_ADMIN ? ERROR_NOT_ADMIN : ERROR_NOT_MEMBER);
    }
    return !visit->job->refusal.reason;
}

bool visit_has_blocked_name(const club_visit *visit) {
    bool blocked = visit->asked->name[0] && blocklist_refuses(&visit->db->sql, visit->asked->name);
    if (blocked) {
        visit_refuse(visit, ERROR_NAME_BLOCKED);
    }
    return blocked;
}

club_record visit_read_club(const club_visit *visit, int64_t club) {
    club_record record = {.total = membership_total(visit->db, club),
                          .role = membership_role(visit->db, club, visit->player)};
    sql_rows *row =
        sql_row(&visit->db->sql, "SELECT public_id, code, name, created_at_ms FROM clubs WHERE id = ?",
                SQL_VALUES(sql_int(club)));
    if (row) {
        sql_column_copy(row, 0, record.id, sizeof record.id);
        sql_column_copy(row, 1, record.code, sizeof record.code);
        sql_column_copy(row, 2, record.name, sizeof record.name);
        record.since_ms = sql_column_int(row, 3);
    }
    return record;
}

store_status visit_answer(const club_visit *visit) {
    visit->job->club = visit_read_club(visit, visit->club);
    return STORE_OK;
}

store_status visit_answer_changed(const club_visit *visit) {
    sql_run(&visit->db->sql, "UPDATE clubs SET changed_at_ms = ? WHERE id = ?",
            SQL_VALUES(sql_int(visit->asked->at_ms), sql_int(visit->club)));
    return visit_answer(visit);
}
