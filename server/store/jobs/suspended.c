// The games that were in progress when the server stopped.
#include "common/base/system.h"
#include "common/base/table.h"
#include "server/store/jobs/recall.h"
#include "server/store/jobs/tournaments.h"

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
    for (const char *rest = snapshot; (rest = recall_next_player(rest, id, &is_house));) {
        if (!is_house && !table_get(people, id)) {
            player_order *order = system_allocate(sizeof *order);
            *order = recall_player(db, id);
            table_put(people, order->player.id, order);
        }
    }
}

static void begin_patiently(sql *db) {
    sql_begin(db, SQL_WRITE);
    for (int tries = 1; db->error == SQL_BUSY && tries < RECALL_LOCK_TRIES; tries++) {
        sql_recover(db);
        sql_begin(db, SQL_WRITE);
    }
}

bool database_begin_taking(database *db, store_job *taken, file_fault *fault) {
    taken->kind = STORE_SUSPEND;
    taken->suspended = (store_suspended){.people = system_allocate(sizeof(table))};
    tournaments_load(db, &taken->suspended.tournaments);
    db->is_taking = sql_scalar(&db->sql, "SELECT 1 FROM suspended", NULL);
    if (!db->is_taking) {
        return recall_went_well(db, fault);
    }
    begin_patiently(&db->sql);
    sql_rows *rows = sql_query(&db->sql, "SELECT snapshot FROM suspended ORDER BY id", NULL);
    while (sql_next(&db->sql, rows)) {
        const char *snapshot = sql_column_text(rows, 0);
        store_suspended_add(&taken->suspended, snapshot);
        look_up_people(db, snapshot, taken->suspended.people);
    }
    sql_rest(&db->sql);
    sql_run(&db->sql, "DELETE FROM suspended", NULL);
    db->sql.driver->flush(&db->sql);
    return !db->sql.error || recall_went_well(db, fault);
}

bool database_finish_taking(database *db, file_fault *fault) {
    if (db->is_taking) {
        db->is_taking = false;
        sql_commit(&db->sql);
    }
    return recall_went_well(db, fault);
}
