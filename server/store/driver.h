// All that the store needs of a database engine. Each engine is a folder that fills in one `sql_driver`. Jobs
// reach it through sql.h.
#pragma once

#include <stdatomic.h>

#include "server/store/files.h"

enum {
    SQL_STATEMENTS_MAX = 400,
    SQL_SLOTS = 512, // Of the hash table that finds them.
    SQL_MESSAGE_SIZE = 200,
};

typedef enum sql_error {
    SQL_OK,
    SQL_BUSY, // Another connection holds a lock.
    SQL_DAMAGED,
    SQL_FAILED,
} sql_error;

typedef struct sql_value {
    enum {
        SQL_END, // Of a list of values.
        SQL_INTEGER,
        SQL_REAL,
        SQL_TEXT,
        SQL_BLOB,
    } type;
    int64_t integer; // Or a blob's size.
    double real;
    const void *bytes;
} sql_value;

// A prepared statement, standing on one of its rows.
typedef struct sql_rows {
    const struct sql_driver *driver;
    const char *text;
    void *statement;
    bool is_open;
} sql_rows;

// A connection, for one thread at a time.
typedef struct sql {
    const struct sql_driver *driver;
    void *handle; // This and the next two are the driver's.
    int64_t page_size;
    bool is_unsynced;
    sql_error error; // The first since sql_recover.
    char message[SQL_MESSAGE_SIZE];
    size_t statement_count;
    sql_rows statements[SQL_STATEMENTS_MAX];
    uint16_t slots[SQL_SLOTS]; // An index into `statements` plus one, or 0.
} sql;

typedef enum sql_purpose {
    SQL_TO_MAKE,    // Makes the database if it is missing, and brings it up to date.
    SQL_TO_SERVE,   // The same for the one server that it may have, after every check.
    SQL_TO_COMMAND, // It must be up to date, and may have a server.
    SQL_TO_TEND,    // For upkeep, beside the server's own connection.
    SQL_TO_COPY,    // It may be of any version, and is left as it was.
} sql_purpose;

typedef struct sql_opening {
    const char *address;
    sql_purpose purpose;
    // To make or serve: whether what the program derives from the rows is out of date, and how to renew it.
    bool (*is_stale)(sql *db);
    void (*refresh)(sql *db);
    // To serve: see database_open_to_serve.
    const char *backup_dir;
    bool test_mode;
    atomic_bool *stopping; // To tend: once it is set, whatever runs fails.
} sql_opening;

typedef enum sql_transaction {
    SQL_READ,
    SQL_WRITE,          // No other connection writes until it ends.
    SQL_WRITE_UNSYNCED, // The same, but a power cut may undo it.
} sql_transaction;

// A call with no `fault` leaves its failure in `db`.
typedef struct sql_driver {
    bool (*open)(sql *db, const sql_opening *how, file_fault *fault);
    void (*close)(sql *db); // With its statements.

    void *(*prepare)(sql *db, const char *text);
    void (*bind)(sql *db, void *statement, const sql_value *values); // And starts it afresh.
    bool (*step)(sql *db, void *statement);                          // Whether there is a row.
    void (*reset)(sql *db, void *statement);
    int64_t (*integer)(void *statement, int column);
    double (*real)(void *statement, int column);
    const char *(*text)(void *statement, int column);
    int64_t (*changed_rows)(sql *db);
    int64_t (*inserted_id)(sql *db);
    void (*script)(sql *db, const char *script);

    void (*begin)(sql *db, sql_transaction kind);
    void (*flush)(sql *db);     // So that a full disk shows before the commit.
    void (*roll_back)(sql *db); // If a transaction is open.

    // These belong in a transaction.
    int64_t (*outside_version)(sql *db); // Never 0, and differs once another connection has written.
    int64_t (*bytes_in_use)(sql *db);
    // What the database takes on its disk, and what that has left; -1 for what is not known.
    void (*measure)(sql *db, int64_t *bytes, int64_t *free_bytes);
    void (*probe)(sql *db); // Writes more than any one job does, and takes it back.
    // Removes the row from `players`, and the player from suspended games. The rows that refer to it stay,
    // unless it `cascades`.
    void (*remove_player)(sql *db, int64_t row, const char *player_id, bool cascades);

    // These belong outside one.
    bool (*empty_log)(sql *db); // Of copies of deleted rows. False if another connection is in the way.
    // Copies while others write. The copy appears whole and on the disk, or not at all, and replaces nothing.
    bool (*back_up)(sql *db, const char *destination, file_fault *fault);
    bool (*restore)(const char *address, const char *copy, file_path *kept, file_fault *fault);
    bool (*is_served)(const char *address); // Only while this process has no connection to it.
    // Optional: the calling thread is about to work, and may be sharing a core with the event loop.
    void (*make_way)(sql *db);
} sql_driver;

extern const sql_driver sqlite_driver;
