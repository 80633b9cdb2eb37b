#include "server/store/suspended.h"

#include "server/base/system.h"
#include "server/base/table.h"
#include "server/store/job_text.h"
#include "server/store/jobs.h"
#include "server/store/recall.h"

store_status suspended_save(database *db, store_job *job) {
    sql_run(&db->sql, "DELETE FROM suspended", NULL);
    for (size_t i = 0; i < job->suspended.count; i++) {
        sql_run(&db->sql, "INSERT INTO suspended (snapshot) VALUES (?)",
                SQL_VALUES(sql_text(job->suspended.texts[i])));
    }
    return STORE_OK;
}

static void look_up_people(database *db, const char *snapshot, table *people) {
    char id[ID_SIZE];
    bool is_house = false;
    for (const char *rest = snapshot; (rest = job_text_next_player(rest, id, &is_house));) {
        if (!is_house && !table_get(people, id)) {
            player_order *order = system_allocate(sizeof *order);
            *order = recall_player(db, id);
            table_put(people, order->player.id, order);
        }
    }
}

static void begin_patiently(sql *db) {
    sql_script(db, "BEGIN IMMEDIATE");
    for (int tries = 1; db->error == SQLITE_BUSY && tries < RECALL_LOCK_TRIES; tries++) {
        sql_recover(db);
        sql_script(db, "BEGIN IMMEDIATE");
    }
}

bool suspended_begin_taking(database *db, store_job *taken, file_fault *fault) {
    taken->kind = STORE_SUSPEND;
    taken->suspended = (store_suspended){.people = system_allocate(sizeof(table))};
    if (!sql_scalar(&db->sql, "SELECT 1 FROM suspended", NULL)) {
        return recall_went_well(db, fault);
    }
    begin_patiently(&db->sql);
    sqlite3_stmt *rows = sql_query(&db->sql, "SELECT snapshot FROM suspended ORDER BY id", NULL);
    while (sql_next(&db->sql, rows)) {
        const char *snapshot = (const char *)sqlite3_column_text(rows, 0);
        store_suspended_add(&taken->suspended, snapshot);
        look_up_people(db, snapshot, taken->suspended.people);
    }
    sql_rest(&db->sql);
    sql_run(&db->sql, "DELETE FROM suspended", NULL);
    // So a full disk shows now, and not only at the commit.
    sql_check(&db->sql, sqlite3_db_cacheflush(db->sql.handle));
    return !db->sql.error || recall_went_well(db, fault);
}

bool suspended_finish_taking(database *db, file_fault *fault) {
    if (!sqlite3_get_autocommit(db->sql.handle)) {
        sql_script(&db->sql, "COMMIT");
    }
    return recall_went_well(db, fault);
}
