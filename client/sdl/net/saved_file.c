#include "client/sdl/net/saved_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "client/sdl/core/text.h"
#include "client/sdl/net/compose.h"
#include "common/protocol/text_file.h"

enum {
    FORMAT_VERSION = 1,
    FILE_SIZE_MAX = 4 * 1024 * 1024,
    SET_ASIDE_MAX = 100,
    SIBLING_PATH_SIZE = SAVED_PATH_SIZE + 32,
};

static void warn_once(saved_file *file, const char *words) {
    if (!file->warned) {
        compose_notice(file->notices, words);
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
            compose_notice(file->notices,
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

// A failure shows when the file is written.
static void make_folders(char *path) {
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, S_IRWXU);
        *slash = '/';
    }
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
    make_folders(file->path);
    saved_edit(file);
}

void saved_close(saved_file *file) {
    cJSON_Delete(file->root);
    file->root = NULL;
}

// Closes the descriptor.
static bool write_synced(int descriptor, const char *text) {
    bool written = dprintf(descriptor, "%s\n", text) == (int)strlen(text) + 1 && fsync(descriptor) == 0;
    return close(descriptor) == 0 && written;
}

// So that the new name outlasts a power cut. Not every file system can.
static void sync_folder_of(char *path) {
    strrchr(path, '/')[1] = '\0';
    int descriptor = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor >= 0) {
        (void)fsync(descriptor);
        close(descriptor);
    }
}

void saved_commit(saved_file *file) {
    if (!file->path[0]) {
        return;
    }
    char draft[SIBLING_PATH_SIZE];
    snprintf(draft, sizeof draft, "%s.XXXXXX", file->path);
    char *text = cJSON_Print(file->root);
    int descriptor = text ? mkstemp(draft) : -1; // Its mode is 0600.
    file->unsaved = descriptor < 0 || !write_synced(descriptor, text) || rename(draft, file->path) != 0;
    if (!file->unsaved) {
        sync_folder_of(draft);
    } else {
        const char *cause = strerror(errno);
        warn_once(file, TR("net:file.unsaved", WITH(file, file->name), WITH(cause, cause)).text);
        if (descriptor >= 0) {
            unlink(draft);
        }
    }
    cJSON_free(text);
}
