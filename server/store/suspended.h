// Takes what the last server suspended out of the database, so that it resumes once only. It has two steps,
// between which the database is not to be used: a start that is cut short before the second loses nothing.
#pragma once

#include "server/store/database.h"
#include "server/store/files.h"

// `taken` becomes a STORE_SUSPEND job, with its people, for the caller to release even on a failure.
bool suspended_begin_taking(database *db, store_job *taken, file_fault *fault);
bool suspended_finish_taking(database *db, file_fault *fault);
