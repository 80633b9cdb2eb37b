// A thin layer over SQLite: cached statements, and an error that sticks. After a failure every later call
// does nothing, so a job runs straight through and is judged once, at its end.
#pragma once

#include <sqlite3.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    SQL_STATEMENTS_MAX = 200,
    SQL_SLOTS = 256, // Of the hash table that finds them.
    SQL_MESSAGE_SIZE = 200,
};

typedef struct sql {
    sqlite3 *handle;
    int error; // SQLite's primary code; 0 while all is well.
    char message[SQL_MESSAGE_SIZE];
    size_t statement_count;
    struct {
        const char *text;
        sqlite3_stmt *statement;
    } statements[SQL_STATEMENTS_MAX];
    uint8_t slots[SQL_SLOTS]; // An index into `statements` plus one, or 0.
} sql;

typedef struct sql_value {
    int type;
    int64_t integer; // Or a blob's size.
    double real;
    const void *bytes;
} sql_value;

static inline sql_value sql_int(int64_t value) {
    return (sql_value){.type = SQLITE_INTEGER, .integer = value};
}

static inline sql_value sql_real(double value) {
    return (sql_value){.type = SQLITE_FLOAT, .real = value};
}

static inline sql_value sql_text(const char *text) {
    return (sql_value){.type = SQLITE_TEXT, .bytes = text};
}

static inline sql_value sql_blob(const void *bytes, size_t size) {
    return (sql_value){.type = SQLITE_BLOB, .bytes = bytes, .integer = (int64_t)size};
}

// The values of a statement's parameters, in order. They must outlive its last row.
#define SQL_VALUES(...) ((const sql_value[]){__VA_ARGS__, {0}})

// Opens a connection, for one thread at a time, into a zeroed `db`. It is to be closed even on a failure.
void sql_open(sql *db, const char *path, int flags);

// `text` must be a literal: statements are cached by its address. `values` may be null.
sqlite3_stmt *sql_query(sql *db, const char *text, const sql_value *values);
// Steps to the next row, if there is one.
bool sql_next(sql *db, sqlite3_stmt *rows);
// The first row, or null. It lasts until the same query runs again, or sql_rest.
sqlite3_stmt *sql_row(sql *db, const char *text, const sql_value *values);
// The first column of the first row, or 0.
int64_t sql_scalar(sql *db, const char *text, const sql_value *values);
// Runs a statement that gives no rows, and returns how many it changed.
int64_t sql_run(sql *db, const char *text, const sql_value *values);
// Runs any number of statements, uncached.
void sql_script(sql *db, const char *script);

void sql_column_copy(sqlite3_stmt *row, int column, char *to, size_t size);
// A copy for the caller to free.
char *sql_column_clone(sqlite3_stmt *row, int column);

// Lets go of all rows, and with them of any read lock.
void sql_rest(sql *db);
// Records the connection's last error, if `code` is one.
void sql_check(sql *db, int code);
// Undoes an open transaction and clears the error, though not its message.
void sql_recover(sql *db);
void sql_close(sql *db);
