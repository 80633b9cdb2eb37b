// How a command does its job, on a connection of its own, beside any server.
#pragma once

#include "server/cli/settings.h"
#include "server/store/database.h"

// Null, after a complaint, if it can't.
database *storage_open(const settings *chosen);
// Does the job, and closes the database. False, after a complaint, if that failed: then nothing has changed.
bool storage_finish(const settings *chosen, database *db, store_job *job);
// Both.
bool storage_run(const settings *chosen, store_job *job);
// Prints as a table the players whom the operand finds, by that kind of job. Their number, or -1.
int64_t storage_print_players(const settings *chosen, store_kind kind);
