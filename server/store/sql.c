#include "server/store/sql.h"

#include <assert.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

#include "common/engine/base.h"
#include "server/base/system.h"
#include "server/store/scrubbing.h"

void sql_check(sql *db, int code) {
    if (!db->error && code != SQLITE_OK && code != SQLITE_ROW && code != SQLITE_DONE) {
        db->error = code & 0xff;
        // SQLite has one message for whatever the system refuses.
        int cause = db->error == SQLITE_IOERR ? sqlite3_system_errno(db->handle) : 0;
        (void)snprintf(db->message, sizeof db->message, "%s%s%s", sqlite3_errmsg(db->handle),
                       cause ? ": " : "", cause ? strerror(cause) : "");
    }
}

static void set_up_sqlite(void) {
    // Counting its memory has SQLite take a process-wide lock at every allocation.
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    scrubbing_install();
}

void sql_open(sql *db, const char *path, int flags) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, set_up_sqlite);
    sql_check(db, sqlite3_open_v2(path, &db->handle, flags | SQLITE_OPEN_NOMUTEX, NULL));
    sql_script(db, "PRAGMA secure_delete = ON");
}

// The slot that has this text, or else the empty one where it belongs.
static uint8_t *slot_of(sql *db, const char *text) {
    size_t at = (size_t)((uintptr_t)text * UINT64_C(0x9e3779b97f4a7c15) >> 32) % SQL_SLOTS;
    while (db->slots[at] && db->statements[db->slots[at] - 1].text != text) {
        at = (at + 1) % SQL_SLOTS;
    }
    return &db->slots[at];
}

static sqlite3_stmt *prepared(sql *db, const char *text) {
    uint8_t *slot = slot_of(db, text);
    if (*slot) {
        sqlite3_reset(db->statements[*slot - 1].statement);
        return db->statements[*slot - 1].statement;
    }
    sqlite3_stmt *statement = NULL;
    sql_check(db, sqlite3_prepare_v3(db->handle, text, -1, SQLITE_PREPARE_PERSISTENT, &statement, NULL));
    if (statement) {
        assert(db->statement_count < SQL_STATEMENTS_MAX);
        db->statements[db->statement_count].text = text;
        db->statements[db->statement_count++].statement = statement;
        *slot = (uint8_t)db->statement_count;
    }
    return statement;
}

static int bind(sqlite3_stmt *statement, int index, const sql_value *value) {
    switch (value->type) {
    case SQLITE_INTEGER:
        return sqlite3_bind_int64(statement, index, value->integer);
    case SQLITE_FLOAT:
        return sqlite3_bind_double(statement, index, value->real);
    case SQLITE_TEXT:
        return sqlite3_bind_text(statement, index, value->bytes, -1, SQLITE_STATIC);
    default:
        return sqlite3_bind_blob(statement, index, value->bytes, (int)value->integer, SQLITE_STATIC);
    }
}

sqlite3_stmt *sql_query(sql *db, const char *text, const sql_value *values) {
    sqlite3_stmt *statement = db->error ? NULL : prepared(db, text);
    for (int i = 0; statement && values && values[i].type; i++) {
        sql_check(db, bind(statement, i + 1, &values[i]));
    }
    return statement;
}

bool sql_next(sql *db, sqlite3_stmt *rows) {
    if (db->error) {
        return false;
    }
    int code = sqlite3_step(rows);
    sql_check(db, code);
    return code == SQLITE_ROW;
}

sqlite3_stmt *sql_row(sql *db, const char *text, const sql_value *values) {
    sqlite3_stmt *rows = sql_query(db, text, values);
    return sql_next(db, rows) ? rows : NULL;
}

int64_t sql_scalar(sql *db, const char *text, const sql_value *values) {
    sqlite3_stmt *row = sql_row(db, text, values);
    int64_t value = row ? sqlite3_column_int64(row, 0) : 0;
    sql_check(db, sqlite3_reset(row));
    return value;
}

int64_t sql_run(sql *db, const char *text, const sql_value *values) {
    sql_row(db, text, values);
    return db->error ? 0 : sqlite3_changes64(db->handle);
}

void sql_script(sql *db, const char *script) {
    if (!db->error) {
        sql_check(db, sqlite3_exec(db->handle, script, NULL, NULL, NULL));
    }
}

static const char *column_text(sqlite3_stmt *row, int column) {
    const char *text = (const char *)sqlite3_column_text(row, column);
    return text ? text : "";
}

void sql_column_copy(sqlite3_stmt *row, int column, char *to, size_t size) {
    text_copy(to, size, column_text(row, column));
}

char *sql_column_clone(sqlite3_stmt *row, int column) {
    return system_copy_text(column_text(row, column));
}

void sql_rest(sql *db) {
    for (size_t i = 0; i < db->statement_count; i++) {
        if (sqlite3_stmt_busy(db->statements[i].statement)) {
            sqlite3_reset(db->statements[i].statement);
        }
    }
}

void sql_recover(sql *db) {
    sql_rest(db);
    if (!sqlite3_get_autocommit(db->handle)) {
        sqlite3_exec(db->handle, "ROLLBACK", NULL, NULL, NULL);
    }
    db->error = 0;
}

void sql_close(sql *db) {
    for (size_t i = 0; i < db->statement_count; i++) {
        sqlite3_finalize(db->statements[i].statement);
    }
    sqlite3_close(db->handle);
    db->handle = NULL;
    db->statement_count = 0;
    memset(db->slots, 0, sizeof db->slots);
}
