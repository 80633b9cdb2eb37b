#pragma once

#include "server/store/database.h"

// Takes what the last server suspended out of the database, so that it resumes once only. `taken` becomes a
// STORE_SUSPEND job for the caller to release. False on a failure: see database_message.
bool suspended_take(database *db, store_job *taken);
