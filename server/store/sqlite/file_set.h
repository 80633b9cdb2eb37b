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
