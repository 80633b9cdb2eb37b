// Writes a replay to a file that `gemrace-server verify` reads.
#pragma once

#include <cJSON.h>

enum {
    SAVE_PATH_SIZE = 1024,
};

// Saves as gemrace-RUN.json, in ~/Downloads if there is such a folder, and else beside the settings.
// Returns null, or why it could not.
const char *save_replay(const cJSON *replay, char path[SAVE_PATH_SIZE]);
