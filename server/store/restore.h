// Puts a copy in place of a database.
#pragma once

#include "server/store/files.h"

// The database may be corrupt or missing, but not served. `kept` is where it has gone; empty if there was
// none. The process holds the database's lock from then on.
bool restore_database(const char *db, const char *copy, file_path *kept, file_fault *fault);
