#include "client/sdl/net/saved_file.h"

#include <glib.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "client/sdl/core/text.h"
#include "client/sdl/net/compose.h"
#include "common/base/system.h"
#include "common/protocol/text_file.h"

enum {
    FORMAT_VERSION = 1,
    FILE_SIZE_MAX = 4 * 1024 * 1024,
    SET_ASIDE_MAX = 100,
    SIBLING_PATH_SIZE = SAVED_PATH_SIZE + 32,
};

static void warn_once(saved_file *file, const char *words) {
    if (!file->warned) {
        compose_toast(file->notices, words);
    }
    file->warned = true;
}

static void stop_writing(saved_file *file, const char *key) {
    warn_once(file, TR(key, WITH(file, file->name)).text);
    file->path[0] = '\0';
}

static void set_aside(saved_file *file, const char *key, const char *cause) {
    for (int number = 1; number <= SET_ASIDE_MAX; number++) {
        char aside[SIBLING_PATH_SIZE];
        snprintf(aside, sizeof aside, "%s.damaged-%d", file->path, number);
        if (access(aside, F_OK) != 0 && rename(file->path, aside) == 0) {
            const char *kept = strrchr(aside, '/') + 1;
            compose_toast(file->notices,
                          TR(key, WITH(file, file->name), WITH(cause, cause), WITH(kept, kept)).text);
            return;
        }
    }
    stop_writing(file, "net:file.stuck");
}

cJSON *saved_edit(saved_file *file) {
    if (!file->path[0] || access(file->path, F_OK) != 0) {
        return file->root;
    }
    json_fault fault = {0};
    cJSON *root = text_file_read_json(file->path, FILE_SIZE_MAX, &fault);
    int version = message_int(root, "version");
    if (version > FORMAT_VERSION) {
        stop_writing(file, "net:file.newer");
    } else if (version != FORMAT_VERSION) {
        set_aside(file, root ? "net:file.noVersion" : "net:file.damaged", fault.message);
    } else if (!file->unsaved) {
        cJSON *older = file->root;
        file->root = root;
        root = older;
    }
    cJSON_Delete(root);
    return file->root;
}

void saved_open(saved_file *file, const char *folder, const char *name, cJSON *notices) {
    *file = (saved_file){.root = cJSON_CreateObject(), .notices = notices, .name = name};
    cJSON_AddNumberToObject(file->root, "version", FORMAT_VERSION);
    if (!folder || !folder[0]) {
        return;
    }
    if (snprintf(file->path, sizeof file->path, "%s/%s", folder, name) >= (int)sizeof file->path) {
        stop_writing(file, "net:file.longFolder");
        return;
    }
    g_mkdir_with_parents(folder, S_IRWXU); // A failure shows when the file is written.
    saved_edit(file);
}

void saved_close(saved_file *file) {
    cJSON_Delete(file->root);
    file->root = NULL;
}

const char *saved_write(const char *path, char *json, int mode) {
    g_autofree char *line = g_strconcat(system_require(json), "\n", NULL);
    cJSON_free(json);
    return saved_write_text(path, line, mode);
}

const char *saved_write_text(const char *path, const char *text, int mode) {
    const GFileSetContentsFlags safely = G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE;
    g_autoptr(GError) error = NULL;
    if (g_file_set_contents_full(path, text, -1, safely, mode, &error)) {
        return NULL;
    }
    const char *cause = g_strrstr(error->message, ": "); // What comes before names a draft.
    return g_intern_string(cause ? cause + strlen(": ") : error->message);
}

void saved_commit(saved_file *file) {
    if (!file->path[0]) {
        return;
    }
    const char *cause = saved_write(file->path, cJSON_Print(file->root), S_IRUSR | S_IWUSR);
    file->unsaved = cause != NULL;
    if (cause) {
        warn_once(file, TR("net:file.unsaved", WITH(file, file->name), WITH(cause, cause)).text);
    }
}
