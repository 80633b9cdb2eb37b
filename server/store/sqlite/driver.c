// SQLite's statements and transactions, and the table that offers the whole folder to the store.
#include "server/store/sqlite/backup.h"
#include "server/store/sqlite/courtesy.h"
#include "server/store/sqlite/file_set.h"
#include "server/store/sqlite/handle.h"
#include "server/store/sqlite/opening.h"
#include "server/store/sqlite/restore.h"
#include "server/store/sqlite/scraps.h"

static void close_file(sql *db) {
    for (size_t i = 0; i < db->statement_count; i++) {
        sqlite3_finalize(db->statements[i].statement);
    }
    sqlite3_close(db->handle);
}

static void *prepare(sql *db, const char *text) {
    sqlite3_stmt *statement = NULL;
    handle_check(db, sqlite3_prepare_v3(db->handle, text, -1, SQLITE_PREPARE_PERSISTENT, &statement, NULL));
    return statement;
}

static int bind_one(sqlite3_stmt *statement, int index, const sql_value *value) {
    switch (value->type) {
    case SQL_INTEGER:
        return sqlite3_bind_int64(statement, index, value->integer);
    case SQL_REAL:
        return sqlite3_bind_double(statement, index, value->real);
    case SQL_TEXT:
        return sqlite3_bind_text(statement, index, value->bytes, -1, SQLITE_STATIC);
    default:
        return sqlite3_bind_blob(statement, index, value->bytes, (int)value->integer, SQLITE_STATIC);
    }
}

static void bind(sql *db, void *statement, const sql_value *values) {
    sqlite3_reset(statement);
    for (int i = 0; values && values[i].type != SQL_END; i++) {
        handle_check(db, bind_one(statement, i + 1, &values[i]));
    }
}

static bool step(sql *db, void *statement) {
    int code = sqlite3_step(statement);
    handle_check(db, code);
    return code == SQLITE_ROW;
}

static void reset(sql *db, void *statement) {
    handle_check(db, sqlite3_reset(statement));
}

static int64_t integer(void *statement, int column) {
    return sqlite3_column_int64(statement, column);
}

static double real(void *statement, int column) {
    return sqlite3_column_double(statement, column);
}

static const char *text(void *statement, int column) {
    return (const char *)sqlite3_column_text(statement, column);
}

static int64_t changed_rows(sql *db) {
    return sqlite3_changes64(db->handle);
}

static int64_t inserted_id(sql *db) {
    return sqlite3_last_insert_rowid(db->handle);
}

static void script(sql *db, const char *statements) {
    handle_check(db, sqlite3_exec(db->handle, statements, NULL, NULL, NULL));
}

static void begin(sql *db, sql_transaction kind) {
    if (kind == (db->is_unsynced ? SQL_WRITE : SQL_WRITE_UNSYNCED)) {
        sql_script(db, db->is_unsynced ? "PRAGMA synchronous = FULL" : "PRAGMA synchronous = NORMAL");
        // In doubt it counts as unsynced, which costs only a PRAGMA.
        db->is_unsynced = db->error || kind == SQL_WRITE_UNSYNCED;
    }
    sql_run(db, kind == SQL_READ ? "BEGIN" : "BEGIN IMMEDIATE", NULL);
}

static void flush(sql *db) {
    handle_check(db, sqlite3_db_cacheflush(db->handle));
}

static void roll_back(sql *db) {
    if (!sqlite3_get_autocommit(db->handle)) {
        sqlite3_exec(db->handle, "ROLLBACK", NULL, NULL, NULL);
    }
}

static int64_t outside_version(sql *db) {
    return sql_scalar(db, "PRAGMA data_version", NULL);
}

static int64_t bytes_in_use(sql *db) {
    db->page_size = db->page_size ? db->page_size : sql_scalar(db, "PRAGMA page_size", NULL);
    int64_t pages = sql_scalar(db, "PRAGMA page_count", NULL) - sql_scalar(db, "PRAGMA freelist_count", NULL);
    return pages * db->page_size;
}

static void measure(sql *db, int64_t *bytes, int64_t *free_bytes) {
    file_set_measure(sqlite3_db_filename(db->handle, "main"), bytes, free_bytes);
}

// SQLite skips a write that changes nothing.
static void probe(sql *db) {
    sql_script(db, "CREATE TABLE probe AS SELECT zeroblob(256 * 1024); DROP TABLE probe");
}

const sql_driver sqlite_driver = {
    .open = opening_open,
    .close = close_file,
    .prepare = prepare,
    .bind = bind,
    .step = step,
    .reset = reset,
    .integer = integer,
    .real = real,
    .text = text,
    .changed_rows = changed_rows,
    .inserted_id = inserted_id,
    .script = script,
    .begin = begin,
    .flush = flush,
    .roll_back = roll_back,
    .outside_version = outside_version,
    .bytes_in_use = bytes_in_use,
    .measure = measure,
    .probe = probe,
    .remove_player = scraps_remove_player,
    .empty_log = scraps_empty_log,
    .back_up = backup_write,
    .restore = restore_database,
    .is_served = file_set_is_locked,
    .make_way = courtesy_renew,
};
