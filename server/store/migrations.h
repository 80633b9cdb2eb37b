// Which schema a database has. Its `user_version` counts the files of schema/ that it has had.
#pragma once

#include "server/store/sql.h"

// 0 for an empty file or another program's.
int64_t migrations_version(sql *db);
int64_t migrations_latest(void);
// Whether it is empty, or ours and no newer than this program. If not, `fault` says why.
bool migrations_know(sql *db, char *fault, size_t fault_size);
