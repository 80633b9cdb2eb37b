// Copies of a database: each one file, of one moment, that only its owner can read.
#pragma once

#include "server/store/files.h"
#include "server/store/sql.h"

// The name of a copy of the database `db`, such as FOLDER/gemrace.db.LABEL-20260131-235959.000.bak, in UTC.
// A null folder is the database's own.
file_path backup_path(const char *db, const char *folder, const char *label, int64_t unix_ms);
// Makes a folder for copies if it is missing, though not its parents. Null needs none.
bool backup_prepare_folder(const char *folder, file_fault *fault);

// What follows a copy's name, with six characters for the X's, until it is complete.
#define BACKUP_DRAFT_ENDING ".partial-XXXXXX"

// Copies into a new file beside `destination`, which the caller names or removes.
bool backup_draft(sql *source, const char *destination, file_path *draft, file_fault *fault);
// Copies a database of any schema version, while others write to it. The copy appears whole and on the disk,
// or not at all, and replaces nothing.
bool backup_write(sql *source, const char *destination, file_fault *fault);
