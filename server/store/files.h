// The files around a database: their names, and how a finished one gets its place.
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
bool files_fail_by_errno(file_fault *fault);

file_path files_path(const char *format, ...) __attribute__((format(printf, 1, 2)));
file_path files_folder(const char *path);
const char *files_name(const char *path);
// Absolute and without links. The file need not exist.
file_path files_resolve(const char *path);
// -1 if there is no such file.
int64_t files_size(const char *path);
bool files_is_folder(const char *path);

// Says, by errno, that this user may not write a "file" or "folder". Always false.
bool files_fail_to_write(const char *kind, const char *path, file_fault *fault);
// Whether this user may make files in the folder.
bool files_check_folder(const char *folder, file_fault *fault);

// Flushes a file or a folder to the disk. Never for a database that this process has open.
bool files_sync(const char *path, file_fault *fault);
// Gives a file a further name, which must be free. Where there are no hard links it loses its first.
bool files_link(const char *from, const char *to, file_fault *fault);

// The name of a copy of the database `db`, such as FOLDER/gemrace.db.LABEL-20260131-235959.000.bak, in UTC.
// A null folder is the database's own.
file_path files_copy_path(const char *db, const char *folder, const char *label, int64_t unix_ms);
// Makes a folder for copies if it is missing, though not its parents. Null needs none.
bool files_prepare_folder(const char *folder, file_fault *fault);

// What follows a copy's name, with six characters for the X's, until it is complete.
#define FILES_DRAFT_ENDING ".partial-XXXXXX"
