// Connections to a file. Each opens into a zeroed `db`, which the caller closes, whatever the outcome.
#pragma once

#include <sqlite3.h>

#include "server/store/sql.h"

// Records the connection's last error, if `code` is one.
void handle_check(sql *db, int code);
void handle_open(sql *db, const char *path, int flags);
// Opens a file that exists, though it may be damaged or another program's, and leaves it as it was.
bool handle_open_to_inspect(sql *db, const char *path, file_fault *fault);
// Whether it is whole, and empty or of a schema that this program knows. It reads every page.
bool handle_is_usable(sql *db, file_fault *fault);
