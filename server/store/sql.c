#include "server/store/sql.h"

#include <assert.h>
#include <string.h>

#include "common/engine/base.h"

bool sql_open(sql *db, const sql_opening *how, file_fault *fault) {
    db->driver = &sqlite_driver;
    return db->driver->open(db, how, fault);
}

void sql_close(sql *db) {
    if (db->handle) {
        db->driver->close(db);
    }
    db->handle = NULL;
    db->statement_count = 0;
    memset(db->slots, 0, sizeof db->slots);
}

// The slot that has this text, or else the empty one where it belongs.
static uint16_t *slot_of(sql *db, const char *text) {
    size_t at = (size_t)((uintptr_t)text * UINT64_C(0x9e3779b97f4a7c15) >> 32) % SQL_SLOTS;
    while (db->slots[at] && db->statements[db->slots[at] - 1].text != text) {
        at = (at + 1) % SQL_SLOTS;
    }
    return &db->slots[at];
}

static sql_rows *prepared(sql *db, const char *text) {
    uint16_t *slot = slot_of(db, text);
    void *statement = *slot ? NULL : db->driver->prepare(db, text);
    if (statement) {
        assert(db->statement_count < SQL_STATEMENTS_MAX);
        db->statements[db->statement_count++] = (sql_rows){db->driver, text, statement, false};
        *slot = (uint16_t)db->statement_count;
    }
    return *slot ? &db->statements[*slot - 1] : NULL;
}

sql_rows *sql_query(sql *db, const char *text, const sql_value *values) {
    sql_rows *rows = db->error ? NULL : prepared(db, text);
    if (rows) {
        db->driver->bind(db, rows->statement, values);
    }
    return rows;
}

bool sql_next(sql *db, sql_rows *rows) {
    if (db->error) {
        return false;
    }
    bool has_row = db->driver->step(db, rows->statement);
    rows->is_open = has_row || db->error;
    return has_row;
}

sql_rows *sql_row(sql *db, const char *text, const sql_value *values) {
    sql_rows *rows = sql_query(db, text, values);
    return sql_next(db, rows) ? rows : NULL;
}

static void let_go(sql *db, sql_rows *rows) {
    if (rows && rows->is_open) {
        rows->is_open = false;
        db->driver->reset(db, rows->statement);
    }
}

size_t sql_integers(sql *db, const char *text, const sql_value *values, int64_t *found, size_t max) {
    sql_rows *rows = sql_query(db, text, values);
    size_t count = 0;
    while (count < max && sql_next(db, rows)) {
        found[count++] = sql_column_int(rows, 0);
    }
    let_go(db, rows);
    return count;
}

int64_t sql_scalar(sql *db, const char *text, const sql_value *values) {
    int64_t value = 0;
    sql_integers(db, text, values, &value, 1);
    return value;
}

int64_t sql_run(sql *db, const char *text, const sql_value *values) {
    sql_row(db, text, values);
    return db->error ? 0 : db->driver->changed_rows(db);
}

int64_t sql_insert(sql *db, const char *text, const sql_value *values) {
    return sql_run(db, text, values) ? db->driver->inserted_id(db) : 0;
}

void sql_script(sql *db, const char *script) {
    if (!db->error) {
        db->driver->script(db, script);
    }
}

int64_t sql_column_int(sql_rows *row, int column) {
    return row->driver->integer(row->statement, column);
}

double sql_column_real(sql_rows *row, int column) {
    return row->driver->real(row->statement, column);
}

const char *sql_column_text(sql_rows *row, int column) {
    return row->driver->text(row->statement, column);
}

void sql_column_copy(sql_rows *row, int column, char *to, size_t size) {
    const char *text = sql_column_text(row, column);
    text_copy(to, size, text ? text : "");
}

void sql_begin(sql *db, sql_transaction kind) {
    db->driver->begin(db, kind);
}

void sql_commit(sql *db) {
    sql_rest(db);
    sql_run(db, "COMMIT", NULL);
}

void sql_rest(sql *db) {
    for (size_t i = 0; i < db->statement_count; i++) {
        let_go(db, &db->statements[i]);
    }
}

void sql_recover(sql *db) {
    sql_rest(db);
    db->driver->roll_back(db);
    db->error = SQL_OK;
}

bool sql_went_well(const sql *db, file_fault *fault) {
    return !db->error ||
           files_fail(fault, db->error == SQL_DAMAGED ? "it is corrupt (%s)" : "%s", db->message);
}
