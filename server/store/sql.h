// SQL over any driver: cached statements, and an error that sticks. After a failure every later call does
// nothing, so a job runs straight through and is judged once, at its end.
#pragma once

#include "server/store/driver.h"

static inline sql_value sql_int(int64_t value) {
    return (sql_value){.type = SQL_INTEGER, .integer = value};
}

static inline sql_value sql_real(double value) {
    return (sql_value){.type = SQL_REAL, .real = value};
}

static inline sql_value sql_text(const char *text) {
    return (sql_value){.type = SQL_TEXT, .bytes = text};
}

static inline sql_value sql_blob(const void *bytes, size_t size) {
    return (sql_value){.type = SQL_BLOB, .bytes = bytes, .integer = (int64_t)size};
}

// The values of a statement's parameters, in order. They must outlive its last row.
#define SQL_VALUES(...) ((const sql_value[]){__VA_ARGS__, {0}})

// Opens a connection into a zeroed `db`. It is to be closed even on a failure.
bool sql_open(sql *db, const sql_opening *how, file_fault *fault);
void sql_close(sql *db);

// `text` must be a literal: statements are cached by its address. Its parameters are ?, or ?1, ?2 and so on.
// `values` may be null.
sql_rows *sql_query(sql *db, const char *text, const sql_value *values);
// Steps to the next row, if there is one.
bool sql_next(sql *db, sql_rows *rows);
// The first row, or null. It lasts until the same query runs again, or sql_rest.
sql_rows *sql_row(sql *db, const char *text, const sql_value *values);
// The first column of the first row, or 0.
int64_t sql_scalar(sql *db, const char *text, const sql_value *values);
// The first column of up to `max` rows. Returns how many.
size_t sql_integers(sql *db, const char *text, const sql_value *values, int64_t *found, size_t max);
// Runs a statement that gives no rows, and returns how many it changed.
int64_t sql_run(sql *db, const char *text, const sql_value *values);
// Runs an INSERT of one row, and returns its `id`, or 0 if there is no new row.
int64_t sql_insert(sql *db, const char *text, const sql_value *values);
// Runs any number of statements, uncached.
void sql_script(sql *db, const char *script);

// NULL is 0, or a null pointer. A text lasts as long as its row.
int64_t sql_column_int(sql_rows *row, int column);
double sql_column_real(sql_rows *row, int column);
const char *sql_column_text(sql_rows *row, int column);
void sql_column_copy(sql_rows *row, int column, char *to, size_t size);

void sql_begin(sql *db, sql_transaction kind);
void sql_commit(sql *db);
// Lets go of all rows, and with them of any read lock.
void sql_rest(sql *db);
// Undoes an open transaction and clears the error, though not its message.
void sql_recover(sql *db);
// False, with the reason, once anything on the connection has failed.
bool sql_went_well(const sql *db, file_fault *fault);
