// The audit log.
#include "server/store/jobs/staff.h"

static sql_value or_empty(const char *text) {
    return sql_text(text ? text : "");
}

void audit_write(database *db, const store_job *job, audit_line line) {
    sql_run(&db->sql,
            "INSERT INTO deeds (at_ms, actor, action, player, subject, detail) VALUES (?, ?, ?, ?, ?, ?)",
            SQL_VALUES(sql_int(job->actor.at_ms), sql_text(job->actor.id), sql_text(line.action),
                       or_empty(line.player_id), or_empty(line.subject), or_empty(line.detail)));
}

store_status audit_record(database *db, store_job *job) {
    const deed_record *deed = job->staff.deeds;
    if (staff_is_outranked(db, job, players_row(db, deed->player.id))) {
        return staff_refuse(job, ERROR_OUTRANKED);
    }
    audit_write(db, job, (audit_line){deed->action, deed->player.id, deed->subject, deed->detail});
    return STORE_OK;
}
