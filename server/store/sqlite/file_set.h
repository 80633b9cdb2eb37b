// An SQLite database as files.
#pragma once

#include "server/store/files.h"

// A database is its file and what SQLite keeps beside it: the same name with each of these endings.
enum {
    FILE_SET_SIZE = 4
};
extern const char *const file_set_endings[FILE_SET_SIZE];
void file_set_remove(const char *path);
// Keeps every other server and restore off a database, by whichever path they come, and makes an empty file
// if there is none. The lock lasts until the process ends, because closing any descriptor of the file would
// drop the locks of all the process's SQLite connections.
bool file_set_lock(const char *path, bool *made, file_fault *fault);
// Whether another process has that lock. It opens and closes the file, so this one must have no connection.
bool file_set_is_locked(const char *path);
// What the files take, and what their disk has left for this user; -1 for what is not known.
void file_set_measure(const char *path, int64_t *bytes, int64_t *free_bytes);
