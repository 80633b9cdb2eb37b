// Does the store's jobs at once, on the caller's thread: the server's worker, or a command.
#pragma once

#include "server/store/driver.h"
#include "server/store/store.h"

typedef struct database database;

typedef enum database_verdict {
    DATABASE_DONE,
    DATABASE_BUSY, // Another process holds the lock; soon it may not.
    DATABASE_FAILED,
} database_verdict;

// Opens or makes the file, and brings it up to date. Null, with one line in `fault`, if it can't.
database *database_open(const char *path, char *fault, size_t fault_size);
// The same for the one server that a file may have. Before an upgrade it copies the file into `backup_dir`,
// or with null beside itself. A file is for test mode or for real play, whichever it was made in. No other
// server can have the file until this process ends.
database *database_open_to_serve(const char *path, const char *backup_dir, bool test_mode, char *fault,
                                 size_t fault_size);
// For commands that may run beside a server: it makes and upgrades nothing.
database *database_open_existing(const char *path, char *fault, size_t fault_size);
void database_close(database *db);

bool database_job_writes(const store_job *job);
// Does the jobs in one transaction: all of them, each with its status, or else none, all STORE_UNAVAILABLE.
// With no jobs it still writes, which tells whether it can. It adds to each job's `work_ns`.
database_verdict database_run(database *db, store_job *const *jobs, size_t count);
// The bytes by which the last database_run grew the pages in use: 0 if it read, failed or freed some.
int64_t database_growth(const database *db);
// For a command, after an erasure: removes the rest of the player's rows, in short transactions. What a
// failure leaves, a server removes.
bool database_finish_erasing(database *db);
// Why the last transaction that failed did.
const char *database_message(const database *db);
// Before a round of jobs on a thread that may share a core with the event loop, and once before that starts.
void database_make_way(database *db);

// Takes what the last server suspended out of the database, so that it resumes once only. It has two steps,
// between which the database is not to be used: a start that is cut short before the second loses nothing.
// `taken` becomes a STORE_SUSPEND job, with its people, for the caller to release even on a failure.
bool database_begin_taking(database *db, store_job *taken, file_fault *fault);
bool database_finish_taking(database *db, file_fault *fault);

// Whether a server is running on it. Only while this process does not have it open.
static inline bool database_is_served(const char *path) {
    return sqlite_driver.is_served(path);
}

// Copies a database of any schema version, while others write to it, and replaces nothing.
bool database_back_up(const char *path, const char *destination, file_fault *fault);
// The database may be corrupt or missing, but not served. `kept` is where it has gone; empty if there was
// none. The process holds the database's lock from then on.
bool database_restore(const char *path, const char *copy, file_path *kept, file_fault *fault);
