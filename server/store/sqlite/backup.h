// Copies of a database of any schema version: each one file, of one moment, that only its owner can read.
#pragma once

#include "server/store/sql.h"

// Copies into a new file beside `destination`, which the caller names or removes.
bool backup_draft(sql *source, const char *destination, file_path *draft, file_fault *fault);
bool backup_write(sql *source, const char *destination, file_fault *fault);
