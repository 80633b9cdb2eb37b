// A JSON object kept in a private file. Trouble with it becomes a `toast`, and never stops play.
#pragma once

#include <cJSON.h>
#include <stdbool.h>

enum {
    SAVED_PATH_SIZE = 4096
};

typedef struct saved_file {
    cJSON *root;
    cJSON *notices; // The caller's queue.
    const char *name;
    char path[SAVED_PATH_SIZE]; // Empty if nothing is to be written.
    bool unsaved;               // The last write failed.
    bool warned;
} saved_file;

// With a null `folder` it is kept in memory alone. `name` and `notices` must outlast it.
void saved_open(saved_file *file, const char *folder, const char *name, cJSON *notices);
void saved_close(saved_file *file);
// Begins a change, from what is on disk: another window may have written since. It may replace `root`.
cJSON *saved_edit(saved_file *file);
// Writes `root`, all or nothing, and syncs it.
void saved_commit(saved_file *file);
// The same for any text from cJSON_Print, which it frees. Says why it could not; null on success.
const char *saved_write(const char *path, char *json, int mode);
// The same for a text that stays the caller's, from any thread.
const char *saved_write_text(const char *path, const char *text, int mode);
