#include "client/sdl/records/save.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "client/sdl/core/text.h"
#include "client/sdl/net/message.h"
#include "client/sdl/net/saved_file.h"

enum {
    COPIES_MAX = 1000
};

// The id is the server's word, so it may name a file only if it is plain.
static const char *file_stem(const cJSON *replay) {
    const char *id = message_text(replay, FIELD(runId));
    size_t length = strspn(id, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_");
    return length > 0 && id[length] == '\0' ? id : "replay";
}

static bool choose_path(const char *stem, char path[SAVE_PATH_SIZE]) {
    const char *home = getenv("HOME");
    int length = snprintf(path, SAVE_PATH_SIZE, "%s/Downloads/", home ? home : "");
    if (!home || access(path, W_OK) != 0) {
        char *folder = SDL_GetPrefPath(NULL, "gemrace");
        length = snprintf(path, SAVE_PATH_SIZE, "%s", folder ? folder : "");
        SDL_free(folder);
    }
    if (length <= 0 || length >= SAVE_PATH_SIZE) {
        return false;
    }
    int room = SAVE_PATH_SIZE - length;
    return snprintf(path + length, (size_t)room, "gemrace-%s.json", stem) < room;
}

const char *save_replay(const cJSON *replay, char path[SAVE_PATH_SIZE]) {
    if (!choose_path(file_stem(replay), path)) {
        return tr("records:noFolder");
    }
    return saved_write(path, cJSON_PrintUnformatted(replay), 0666);
}

bool save_choose_new_path(const char *stem, char path[SAVE_PATH_SIZE]) {
    for (int copy = 1; copy <= COPIES_MAX; copy++) {
        if (choose_path(copy > 1 ? phrase_of("%s-%d", stem, copy).text : stem, path) &&
            access(path, F_OK) != 0) {
            return true;
        }
    }
    return false;
}
