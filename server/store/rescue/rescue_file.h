// The file beside a database in which a stopping server leaves a rescue text. While the server runs it is
// zeros, which hold the space; after a stop that needed none of it, it is gone.
#pragma once

#include "server/store/rescue/rescue.h"

typedef struct rescue_file rescue_file;

file_path rescue_file_path(const char *db_path);
// Whether the database has a rescue file with something in it.
bool rescue_file_is_waiting(const char *db_path);
// After a restore. A crash leaves a blank one; one with anything in it is in no copy, and stays.
void rescue_file_remove_if_blank(const char *db_path);

// For the server that has locked the database. Takes in what the last one left, and empties the file. Null
// on a failure, which leaves the file as it was.
rescue_file *rescue_file_open(const char *db_path, database *db, file_fault *fault);
// Whether that many bytes are certain to fit. It waits for the disk only each time that the need has grown
// by a third.
bool rescue_file_reserve(rescue_file *self, size_t bytes);
void rescue_file_add(rescue_file *self, const store_job *job);
// Writes and syncs what was added, logs the outcome, and frees `self`. False if anything is lost.
bool rescue_file_close(rescue_file *self);
