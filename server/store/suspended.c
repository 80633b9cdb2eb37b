#include "server/store/suspended.h"

#include "server/store/jobs.h"

store_status suspended_save(database *db, store_job *job) {
    sql_run(&db->sql, "DELETE FROM suspended", NULL);
    for (size_t i = 0; i < job->suspended.count; i++) {
        sql_run(&db->sql, "INSERT INTO suspended (snapshot) VALUES (?)",
                SQL_VALUES(sql_text(job->suspended.texts[i])));
    }
    return STORE_OK;
}

bool suspended_take(database *db, store_job *taken) {
    taken->kind = STORE_SUSPEND;
    taken->suspended = (store_suspended){0};
    sqlite3_stmt *rows = sql_query(&db->sql, "SELECT snapshot FROM suspended ORDER BY id", NULL);
    while (sql_next(&db->sql, rows)) {
        store_suspended_add(&taken->suspended, (const char *)sqlite3_column_text(rows, 0));
    }
    if (taken->suspended.count > 0) {
        sql_run(&db->sql, "DELETE FROM suspended", NULL);
    }
    return !db->sql.error;
}
