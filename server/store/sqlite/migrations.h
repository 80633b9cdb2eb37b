// Which schema a database has. Its `user_version` counts the files of schema/ that it has had.
#pragma once

#include "server/store/sql.h"

// 0 for an empty file or another program's.
int64_t migrations_version(sql *db);
int64_t migrations_latest(void);
// Whether it is empty, or ours and no newer than this program.
bool migrations_know(sql *db, file_fault *fault);
// Applies the steps that it lacks, and renews what is derived, in one transaction: a failure changes nothing.
void migrations_apply(sql *db, const sql_opening *how);
