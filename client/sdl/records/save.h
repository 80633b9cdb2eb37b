// Where the player's files go, and a replay as one that `gemrace-server verify` reads.
#pragma once

#include <cJSON.h>
#include <stdbool.h>

enum {
    SAVE_PATH_SIZE = 1024,
};

// Saves as gemrace-RUN.json, in ~/Downloads if there is such a folder, and else beside the settings.
// Returns null, or why it could not.
const char *save_replay(const cJSON *replay, char path[SAVE_PATH_SIZE]);
// Names gemrace-STEM.json in that folder, with a number if there is such a file. False if it can't.
bool save_choose_new_path(const char *stem, char path[SAVE_PATH_SIZE]);
