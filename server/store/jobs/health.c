#include "server/store/jobs/health.h"

#include "server/store/jobs/jobs.h"

backup_record health_last_backup(sql *db) {
    sql_rows *row = sql_row(db, "SELECT at_ms, bytes FROM last_backup", NULL);
    return row ? (backup_record){sql_column_int(row, 0), sql_column_int(row, 1)} : (backup_record){0};
}

void health_keep_backup(sql *db, backup_record backup) {
    sql_run(db, "DELETE FROM last_backup", NULL);
    sql_run(db, "INSERT INTO last_backup (at_ms, bytes) VALUES (?, ?)",
            SQL_VALUES(sql_int(backup.at_ms), sql_int(backup.bytes)));
}

store_status health_note_backup(database *db, store_job *job) {
    health_keep_backup(&db->sql, job->notice.backup);
    return STORE_OK;
}

store_status health_read(database *db, store_job *job) {
    job->notice.backup = health_last_backup(&db->sql);
    db->sql.driver->measure(&db->sql, &job->notice.bytes, &job->notice.free_bytes);
    return STORE_OK;
}
