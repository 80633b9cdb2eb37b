// Puts a copy in place of a database: see database_restore.
#pragma once

#include "server/store/files.h"

bool restore_database(const char *db, const char *copy, file_path *kept, file_fault *fault);
