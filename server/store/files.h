// The files around a database: their names, the lock, and how a finished one gets its place.
#pragma once

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// By value, so that nobody owns one. A name that does not fit becomes empty, which no file has.
typedef struct file_path {
    char text[PATH_MAX];
} file_path;

// Why a step failed, as the end of a sentence.
typedef struct file_fault {
    char text[512];
} file_fault;

// Always false, for a failing step to return.
bool files_fail(file_fault *fault, const char *format, ...) __attribute__((format(printf, 2, 3)));

file_path files_path(const char *format, ...) __attribute__((format(printf, 1, 2)));
file_path files_folder(const char *path);
const char *files_name(const char *path);
// Absolute and without links. The file need not exist.
file_path files_resolve(const char *path);
// -1 if there is no such file.
int64_t files_size(const char *path);
bool files_is_folder(const char *path);

// A database is its file and what SQLite keeps beside it: the same name with each of these endings.
enum {
    FILES_ENDING_COUNT = 4
};
extern const char *const files_endings[FILES_ENDING_COUNT];
void files_remove_database(const char *path);

// Whether this user may make files in the folder.
bool files_check_folder(const char *folder, file_fault *fault);
// Keeps every other server and restore off a database, by whichever path they come, and makes an empty file
// if there is none. The lock lasts until the process ends, because closing any descriptor of the file would
// drop the locks of all the process's SQLite connections.
bool files_lock_database(const char *path, bool *made, file_fault *fault);

// Flushes a file or a folder to the disk. Never for a database that this process has open.
bool files_sync(const char *path, file_fault *fault);
// Gives a file a further name, which must be free. Where there are no hard links it loses its first.
bool files_link(const char *from, const char *to, file_fault *fault);
