// Does the store's jobs on an SQLite file, at once and on the caller's thread.
#pragma once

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
// For a command, after its commit: if it erased anyone, removes the rest of their rows, in short
// transactions. What a failure leaves, a server removes.
bool database_finish_erasing(database *db);
// Why the last transaction that failed did.
const char *database_message(const database *db);
