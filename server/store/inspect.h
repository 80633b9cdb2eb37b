// Looks at a database that may be damaged or another program's, and leaves it as it was.
#pragma once

#include "server/store/files.h"
#include "server/store/sql.h"

// Opens a file that exists, into a zeroed `db`. The caller closes it, whatever the outcome.
bool inspect_open(sql *db, const char *path, file_fault *fault);
// Whether it is whole, and empty or of a schema that this program knows. It reads every page.
bool inspect_is_usable(sql *db, file_fault *fault);
// False, with the reason, once anything on the connection has failed.
bool inspect_went_well(const sql *db, file_fault *fault);
