// Announcements. The console's and the shell's both reach players by way of this table.
#include "common/base/system.h"
#include "server/store/jobs/staff.h"

enum {
    PASSING_KEPT = 256 // Far more than can be made while a server catches up.
};

store_status notices_announce(database *db, store_job *job) {
    const store_notice *notice = &job->notice;
    if (notice->is_standing) {
        sql_run(&db->sql, "DELETE FROM notices WHERE standing = 1", NULL);
    }
    int64_t id = sql_insert(&db->sql, "INSERT INTO notices (text, standing) VALUES (?, ?)",
                            SQL_VALUES(sql_text(notice->text), sql_int(notice->is_standing)));
    sql_run(&db->sql, "DELETE FROM notices WHERE id <= ? AND standing = 0",
            SQL_VALUES(sql_int(id - PASSING_KEPT)));
    audit_write(
        db, job,
        (audit_line){"announce", .subject = notice->is_standing ? "standing" : NULL, .detail = notice->text});
    return STORE_OK;
}

store_status notices_read_next(database *db, store_job *job) {
    store_notice *notice = &job->notice;
    store_notice_release(notice);
    sql_rows *row;
    if (notice->unseen) {
        row = sql_row(&db->sql, "SELECT text, standing, id FROM notices WHERE id >= ? ORDER BY id LIMIT 1",
                      SQL_VALUES(sql_int(notice->unseen)));
        notice->next_unseen = row ? sql_column_int(row, 2) + 1 : notice->unseen;
    } else {
        notice->next_unseen = sql_scalar(&db->sql, "SELECT coalesce(max(id), 0) + 1 FROM notices", NULL);
        row = sql_row(&db->sql, "SELECT text, standing FROM notices WHERE standing = 1", NULL);
    }
    if (row) {
        notice->text = system_copy_text(sql_column_text(row, 0));
        notice->is_standing = sql_column_int(row, 1);
    }
    return STORE_OK;
}
