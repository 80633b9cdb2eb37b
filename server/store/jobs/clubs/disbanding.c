// A moderator closes a club.
#include "server/store/jobs/clubs/membership.h"
#include "server/store/jobs/staff.h"

static bool is_run_by_a_superior(database *db, const store_job *job, int64_t club) {
    sql_rows *rows = sql_query(&db->sql, "SELECT id FROM players WHERE role != 0", NULL);
    bool found = false;
    while (sql_next(&db->sql, rows)) {
        int64_t player = sql_column_int(rows, 0);
        found |= membership_role(db, club, player) == CLUB_ADMIN && staff_is_outranked(db, job, player);
    }
    return found;
}

store_status clubs_disband(database *db, store_job *job) {
    const char *club_id = job->complaint.subject_id;
    sql_rows *row =
        sql_row(&db->sql, "SELECT id, name FROM clubs WHERE public_id = ?", SQL_VALUES(sql_text(club_id)));
    if (!row) {
        return staff_refuse(job, ERROR_NO_CLUB);
    }
    int64_t club = sql_column_int(row, 0);
    char name[NAME_SIZE];
    sql_column_copy(row, 1, name, sizeof name);
    if (is_run_by_a_superior(db, job, club)) {
        return staff_refuse(job, ERROR_OUTRANKED);
    }
    sql_run(&db->sql, "DELETE FROM clubs WHERE id = ?", SQL_VALUES(sql_int(club)));
    audit_write(db, job, (audit_line){.action = "close_club", .subject = club_id, .detail = name});
    return STORE_OK;
}
